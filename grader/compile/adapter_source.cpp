#include "compile/adapter_source.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdio>
#include <set>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// The names that the texts may define as macros, less those reserved for the library.
std::set<std::string> macros_in(const Texts& texts) {
    std::set<std::string> names;
    for (const auto& entry : texts) {
        for (const std::string& line : lines_of(entry.second)) {
            std::array<char, 101> name{};
            if (std::sscanf(line.c_str(), " # define %100[A-Za-z0-9_]", name.data()) == 1 &&
                std::isalpha(name[0]) != 0)
                names.insert(name.data());
        }
    }
    return names;
}

}  // namespace

std::string entry_of(const std::string& call) { return "harness_call_" + call; }

std::string adapter_text(const Assignment& assignment, const SourceUnit& unit, const fs::path& student_folder,
                         const fs::path& calls_file) {
    std::string text;
    for (const std::string& header : unit.headers) text += fmt::format("#include <{}>\n", header);
    text += fmt::format("#include \"{}\"\n", (student_folder / unit.file).string());
    std::set<std::string> macros = macros_in(unit.texts);
    for (const Question* question : assignment.questions()) macros.erase(question->function);
    for (const std::string& name : macros) {
        if (name != "defined") text += fmt::format("#undef {}\n", name);
    }
    for (const Call& call : unit.calls) {
        if (call.refusal) text += fmt::format("#define HARNESS_SKIP_{} ~, HARNESS_NO_CALL\n", call.name);
    }
    return text + fmt::format("#define HARNESS_ADAPTER\n{}\n#include \"{}\"\n", unit.before_calls,
                              calls_file.string());
}

AnalysisRequest analysis_request(const Assignment& assignment, const SourceUnit& unit) {
    AnalysisRequest request{.given_files = assignment.given, .file = unit.file};
    if (!unit.is_program) request.rules = assignment.rules;
    std::vector<std::string> foundations;
    for (const Question* question : assignment.questions()) {
        if (question->file == unit.file)
            std::ranges::copy(assignment.foundations_of(*question), std::back_inserter(foundations));
    }
    for (const Question* question : assignment.questions()) {
        const std::string& file = question->file;
        if (question->kind != QuestionKind::function) continue;
        if (!unit.texts.contains(file) && !contains(foundations, question->id)) continue;
        QuestionRules asked{question->id, question->function, file, question->builds_on, {}, question->rules};
        for (const Call& call : unit.calls) {
            if (call.question == question->id && !call.refusal) asked.entries.push_back(entry_of(call.name));
        }
        request.questions.push_back(std::move(asked));
    }
    return request;
}

}  // namespace grader
