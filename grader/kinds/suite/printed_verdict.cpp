#include "kinds/suite/printed_verdict.h"

#include "course/files.h"
#include "kinds/program/comparison.h"
#include "kinds/suite/linked.h"
#include "kinds/suite/listening.h"
#include "kinds/suite/verdict.h"
#include "run/whose_code.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

std::optional<Failure> fault_in_prints(const WorkerRun& ran, const PlannedTest& test, const Runner& runner,
                                       const SuiteSettings& suite) {
    const bool needs_own = !suite.lines.failed.empty() || suite.expect == Expectation::own_output;
    const std::string own = needs_own ? printed_by_course(ran, runner) : "";
    if (const std::vector<CheckLine> failures = checks_in(own, suite.lines); !failures.empty())
        return Failure{.got = "reported a failure", .detail = failures.front().text};
    if (suite.expect == Expectation::nothing) return std::nullopt;
    const std::optional<Difference> difference =
        first_difference(with_line_feeds(read_input(expected_output_of(test))),
                         suite.expect == Expectation::own_output ? own : ran.output, {});
    if (!difference) return std::nullopt;
    return difference->as_failure();
}

TestOutcome judge_prints(const Runner& runner, Launcher& launcher, const PlannedTest& test,
                         const SuiteSettings& suite, FailureWriter& writer) {
    const ListenedRun listened = run_and_listen(runner, launcher, test);
    const WorkerRun& ran = listened.ran;
    TestOutcome outcome = verdict_on(ran, test, runner, writer);
    listened.add_doubt(outcome);
    if (outcome.result.status != Status::passed) return outcome;
    if (std::optional<Failure> fault = fault_in_prints(ran, test, runner, suite)) {
        fault->call = test.name;
        outcome = ran.outcome_of(test);
        writer.write_wrong_output(*fault, outcome);
    }
    if (ran.has_lost_events) outcome.doubt = doubt_of_lost_lines;
    return outcome;
}

}  // namespace

TestOutcomes run_and_read_prints(const Runner& runner, const Host& host, const SuiteSettings& suite) {
    const auto judge = [&](Launcher& launcher, const PlannedTest& test, FailureWriter& writer) {
        return judge_prints(runner, launcher, test, suite, writer);
    };
    return run_each_linked(runner, host, judge);
}

}  // namespace grader
