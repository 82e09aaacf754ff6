#include "run/program/program.h"

#include <fmt/format.h>

#include <algorithm>

#include <unistd.h>
#include "course/starter.h"
#include "run/failures.h"
#include "run/program/checker.h"
#include "run/program/comparison.h"
#include "support/text.h"

namespace grader {
namespace {

/// Another user's program must be able to change them. The folder above keeps everyone else out.
void lay_out_for_anyone(const FolderContents& files, const fs::path& folder) {
    for (const auto& [name, bytes] : files) write_file(folder / name, bytes);
    for (const auto& each : fs::recursive_directory_iterator(folder))
        fs::permissions(each.path(), each.is_directory() ? fs::perms::all : static_cast<fs::perms>(0666));
}

/// As a student would type it at the top of their kit.
std::string command_for(const Assignment& assignment, const PlannedTest& test, const ProgramCase& asked) {
    const auto path_of = [&](const char* extension) {
        return part_of_case(test.file, extension).lexically_relative(assignment.course.root);
    };
    std::string command = "build/" + test.question;
    for (const std::string& argument : asked.arguments) command += " " + shell_word(argument);
    if (!asked.input.empty()) command += " < " + shell_word(path_of(".in"));
    return asked.before.empty()
               ? command
               : fmt::format("cp -r {} . && {}", shell_word(path_of(".before") / "."), command);
}

bool is_binary(const std::string& bytes) { return contains(bytes, '\0'); }

/// In its exit code or the files that it left. The failure has only what it did, and the detail of that.
std::optional<Failure> fault_in_ending(const CaseRun& ran, const ProgramCase& asked,
                                       const Question& question) {
    if (const int code = ran.worker.remains.exit.code; code != asked.exit_code)
        return Failure{.got = fmt::format("exited with {}", code),
                       .expected = std::to_string(asked.exit_code),
                       .detail = "The exit code is what main returns."};
    for (const auto& [name, bytes] : asked.after) {
        if (!ran.left.contains(name)) {
            std::vector<std::string> others;
            for (const auto& file : ran.left) {
                if (!asked.before.contains(file.first) && !asked.after.contains(file.first))
                    others.push_back(file.first);
            }
            return Failure{.got = "left no file " + name,
                           .detail = others.empty() ? "" : "It left " + a_few_of(others, 5) + "."};
        }
        if (is_binary(bytes) && bytes != ran.left.at(name))
            return Failure{.got = fmt::format(
                               "differs at byte {} of {}",
                               std::ranges::mismatch(bytes, ran.left.at(name)).in1 - bytes.begin(), name)};
        if (const auto difference = first_difference(bytes, ran.left.at(name), question.compare))
            return Failure{.got = fmt::format("differs at line {} of {}", difference->line, name),
                           .detail = difference->shown};
    }
    return std::nullopt;
}

/// The same in all that it did. A checker may also give the outcome some credit, or a doubt.
std::optional<Failure> fault_in(const CaseRun& ran, const ProgramCase& asked, const PlannedTest& test,
                                const Question& question, const Host& host, TestOutcome& outcome) {
    const std::string& output = ran.worker.output;
    std::optional<Failure> in_ending = fault_in_ending(ran, asked, question);
    if (host.checker.empty()) {
        const auto difference = first_difference(asked.output, output, question.compare);
        if (!difference) return in_ending;
        return Failure{.got = fmt::format("printed something else at line {}", difference->line),
                       .detail = difference->shown};
    }
    const std::optional<Objection> objection = checkers_objection(host.checker, test, asked, output);
    if (!objection) return in_ending;
    if (objection->credit == Marks() && objection->doubt.empty())
        return Failure{.got = "printed a wrong answer", .detail = objection->message, .output = output};
    if (in_ending) return in_ending;
    outcome.credit = objection->credit;
    outcome.doubt = objection->doubt;
    return Failure{.got = "printed an answer that did not get the full score",
                   .detail = objection->message,
                   .output = output};
}

/// A case that expects an error's exit code is one in which a program may well give up with its memory in
/// hand.
void judge_leaks(const WorkerRun& ran, const ProgramCase& asked, FailureWriter& writer,
                 TestOutcome& outcome) {
    const auto searched = std::ranges::find(ran.events, TestEvent::Kind::passed, &TestEvent::kind);
    if (searched != ran.events.end() && (!searched->leak.is_in_doubt || asked.exit_code != 0))
        return writer.write_leak(searched->leak, outcome);
    outcome.is_leak_in_doubt = true;
    outcome.leak = {.got = "ended without returning from main, before its memory was seen to be freed",
                    .hint = "return from main, so that destructors run and leaks can be counted"};
}

std::string on_refusals(const WorkerRun& ran) {
    std::vector<std::string> lines;
    for (const TestEvent& event : ran.events) {
        const std::string line =
            "The sandbox did not let it " + printable_line(clipped(event.text, 200)) + ".";
        if (event.kind == TestEvent::Kind::refused && !contains(lines, line) && lines.size() < 3)
            lines.push_back(line);
    }
    return joined(lines, "\n");
}

TestOutcome judge_case(const Runner& runner, const Host& host, Zygote& zygote, const PlannedTest& test,
                       FailureWriter& writer) {
    const Question& question = *runner.assignment.question(test.question);
    const ProgramCase asked = read_case(test.file);
    const CaseRun ran = run_case(runner, zygote, question, asked, runner.budget_of(test));
    const Remains& remains = ran.worker.remains;
    const std::string command = command_for(runner.assignment, test, asked);
    TestOutcome outcome = ran.worker.outcome_of(test);
    if (ran.has_died()) {
        Death death = explain(remains, runner.built.libraries.back());
        if (!remains.is_loaded && death.status != Status::compile_error && death.doubt.empty())
            death.what = "never started: the initialiser of a global variable " + death.what;
        if (death.status == Status::compile_error && death.detail == "undefined symbol: main")
            std::tie(death.what, death.detail) =
                std::pair("could not start", "A program starts at a function int main(), and this has none.");
        writer.write_death(death, {.call = command, .output = remains.output}, outcome);
    } else if (const std::optional<Failure> fault = fault_in(ran, asked, test, question, host, outcome)) {
        outcome.result.status = Status::wrong_answer;
        outcome.result.failure =
            writer.made_safe({command, fault->got, fault->expected, "", "", fault->output + remains.output});
        // It quotes the two outputs, which must not be reworded as a compiler's message is.
        outcome.result.failure->detail = printable(clipped(fault->detail, 2000));
    } else if (runner.checks_leaks) {
        judge_leaks(ran.worker, asked, writer, outcome);
        if (outcome.leak) outcome.leak->call = printable_line(command);
    }
    if (const std::string refusals = on_refusals(ran.worker); outcome.result.failure && !refusals.empty()) {
        std::string& detail = outcome.result.failure->detail;
        detail += (detail.empty() ? "" : "\n") + refusals;
    }
    return outcome;
}

}  // namespace

bool CaseRun::has_died() const {
    const Remains& remains = worker.remains;
    return remains.overrun != Overrun::none || remains.exit.signal != 0 ||
           !remains.sanitizer_report.empty() ||
           (remains.exit.code == 127 && remains.output.find("undefined symbol: ") != std::string::npos);
}

CaseRun run_case(const Runner& runner, Zygote& zygote, const Question& question, const ProgramCase& asked,
                 Budget budget) {
    const ScratchFolder folder(runner.built.folder->path());
    FolderContents files = asked.before;
    files.merge(given_data(runner.assignment));
    lay_out_for_anyone(files, folder.path());
    std::string arguments = "./" + question.id + argument_end;
    for (const std::string& argument : asked.arguments) arguments += argument + argument_end;
    CaseRun ran{
        runner.run_worker(zygote, {task_run_program, budget, asked.input, arguments, folder.path(),
                                   std::max<std::size_t>(largest_test_output, 2 * asked.output.size())})};
    // The program may have made a file that cannot be read, which is then as good as absent.
    std::error_code unreadable;
    for (fs::recursive_directory_iterator
             each(folder.path(), fs::directory_options::skip_permission_denied, unreadable),
         end;
         !ran.has_died() && !unreadable && each != end; each.increment(unreadable)) {
        if (each->is_regular_file(unreadable) && access(each->path().c_str(), R_OK) == 0)
            ran.left[each->path().lexically_relative(folder.path())] = read_file(each->path());
    }
    return ran;
}

TestOutcomes run_program_cases(const Runner& runner, const Host& host) {
    return runner.with_zygote(host, [&](Zygote& zygote) {
        FailureWriter writer(runner);
        return runner.run_each(
            [&](const PlannedTest& test) { return judge_case(runner, host, zygote, test, writer); });
    });
}

}  // namespace grader
