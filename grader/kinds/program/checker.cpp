#include "kinds/program/checker.h"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <sstream>

#include "kinds/program/scheme.h"
#include "support/errors.h"
#include "support/litter.h"
#include "support/room.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int exit_to_accept = 42;
constexpr int exit_to_reject = 43;
constexpr Budget checkers_budget{.cpu_seconds = 60, .memory_mb = 2048};

struct CheckersAnswer {
    bool accepts = false;
    std::string message;
    std::optional<double> multiplier;
    std::optional<double> score;
};

std::string case_for_message(const PlannedTest& test) {
    return test.hidden ? "a hidden case" : "the case " + test.name;
}

std::optional<double> number_in(const fs::path& file, const PlannedTest& test) {
    if (!fs::exists(file)) return std::nullopt;
    const std::string text = trimmed(read_file(file));
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !std::isfinite(number))
        throw Fault("the course's checker wrote no number in {} on {}", file.filename().string(),
                    case_for_message(test));
    return number;
}

std::string message_in(const fs::path& feedback) {
    // Kattis keeps the second from students. Here a student sees neither for a hidden case.
    for (const char* name : {"teammessage.txt", "judgemessage.txt"}) {
        if (fs::is_regular_file(feedback / name)) return trimmed(read_file(feedback / name));
    }
    return "";
}

CheckersAnswer ask_checker(const Words& checker, const PlannedTest& test, const ProgramCase& asked,
                           const std::string& output) {
    const ScratchFolder scratch;
    const fs::path feedback = scratch.path() / "feedback" / "";
    fs::create_directory(feedback);
    write_file(scratch.path() / "input", asked.input);
    write_file(scratch.path() / "answer", asked.output);
    // A script's interpreter is found as the course's author finds it.
    const char* path = std::getenv("PATH");
    const Words arguments = {scratch.path() / "input", scratch.path() / "answer", feedback};
    const Finished finished = run(
        {.command = Words{"/usr/bin/env", fmt::format("PATH={}", path != nullptr ? path : "/usr/bin:/bin")} +
                    checker + arguments,
         .folder = scratch.path()},
        checkers_budget, output);
    // A score that it could not write would be taken for full marks.
    require_room(scratch.path(), a_little_room);
    if (finished.overrun != Overrun::none) {
        throw Fault("the course's checker was stopped at its limit of {} on {}",
                    limit_met(finished.overrun, checkers_budget), case_for_message(test));
    }
    if (finished.exit.code == exit_to_reject) return {.message = message_in(feedback)};
    if (finished.exit.code != exit_to_accept) {
        throw Fault(
            "the course's checker ended with {} on {}, where it should exit with {} to accept or {} to "
            "reject{}",
            finished.exit.text(), case_for_message(test), exit_to_accept, exit_to_reject,
            test.hidden || finished.errors.empty() ? "" : ": " + clipped(trimmed(finished.errors), 500));
    }
    return {.accepts = true,
            .message = message_in(feedback),
            .multiplier = number_in(feedback / "score_multiplier.txt", test),
            .score = number_in(feedback / "score.txt", test)};
}

}  // namespace

std::vector<fs::path> checker_sources(const Question& question, const Assignment& assignment) {
    const std::string& checker = program_of(question).checker;
    if (checker.empty()) return {};
    std::vector<fs::path> files = course_files_below(assignment.tests_folder() / checker);
    std::erase_if(files, [](const fs::path& file) {
        return !is_source_file(file) || is_litter_or_hidden(file.filename().native());
    });
    return files;
}

Words checker_command(const Question& question, Context& context) {
    const Assignment& assignment = context.assignment();
    const std::string& name = program_of(question).checker;
    if (name.empty()) return {};
    const fs::path checker = assignment.tests_folder() / name;
    if (const std::vector<fs::path> sources = checker_sources(question, assignment); !sources.empty()) {
        const Toolchain& tools = context.tools();
        return {context.cache().file(context.builds().key("checker", {name}), [&](const fs::path& draft) {
            build_trusted(tools.plain_compile() + language_flags(assignment, 2020) +
                              Words(sources.begin(), sources.end()) + Words{"-O1", "-o", draft} +
                              tools.program_link_flags(),
                          assignment.tests_folder(), checker);
        })};
    }
    if (fs::is_directory(checker))
        throw InputError("the checker {} is a folder with no C++ source in it", checker.string());
    // The permission to run a script is often lost on the way, and its first line may end as Windows ends
    // lines.
    if (const std::string text = read_input(checker); text.starts_with("#!")) {
        std::istringstream line(text.substr(2, text.find('\n') - 2));
        return Words(std::istream_iterator<std::string>(line), {}) + Words{checker};
    }
    const std::map<fs::path, std::string> interpreters = {{".py", "python3"}, {".sh", "sh"}, {".pl", "perl"}};
    return interpreters.contains(checker.extension()) ? Words{interpreters.at(checker.extension()), checker}
                                                      : Words{checker};
}

std::optional<Objection> checkers_objection(const Words& checker, const PlannedTest& test,
                                            const ProgramCase& asked, const std::string& output) {
    const CheckersAnswer answer = ask_checker(checker, test, asked, output);
    if (!answer.accepts) return Objection{.message = answer.message};
    const auto explained = [&](const std::string& score) { return trimmed(score + "\n" + answer.message); };
    const double multiplier = answer.multiplier.value_or(1);
    if (multiplier < 0 || multiplier > 1)
        throw Fault("the course's checker gave a score_multiplier.txt outside 0 to 1 on {}",
                    case_for_message(test));
    if (multiplier < 1) {
        return Objection{.message = explained(fmt::format("It scored {} out of 1.", multiplier)),
                         .credit = Marks::nearest(multiplier)};
    }
    // A score has no scale of its own, and less may be better. Only the expected output's is known to be
    // full.
    if (!answer.score || answer.score == ask_checker(checker, test, asked, asked.output).score)
        return std::nullopt;
    return Objection{.message = explained(fmt::format("It scored {}.", *answer.score)),
                     .doubt = fmt::format("the checker gave the case {} the score {}, which is not that of "
                                          "the expected output; decide what that earns",
                                          test.name, *answer.score)};
}

}  // namespace grader
