#include "run/program/cases.h"

#include <set>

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
    TestResult result{.name = test.name, .hidden = test.hidden};
    if (!ran.death && ran.errors.empty() && ran.output == expected) return {result};

    Failure failure = compare(question, input, expected, ran.output);
    failure.call = fmt::format("{} < {}", question.id, test.file.filename().string());
    failure.output = ran.errors;
    result.status = ran.death ? ran.death->status : Status::wrong_answer;
    if (ran.death) {
        writer.add_death(*ran.death, failure);
    } else if (!ran.errors.empty()) {
        failure.detail = "It wrote to standard error, which fails the case.";
    }
    result.failure = writer.made_safe(std::move(failure));
    return {.result = result, .doubt = ran.death ? ran.death->doubt : ""};
}

}  // namespace

Program compiled_program(const Runner& runner, Zygote& zygote) {
    return [&](const std::string& input, Budget budget) {
        Capture output(1 << 20);
        Capture errors;
        Capture report;
        const pid_t worker =
            runner.start_worker(zygote, task_run_main,
                                {input_of(input).get(), output.theirs().get(), errors.theirs().get(),
                                 input_of("").get(), report.theirs().get()});
        for (Capture* capture : {&output, &errors, &report}) capture->theirs().close();
        Supervisor supervisor(worker, budget, {&output, &errors, &report});
        supervisor.wait_for_end();
        Remains remains{zygote.stop_child(), supervisor.overrun(), budget, report.take(), errors.take()};
        if (remains.exit.peak_memory_mb > budget.memory_mb) remains.overrun = Overrun::memory;
        ProgramRun ran{output.take(), remains.output};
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
        for (const fs::path& file :
             files_below(assignment.tests_folder() / (hidden ? "hidden" : "visible") / question.cases)) {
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
    TestOutcomes outcomes;
    std::set<std::string> timed_out;
    for (const PlannedTest& test : runner.runnable()) {
        const TestOutcome& outcome = outcomes[test.name] =
            timed_out.contains(test.criterion) ? TestOutcome{{test.name, test.hidden, Status::skipped}}
                                               : judge(test, *runner.assignment.question(test.question),
                                                       program, compare, runner.budget_of(test), writer);
        if (outcome.result.status == Status::timed_out) timed_out.insert(test.criterion);
    }
    return outcomes;
}

}  // namespace grader
