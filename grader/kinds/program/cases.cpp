#include "kinds/program/cases.h"

#include <array>
#include <charconv>
#include <set>

#include "kinds/program/scheme.h"
#include "support/encoding/encoding.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

/// A worker's whole request must fit in one message.
constexpr std::size_t longest_arguments = 32'000;

void find_cases(const fs::path& folder, const fs::path& checker, std::set<fs::path>& outputs) {
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(folder, absent)) {
        const fs::path& path = entry.path();
        const std::string extension = path.extension();
        if (is_litter_or_hidden(path.filename().native()) || path == checker) continue;
        if (entry.is_directory() ? contains(folders_of_a_case, extension)
                                 : contains(files_of_a_case, extension)) {
            outputs.insert(part_of_case(path, ".out"));
        } else if (entry.is_directory()) {
            find_cases(path, checker, outputs);
        } else {
            throw stray_among_cases(path);
        }
    }
}

/// The NAME.out of each case, whether or not it exists.
std::set<fs::path> outputs_below(const fs::path& folder, const ProgramSettings& settings,
                                 const fs::path& tests) {
    std::set<fs::path> outputs;
    if (!settings.is_exact) {
        find_cases(folder, (tests / settings.checker).lexically_normal(), outputs);
        return outputs;
    }
    for (const fs::path& file : course_files_below(folder)) {
        if (file.extension() == ".in") outputs.insert(part_of_case(file, ".out"));
    }
    return outputs;
}

/// Empty if there is none. It has no space at either end.
std::string line_in(const fs::path& file) {
    return fs::exists(file) ? trimmed(decoded(read_input(file)).text) : "";
}

std::vector<std::string> words_as_in_a_shell(std::string_view line, const fs::path& file) {
    if (line.size() > longest_arguments || line != printable(line) || contains(line, '\n'))
        throw InputError("{} must be one line of text, of at most {} bytes", file.string(),
                         longest_arguments);
    std::vector<std::string> words;
    char quote = 0;
    bool is_between = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (quote == 0 && (letter == ' ' || letter == '\t')) {
            is_between = true;
            continue;
        }
        if (std::exchange(is_between, false)) words.emplace_back();
        const bool escapes =
            letter == '\\' && at + 1 < line.size() &&
            (quote == 0 || (quote == '"' && contains(std::string_view("\"\\$`"), line[at + 1])));
        if (escapes) {
            words.back() += line[++at];
        } else if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        } else {
            words.back() += letter;
        }
    }
    if (quote != 0) throw InputError("{} has a {} that is never closed", file.string(), quote);
    return words;
}

std::optional<int> exit_code_in(const fs::path& file) {
    if (!fs::exists(file)) return 0;
    const std::string text = line_in(file);
    if (lower_case(text) == "nonzero") return std::nullopt;
    int code = -1;
    if (std::from_chars(text.data(), text.data() + text.size(), code).ptr != text.data() + text.size() ||
        code < 0 || code > 255)
        throw InputError("{} must hold an exit code from 0 to 255, or the word nonzero", file.string());
    return code;
}

}  // namespace

InputError stray_among_cases(const fs::path& file) {
    return InputError(
        "{} is no part of a case. A case is NAME.out, with any of NAME.in, NAME.args, NAME.err, NAME.exit "
        "and the folders NAME.before and NAME.after. Rename the file, or move it away",
        file.string());
}

fs::path part_of_case(const fs::path& output_file, const char* extension) {
    return fs::path(output_file).replace_extension(extension);
}

std::vector<PlannedTest> list_cases_to_answer(const Question& question, const Context& context) {
    const ProgramSettings& settings = program_of(question);
    const fs::path tests = context.assignment().tests_folder();
    std::vector<PlannedTest> cases;
    std::set<std::string> names;
    for (const bool hidden : {false, true}) {
        if (hidden && !context.options().hidden_tests) break;
        const fs::path folder = (tests / (hidden ? "hidden" : "visible") / settings.cases).lexically_normal();
        for (const fs::path& output : outputs_below(folder, settings, tests)) {
            const std::string name =
                part_of_case(settings.is_exact ? output.filename() : output.lexically_relative(folder), "");
            if (!names.insert(name).second)
                throw InputError("{}: another case is already named {}", output.string(), name);
            cases.push_back({.name = name, .hidden = hidden, .question = question.id, .file = output});
        }
    }
    return cases;
}

std::vector<PlannedTest> list_cases(const Question& question, const Context& context) {
    std::vector<PlannedTest> cases = list_cases_to_answer(question, context);
    for (const PlannedTest& test : cases) {
        if (!fs::exists(test.file))
            throw InputError(
                "{} is missing, so its case has no answer{}", test.file.string(),
                program_of(question).is_exact ? "" : ". To write it from the solution, run: grader expect");
        // A slip is found now, and not when a student's work first gets this far.
        read_case(test.file, question);
    }
    return cases;
}

ProgramCase read_case(const fs::path& output_file, const Question& question) {
    const auto text_of = [](const fs::path& file) { return fs::exists(file) ? read_input(file) : ""; };
    if (program_of(question).is_exact)
        return {.input = text_of(part_of_case(output_file, ".in")), .output = text_of(output_file)};
    const fs::path arguments = part_of_case(output_file, ".args");
    ProgramCase read{.input = text_of(part_of_case(output_file, ".in")),
                     .typed_arguments = line_in(arguments),
                     .before = contents_of_folder(part_of_case(output_file, ".before")),
                     .output = text_of(output_file),
                     .exit_code = exit_code_in(part_of_case(output_file, ".exit")),
                     .heeds_exit = program_of(question).exit != ExitRule::ignore ||
                                   fs::exists(part_of_case(output_file, ".exit")),
                     .after = contents_of_folder(part_of_case(output_file, ".after"))};
    if (const fs::path errors = part_of_case(output_file, ".err"); fs::exists(errors))
        read.errors = read_input(errors);
    read.arguments = words_as_in_a_shell(read.typed_arguments, arguments);
    return read;
}

}  // namespace grader
