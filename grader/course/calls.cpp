#include "course/calls.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "support/errors.h"
#include "support/files.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// The text with comments and literals turned to spaces.
std::string code_only(std::string_view text) {
    std::string code;
    while (!text.empty()) {
        const RoughToken token = first_token(text);
        const bool is_code =
            token.kind != RoughToken::Kind::comment && token.kind != RoughToken::Kind::literal;
        for (const char byte : text.substr(0, token.size)) code += is_code || byte == '\n' ? byte : ' ';
        text.remove_prefix(token.size);
    }
    return code;
}

/// Splits what stands between the bracket at `open` and its partner, at the commas outside other brackets.
/// Moves `open` to the partner, or to the end if there is none.
std::vector<std::string> arguments_at(const std::string& code, std::size_t& open, bool count_angles) {
    std::vector<std::string> arguments(1);
    for (int depth = 0; ++open < code.size();) {
        const char letter = code[open];
        if (letter == '(' || (count_angles && letter == '<')) ++depth;
        if ((letter == ')' || (count_angles && letter == '>')) && --depth < 0) break;
        if (letter == ',' && depth == 0) {
            arguments.emplace_back();
        } else {
            arguments.back() += letter;
        }
    }
    for (std::string& argument : arguments) argument = trimmed(argument);
    return arguments;
}

Question* question_in(Assignment& assignment, const std::string& file, const std::string& id) {
    for (Part& part : assignment.parts) {
        for (Question& question : part.questions) {
            if (question.id == id && question.files.front() == file) return &question;
        }
    }
    return nullptr;
}

void attach_calls_of(Assignment& assignment, const std::string& file, std::set<std::string>& names) {
    const fs::path path = assignment.calls_file(file);
    const std::string code = code_only(read_input(path));
    const auto line_at = [&](std::size_t at) {
        return 1 + static_cast<int>(std::count(code.data(), code.data() + at, '\n'));
    };
    for (std::size_t at = code.find("CALL("); at != std::string::npos; at = code.find("CALL(", at + 1)) {
        if (at > 0 && is_name_byte(code[at - 1])) continue;
        const int line = line_at(at);
        const auto refusal = [&](const std::string& cause) {
            return InputError("{}:{}: {}", path.string(), line, cause);
        };
        const std::size_t line_start = code.rfind('\n', at) + 1;
        const bool starts_line = trimmed(code.substr(line_start, at - line_start)).empty();
        const std::vector<std::string> arguments = arguments_at(code, at += 4, false);
        if (arguments.size() < 5 || at >= code.size())
            throw refusal("a CALL takes a question, a name, a signature, how it is shown and a body");
        if (!starts_line || trimmed(code.substr(at + 1, code.find('\n', at) - at - 1)).size() > 1) {
            throw refusal("a CALL must have its lines to itself");
        }
        Question* question = question_in(assignment, file, arguments[0]);
        if (question == nullptr)
            throw refusal(fmt::format("marks.toml has no question '{}' in {}", arguments[0], file));
        if (!names.insert(arguments[1]).second)
            throw refusal(fmt::format("another CALL is already named '{}'", arguments[1]));
        question->calls.push_back({arguments[1], line, line_at(at)});
    }
}

}  // namespace

void attach_calls(Assignment& assignment) {
    std::set<std::string> files;
    std::set<std::string> names;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::function) continue;
        const std::string& file = question->files.front();
        if (fs::exists(assignment.calls_file(file)) && files.insert(file).second)
            attach_calls_of(assignment, file, names);
        if (question->calls.empty()) {
            throw InputError("{}:{}: the question '{}' has no CALL in {}", assignment.scheme_file().string(),
                             question->line, question->id, assignment.calls_file(file).string());
        }
    }
}

std::vector<std::string> parameter_names(const std::string& signature, const std::string& function) {
    std::size_t open = signature.find(function + "(");
    if (open == std::string::npos || signature.starts_with("template") ||
        function.find("::") != std::string::npos) {
        throw std::invalid_argument(
            fmt::format("it must declare {} as a plain function, not a template or member", function));
    }
    std::vector<std::string> names;
    for (const std::string& parameter : arguments_at(signature, open += function.size(), true)) {
        if (parameter.empty()) continue;
        const auto start = std::find_if_not(parameter.rbegin(), parameter.rend(), is_name_byte).base();
        if (start == parameter.begin() || start == parameter.end() || start[-1] == ':') {
            throw std::invalid_argument(fmt::format("its parameter '{}' needs a name", parameter));
        }
        names.emplace_back(start, parameter.end());
    }
    return names;
}

}  // namespace grader
