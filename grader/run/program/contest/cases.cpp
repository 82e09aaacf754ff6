#include "run/program/contest/cases.h"

#include <set>

#include "course/files.h"
#include "run/failures.h"
#include "run/worker/protocol.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

fs::path answer_file(fs::path input) { return input.replace_extension(".out"); }

TestOutcome judge(const PlannedTest& test, const Question& question, const Program& program,
                  Comparison compare, Budget budget, FailureWriter& writer) {
    const std::string input = read_input(test.file);
    const std::string expected = read_input(answer_file(test.file));
    const ProgramRun ran = program(input, budget);
    TestOutcome outcome{{test.name, test.hidden}};
    if (!ran.death && ran.errors.empty() && ran.output == expected) return outcome;

    Failure failure = compare(question, input, expected, ran.output);
    failure.call = fmt::format("{} < {}", question.id, test.file.filename().string());
    failure.output = ran.errors;
    if (ran.death) {
        writer.write_death(*ran.death, std::move(failure), outcome);
        return outcome;
    }
    if (!ran.errors.empty()) failure.detail = "It wrote to standard error, which fails the case.";
    outcome.result.status = Status::wrong_answer;
    outcome.result.failure = writer.made_safe(std::move(failure));
    return outcome;
}

}  // namespace

Program compiled_program(const Runner& runner, Zygote& zygote) {
    return [&](const std::string& input, Budget budget) {
        const auto [output, events, remains, asleep] =
            runner.run_worker(zygote, {task_run_main, budget, input});
        ProgramRun ran{output, remains.output};
        if (remains.overrun != Overrun::none || remains.exit.signal != 0 ||
            !remains.sanitizer_report.empty()) {
            ran.death = explain(remains, runner.built.libraries.back());
        }
        return ran;
    };
}

std::vector<PlannedTest> list_cases(const Assignment& assignment, const Question& question, bool hidden_too) {
    std::vector<PlannedTest> cases;
    std::set<std::string> names;
    for (const bool hidden : {false, true}) {
        if (hidden && !hidden_too) break;
        for (const fs::path& file : course_files_below(assignment.tests_folder() /
                                                       (hidden ? "hidden" : "visible") / question.cases)) {
            if (file.extension() != ".in") continue;
            if (!fs::exists(answer_file(file)))
                throw InputError("{} has no answer: {} is missing", file.string(),
                                 answer_file(file).string());
            if (!names.insert(file.stem()).second)
                throw InputError("{}: another case is already named {}", file.string(), file.stem().string());
            cases.push_back({.name = file.stem(), .hidden = hidden, .question = question.id, .file = file});
        }
    }
    return cases;
}

TestOutcomes run_cases(const Runner& runner, const Program& program, Comparison compare) {
    FailureWriter writer(runner);
    return runner.run_each([&](const PlannedTest& test) {
        return judge(test, *runner.assignment.question(test.question), program, compare,
                     runner.budget_of(test), writer);
    });
}

}  // namespace grader
