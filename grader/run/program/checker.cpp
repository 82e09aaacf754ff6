#include "run/program/checker.h"

#include <cstdlib>

#include "support/errors.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {

std::optional<std::string> checkers_objection(const Words& checker, const PlannedTest& test,
                                              const ProgramCase& asked, const std::string& output) {
    constexpr int accepted = 42;
    constexpr int rejected = 43;
    constexpr Budget budget{.cpu_seconds = 60, .memory_mb = 2048};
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
        budget, output);
    if (finished.overrun == Overrun::none && finished.exit.signal == 0) {
        if (finished.exit.code == accepted) return std::nullopt;
        if (finished.exit.code == rejected) {
            // Kattis keeps the second from students. Here a student sees neither for a hidden case.
            for (const char* name : {"teammessage.txt", "judgemessage.txt"}) {
                if (fs::is_regular_file(feedback / name)) return trimmed(read_file(feedback / name));
            }
            return "";
        }
    }
    throw Fault(
        "the course's checker {} on {}, where it should exit with {} to accept or {} to reject{}",
        finished.overrun != Overrun::none ? "was stopped at its limit" : "ended with " + finished.exit.text(),
        test.hidden ? "a hidden case" : "the case " + test.name, accepted, rejected,
        test.hidden || finished.errors.empty() ? "" : ": " + clipped(trimmed(finished.errors), 500));
}

}  // namespace grader
