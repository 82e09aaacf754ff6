#include "kinds/suite/listing.h"

#include <fmt/format.h>

#include <ranges>

#include "course/test_plan.h"
#include "kinds/suite/build.h"
#include "kinds/suite/framework_setup.h"
#include "kinds/suite/lines.h"
#include "kinds/suite/linked.h"
#include "kinds/suite/listening.h"
#include "kinds/work.h"
#include "run/whose_code.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

void refuse_damage(const Salvaged& salvaged, const Built& built, const Assignment& assignment) {
    std::vector<CompileError> errors;
    if (salvaged.beyond_salvage) errors.push_back(*salvaged.beyond_salvage);
    for (const Damage& damage : salvaged.damage) {
        if (!contains(errors, damage.error)) errors.push_back(damage.error);
    }
    if (errors.empty() && built.libraries.empty()) errors.push_back(built.left_out.front().error);
    if (errors.empty()) return;
    std::string detail;
    for (const CompileError& error : errors | std::views::take(5))
        detail +=
            fmt::format("{}:{}: {}\n", with_test_paths(error.where.file, "tests/" + assignment.id + "/"),
                        error.where.line, error.message);
    const auto doubts_first_error = [&](const Aside& aside) {
        return aside.note.kind == "only_gcc" && aside.error == errors.front();
    };
    if (std::ranges::any_of(built.facts.asides, doubts_first_error))
        detail += "GCC accepts this code, but marking builds with Clang, which does not.\n";
    if (contains(salvaged.built.framework.flags, as_catch_3))
        detail +=
            "Catch2 3 is not installed, so Catch2 2 stands in for it. If the suite needs more than that has, "
            "use the grader's bundle, or put catch_amalgamated.hpp and .cpp beside the suite and include "
            "that header in place of those in catch2/.\n";
    throw BrokenCourse(fmt::format("the suite in {} does not build with the solution in {}",
                                   assignment.tests_folder().string(), assignment.solution_folder().string()),
                       detail);
}

/// Builds each batch with the solution.
void with_solution(
    const Question& question, Context& context,
    const std::function<void(const Batch&, const Runner&, const Host&, const Salvaged&)>& use) {
    const Assignment& assignment = context.assignment();
    const Submission solution = solution_of(assignment);
    if (solution.files.empty())
        throw InputError(
            "{} has none of {}, and a linked suite's tests are listed by building it with the solution",
            assignment.solution_folder().string(), listed(question.files, "or"));
    const TargetWork work = work_on(assignment.target_of(question), solution, assignment);
    SuiteBuilder builder(context, work.target, work.texts);
    for (const Batch& batch : batches_of(question, context)) {
        const Built built = builder.build(batch);
        refuse_damage(builder.salvaged(), built, assignment);
        use(batch, context.runner_for(built), host_with(builder.salvaged().built.framework, context),
            builder.salvaged());
    }
}

std::vector<PlannedTest> registered_with_solution(const Question& question, Context& context) {
    std::vector<PlannedTest> tests;
    with_solution(question, context,
                  [&](const Batch& batch, const Runner& runner, const Host& host, const Salvaged& /*code*/) {
                      for (PlannedTest& test : list_linked_tests(runner, host)) {
                          test.hidden = batch.hidden;
                          tests.push_back(std::move(test));
                      }
                  });
    return tests;
}

std::vector<PlannedTest> checks_of_solution(const Question& question, Context& context) {
    std::vector<PlannedTest> tests;
    for (const PrintedBy& run : printed_with_solution(question, context)) {
        const PlannedTest& program = run.program;
        const std::vector<CheckLine> checks = checks_in(run.text, suite_of(question).lines);
        if (checks.empty())
            throw BrokenCourse(
                fmt::format("with the solution, {} prints no line that fits 'passed', 'failed' or 'scored'",
                            program.file.string()),
                "It prints:\n" + clipped(run.text, 1000));
        for (const CheckLine& check : checks) {
            tests.push_back(program);
            tests.back().name = name_of_check(program.name, check.name);
        }
    }
    return tests;
}

