#include "kinds/program/checker_run.h"

#include <fcntl.h>
#include <poll.h>

#include <cmath>

#include "sandbox/channels.h"
#include "support/errors.h"
#include "support/room.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int exit_to_accept = 42;
constexpr int exit_to_reject = 43;
constexpr Budget checkers_budget{.cpu_seconds = 60, .memory_mb = 2048};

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

/// Writes the checker's files in the folder.
Launch launch_of(const Checker& checker, const ProgramCase& asked, const fs::path& folder) {
    fs::create_directory(folder / "feedback");
    write_file(folder / "input", asked.input);
    write_file(folder / "answer", asked.output);
    const Words files = {folder / "input", folder / "answer", folder / "feedback" / ""};
    // A script's interpreter is found as the course's author finds it.
    return {.command =
                Words{"/usr/bin/env", "PATH=" + users_path()} + checker.command + files + checker.arguments,
            .folder = folder};
}

CheckersAnswer answer_of(const Finished& finished, const PlannedTest& test, const fs::path& folder) {
    const fs::path feedback = folder / "feedback";
    // A score that it could not write would be taken for full marks.
    require_room(folder, a_little_room);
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

/// Both its ends stay open here while they are in use, so that neither side is killed for writing to it.
class Pipe : public Channel {
public:
    Pipe() {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Fault("cannot make a pipe: {}", last_error());
        read_end = Descriptor(ends[0]);
        write_end = Descriptor(ends[1]);
    }

    bool has_writer() const {
        pollfd hung_up{read_end.get(), 0, 0};
        return poll(&hung_up, 1, 0) == 0;
    }

    int descriptor() const override { return read_end.get(); }

    /// What it holds is thrown away.
    void drain() override {
        std::array<char, 1 << 12> block{};
        if (read(read_end.get(), block.data(), block.size()) == 0) read_end.close();
    }

    Descriptor read_end;
    Descriptor write_end;
};

}  // namespace

std::string case_for_message(const PlannedTest& test) {
    return test.hidden ? "a hidden case" : "the case " + test.name;
}

CheckersAnswer ask_checker(const Checker& checker, const PlannedTest& test, const ProgramCase& asked,
                           const std::string& output) {
    const ScratchFolder scratch;
    return answer_of(run(launch_of(checker, asked, scratch.path()), checkers_budget, output), test,
                     scratch.path());
}

Conversation talk_with_checker(const Checker& checker, const PlannedTest& test, ProgramCase asked,
                               const std::function<void(const ProgramCase&)>& run_program) {
    const ScratchFolder scratch;
    Pipe to_program;
    Pipe to_checker;
    // Nothing empties a pipe for its errors while the program runs.
    const fs::path errors = scratch.path() / "errors";
    const Descriptor errors_file(open(errors.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
    Process process(launch_of(checker, asked, scratch.path()),
                    {to_checker.read_end.get(), to_program.write_end.get(), errors_file.get()});
    to_program.write_end.close();
    asked.pipes = {to_program.read_end.get(), to_checker.write_end.get()};
    run_program(asked);
    const bool has_ended = !to_program.has_writer();
    to_checker.write_end.close();
    Supervisor supervisor(process.id(), checkers_budget, {&to_program});
    supervisor.wait_for_end();
    const Finished finished{
        .exit = process.stop(), .overrun = supervisor.overrun(), .errors = read_file(errors)};
    return {.answer = answer_of(finished, test, scratch.path()), .checker_ended_first = has_ended};
}

}  // namespace grader
