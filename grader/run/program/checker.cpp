#include "run/program/checker.h"

#include <cmath>
#include <cstdlib>

#include "support/errors.h"
#include "support/room.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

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
