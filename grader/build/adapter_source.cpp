#include "build/adapter_source.h"

#include <algorithm>

#include "support/text.h"

namespace grader {

std::string entry_of(const std::string& call) { return "harness_call_" + call; }

std::string calls_text(const Assignment& assignment, const Unit& unit) {
    std::vector<std::string> lines = lines_of(read_input(assignment.calls_file(unit.file)));
    for (const Question* question : assignment.questions()) {
        if (question->files.front() != unit.file) continue;
        for (const Call& call : question->calls) {
            if (contains(unit.calls, call.name)) continue;
            for (int line = call.first_line; line <= call.last_line; ++line) lines.at(line - 1).clear();
        }
    }
    return joined(lines, "\n") + "\n";
}

AnalysisRequest analysis_request(const Assignment& assignment, const Unit& unit,
                                 const fs::path& student_folder) {
    AnalysisRequest request{
        .student_folder = student_folder, .given_files = assignment.given, .file = unit.file};
    if (!unit.is_program) request.rules = assignment.rules;
    std::vector<std::string> foundations;
    for (const Question* question : assignment.questions()) {
        if (question->files.front() == unit.file)
            std::ranges::copy(assignment.foundations_of(*question), std::back_inserter(foundations));
    }
    for (const Question* question : assignment.questions()) {
        const std::string& file = question->files.front();
        if (question->kind != QuestionKind::function) continue;
        if (!unit.texts.contains(file) && !contains(foundations, question->id)) continue;
        QuestionRules asked{question->id, question->function, file, question->builds_on, {}, question->rules};
        for (const Call& call : question->calls) {
            if (contains(unit.calls, call.name)) asked.entries.push_back(entry_of(call.name));
        }
        request.questions.push_back(std::move(asked));
    }
    return request;
}

}  // namespace grader
