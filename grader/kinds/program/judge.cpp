#include "kinds/program/judge.h"

#include <fmt/format.h>

#include <algorithm>

#include "kinds/program/checker.h"
#include "kinds/program/comparison.h"
#include "kinds/program/exact_output.h"
#include "kinds/program/scheme.h"
#include "run/failures.h"
#include "support/text.h"

namespace grader {
namespace {

std::string typed_arguments(const ProgramCase& asked) {
    std::string text;
    for (const std::string& argument : asked.arguments) text += " " + shell_word(argument);
    return text;
}

std::string name_of_run(const PlannedTest& test, const ProgramCase& asked) {
    const bool has_empty_input = asked.input.empty() && fs::exists(part_of_case(test.file, ".in"));
    if (asked.arguments.empty())
        return "the case " + test.name + (has_empty_input ? ", whose input is empty," : "");
    return fmt::format("the case {}, with the argument{}{},", test.name,
                       asked.arguments.size() == 1 ? "" : "s", typed_arguments(asked));
}

/// As a student would type it at the top of their kit. Empty where there is none.
std::string command_for(const Assignment& assignment, const PlannedTest& test, const ProgramCase& asked) {
    const Question& question = *assignment.question(test.question);
    if (!assignment.course.is_kit || question.takes_one_file || program_of(question).is_interactive)
        return "";
    const auto path_of = [&](const char* extension) {
        return part_of_case(test.file, extension).lexically_relative(assignment.course.top());
    };
    std::string command = fmt::format("cmake -B build && cmake --build build --target {} && ", question.id);
    if (!asked.before.empty()) command += fmt::format("cp -r {} . && ", shell_word(path_of(".before") / "."));
    command += "build/" + question.id + typed_arguments(asked);
    return printable_line(command + " < " + (asked.input.empty() ? "/dev/null" : shell_word(path_of(".in"))));
}

bool is_binary(const std::string& bytes) { return contains(bytes, '\0'); }

/// In its exit code, its standard error or the files that it left. The failure has only what it did, and the
/// detail of that.
std::optional<Failure> fault_in_ending(const WorkerRun& ran, const ProgramCase& asked,
                                       const Question& question) {
    if (const int code = ran.remains.exit.code; !asked.accepts_exit(code))
        return Failure{.got = fmt::format("exited with {}", code),
                       .expected = asked.exit_code ? std::to_string(*asked.exit_code) : "anything but 0",
                       .detail = "The exit code is what main returns."};
    if (asked.errors) {
        if (const auto difference =
                first_difference(*asked.errors, ran.remains.output, program_of(question).compare))
            return Failure{.got = fmt::format("differs at line {} of standard error", difference->line),
                           .detail = difference->shown};
    }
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
        if (const auto difference = first_difference(bytes, ran.left.at(name), program_of(question).compare))
            return Failure{.got = fmt::format("differs at line {} of {}", difference->line, name),
                           .detail = difference->shown,
                           .pattern = difference->pattern};
    }
    return std::nullopt;
}

/// The same in all that it did, where no checker judges it.
std::optional<Failure> fault_in(const WorkerRun& ran, const ProgramCase& asked, const Question& question,
                                TestOutcome& outcome) {
    if (program_of(question).is_exact) {
        if (ran.output == asked.output && ran.remains.output.empty()) return std::nullopt;
        if (ran.output != asked.output)
            outcome.wrong_byte = std::ranges::mismatch(ran.output, asked.output).in1 - ran.output.begin();
        return exact_difference(program_of(question), asked, ran);
    }
    if (program_of(question).ignores_printed) {
        std::optional<Failure> fault = fault_in_ending(ran, asked, question);
        if (fault) fault->output = ran.output;
        return fault;
    }
    const auto difference = first_difference(asked.output, ran.output, program_of(question).compare);
    if (!difference) return fault_in_ending(ran, asked, question);
    // A watched run counts the bytes of standard output alone.
    if (!program_of(question).merges_errors) outcome.wrong_byte = difference->byte;
    return difference->as_failure();
}

/// The same where one does. It may also give the outcome some credit, or a doubt.
std::optional<Failure> fault_by_checker(const std::optional<Objection>& objection, const WorkerRun& ran,
                                        const ProgramCase& asked, const Question& question,
                                        TestOutcome& outcome) {
    std::optional<Failure> in_ending = fault_in_ending(ran, asked, question);
    if (!objection) return in_ending;
    if (objection->credit == 0 && objection->doubt.empty())
        return Failure{.got = "printed a wrong answer", .detail = objection->message, .output = ran.output};
    if (in_ending) return in_ending;
    outcome.credit = objection->credit;
    outcome.doubt = objection->doubt;
    return Failure{.got = "printed an answer that did not get the full score",
                   .detail = objection->message,
                   .output = ran.output};
}

/// Nothing unless the checker's scores are marks.
std::optional<double> marks_of_case(const PlannedTest& test, const Runner& runner, const Question& question) {
    if (!program_of(question).checker_gives_marks) return std::nullopt;
    const Criterion& criterion = *std::ranges::find(question.criteria, test.criterion, &Criterion::id);
    const auto cases = std::ranges::count(runner.tests, test.criterion, &PlannedTest::criterion);
    return criterion.marks.number() / static_cast<double>(criterion.is_proportional ? cases : 1);
}

void write_programs_death(const WorkerRun& ran, Failure failure, const Built& built, FailureWriter& writer,
                          TestOutcome& outcome) {
    Death death = death_of(ran, built);
    if (death.status == Status::compile_error && death.detail == "undefined symbol: main") {
        death.what = "could not start";
        death.detail = "A program starts at a function int main(), and this has none.";
    }
    writer.write_death(death, std::move(failure), outcome);
}

bool is_wrong_only_in_exit(const WorkerRun& ran, ProgramCase asked, const Question& question) {
    asked.heeds_exit = false;
    TestOutcome unused;
    return program_of(question).checker.empty() && !fault_in(ran, asked, question, unused);
}

/// Where a sanitizer stopped the program, it is the plain build's run that shows this.
bool only_crashed_at_end(const WorkerRun& ran, const ProgramCase& asked, const Question& question,
                         const TestOutcome& outcome) {
    const ProgramSettings& settings = program_of(question);
    const bool exit_counts = asked.heeds_exit && settings.exit != ExitRule::review;
    if (exit_counts || outcome.result.status != Status::crashed || outcome.dispute.cause != Cause::none)
        return false;
    WorkerRun as_if_ended = ran;
    if (settings.merges_errors) as_if_ended.output = ran.remains.output;
    return is_wrong_only_in_exit(as_if_ended, asked, question);
}

TestOutcome judge_case(const Runner& runner, const Question& question, const CaseRunner& program,
                       const Checker& checker, const PlannedTest& test, FailureWriter& writer) {
    const ProgramCase asked = read_case(test.file, question);
    WorkerRun ran;
    const auto run_program = [&](const ProgramCase& as_run) {
        ran = program(as_run, runner.budget_of(test));
    };
    std::optional<Conversation> talk;
    if (program_of(question).is_interactive) {
        talk = talk_with_checker(checker, test, asked, run_program);
    } else {
        run_program(asked);
    }
    const auto in_full = [&](Failure failure) {
        failure.call = name_of_run(test, asked);
        failure.command = command_for(runner.assignment, test, asked);
        // A checker may keep what it is given from the program.
        if (!talk && failure.boards.empty()) failure.input = asked.input;
        failure.output += ran.remains.output;
        return failure;
    };
    TestOutcome outcome = ran.outcome_of(test);
    const auto find_fault = [&] {
        if (checker.command.empty()) return fault_in(ran, asked, question, outcome);
        const FullScore full{
            marks_of_case(test, runner, question),
            [&] { return talk ? std::nullopt : ask_checker(checker, test, asked, asked.output).score; }};
        const CheckersAnswer answer = talk ? talk->answer : ask_checker(checker, test, asked, ran.output);
        std::optional<Objection> objection = objection_in(answer, test, full);
        if (objection && full.marks && objection->credit > 0 && test.settles_criterion)
            objection->doubt = fmt::format(
                "the checker gave the case {} a part of its marks; decide what its criterion earns",
                test.name);
        return fault_by_checker(objection, ran, asked, question, outcome);
    };
    const bool was_rejected_first = talk && talk->checker_ended_first && !talk->answer.accepts;
    if (ran.has_died() && !was_rejected_first) {
        const Failure so_far = program_of(question).is_exact
                                   ? exact_difference(program_of(question), asked, ran)
                                   : Failure{.output = ran.output};
        write_programs_death(ran, in_full(so_far), runner.built, writer, outcome);
        if (only_crashed_at_end(ran, asked, question, outcome))
            outcome.doubt =
                "it did all that a case asks and then crashed. The exit code may not count, so decide "
                "whether the crash does";
    } else if (const std::optional<Failure> fault = find_fault()) {
        writer.write_wrong_output(in_full(*fault), outcome);
        if (program_of(question).exit == ExitRule::review && is_wrong_only_in_exit(ran, asked, question))
            outcome.doubt = "it did all that a case asks, but for its exit code; decide whether that counts";
    } else {
        writer.write_leaks(ran, outcome);
        if (outcome.leak) outcome.leak = writer.made_safe(in_full(*outcome.leak));
    }
    return outcome;
}

}  // namespace

TestOutcomes judge_cases(const Runner& runner, const Question& question, const CaseRunner& program,
                         const Checker& checker) {
    FailureWriter writer(runner);
    return runner.run_each([&](const PlannedTest& test) {
        return judge_case(runner, question, program, checker, test, writer);
    });
}

}  // namespace grader