std::vector<PlannedTest> runs_in(const Batch& batch, const Question& question, const Context& context) {
    std::vector<PlannedTest> runs =
        runs_of(context.assignment().tests_folder() / batch.files.front().path(), suite_of(question));
    for (PlannedTest& run : runs) {
        run.hidden = batch.hidden;
        run.question = question.id;
    }
    return runs;
}

std::vector<PlannedTest> one_for_each_run(const Question& question, const Context& context) {
    std::vector<PlannedTest> tests;
    for (const Batch& batch : batches_of(question, context))
        std::ranges::move(runs_in(batch, question, context), std::back_inserter(tests));
    return tests;
}

std::vector<PlannedTest> listed_in_kit(const Question& question, const Assignment& assignment) {
    const fs::path file = test_list_file(question, assignment);
    try {
        return tests_in_list(Json::parse(read_input(file)), assignment);
    } catch (const Json::exception&) {
        throw InputError("{} is damaged; get the kit's own copy again", file.string());
    }
}

/// It printed until it was stopped, as a menu does at the end of its input.
bool is_endless(const WorkerRun& ran) { return ran.remains.overrun == Overrun::cpu && ran.has_lost_events; }

/// Those that follow a sanitizer's report, in it or in a child, or a missing return, would never be listed.
/// Nor might those after a check that fails.
bool may_lack_checks(const WorkerRun& ran) {
    if (ran.has_died()) return !is_endless(ran);
    return ran.remains.exit.code != 0 ||
           std::ranges::count(ran.events, TestEvent::Kind::forked, &TestEvent::kind) > 0;
}

PrintedBy printed_in(const WorkerRun& ran, const PlannedTest& program, const Runner& runner) {
    const std::string own = printed_by_course(ran, runner);
    std::size_t bytes = 0;
    for (const TestEvent& event : ran.events) {
        if (event.kind == TestEvent::Kind::printed) bytes += event.text.size();
    }
    return {.program = program,
            .text = own,
            .whole_output = ran.output,
            .has_work_printed = bytes > own.size(),
            .is_endless = is_endless(ran)};
}

}  // namespace

std::vector<PrintedBy> printed_with_solution(const Question& question, Context& context) {
    std::vector<PrintedBy> all;
    const auto listen = [&](const Batch& batch, const Runner& runner, const Host& host,
                            const Salvaged& code) {
        std::map<PlainWay, Built> plain;
        for (const PlannedTest& run : runs_in(batch, question, context)) {
            WorkerRun ran = listen_with_ample_limits(runner, host, run);
            all.push_back(printed_in(ran, run, runner));
            for (const PlainWay way : {PlainWay::unoptimised, PlainWay::by_gcc}) {
                if (!may_lack_checks(ran)) break;
                if (!plain.contains(way)) plain[way] = build_suite_plainly(context, code, runner.built, way);
                if (plain[way].libraries.empty()) break;
                const Runner plain_runner = context.runner_for(plain[way]);
                ran = listen_with_ample_limits(plain_runner, host, run);
                all.back() = printed_in(ran, run, plain_runner);
            }
        }
    };
    with_solution(question, context, listen);
    return all;
}

std::vector<PlannedTest> tests_of_suite(const Question& question, Context& context) {
    std::vector<PlannedTest> tests;
    if (suite_of(question).framework == Framework::exit_code) {
        tests = one_for_each_run(question, context);
    } else if (context.assignment().course.is_kit) {
        tests = listed_in_kit(question, context.assignment());
    } else if (suite_of(question).framework == Framework::lines) {
        tests = checks_of_solution(question, context);
    } else {
        tests = registered_with_solution(question, context);
    }
    for (PlannedTest& test : tests) test.question = question.id;
    return tests;
}

fs::path test_list_file(const Question& question, const Assignment& assignment) {
    return assignment.tests_folder() / (question.id + "_tests.json");
}

}  // namespace grader
