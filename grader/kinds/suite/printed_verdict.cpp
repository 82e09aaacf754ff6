#include "kinds/suite/printed_verdict.h"

#include "course/files.h"
#include "kinds/program/comparison.h"
#include "kinds/suite/linked.h"
#include "kinds/suite/listening.h"
#include "kinds/suite/verdict.h"
#include "run/printers.h"
#include "support/text.h"

namespace grader {
namespace {

std::optional<Failure> fault_in_prints(const WorkerRun& ran, const PlannedTest& test, const Runner& runner,
                                       const SuiteSettings& suite) {
    const std::string own = printed_by_course(ran, runner);
    if (const std::string& pattern = suite.lines.failed; !pattern.empty()) {
        const std::vector<CheckLine> failures = checks_in(own, {pattern, pattern});
        if (!failures.empty()) return Failure{.got = "reported a failure", .detail = failures.front().text};
    }
    if (suite.expect == Expectation::nothing) return std::nullopt;
    const std::optional<Difference> difference =
        first_difference(with_line_feeds(read_input(expected_output_of(test.file))),
                         suite.expect == Expectation::own_output ? own : ran.output, {});
    if (!difference) return std::nullopt;
    return Failure{.got = fmt::format("printed something else at line {}", difference->line),
                   .detail = difference->shown};
}

}  // namespace

TestOutcomes run_and_read_prints(const Runner& runner, const Host& host, const SuiteSettings& suite) {
    return run_each_linked(runner, host,
                           [&](Launcher& launcher, const PlannedTest& test, FailureWriter& writer) {
                               const ListenedRun listened = run_and_listen(runner, launcher, test);
                               const WorkerRun& ran = listened.ran;
                               TestOutcome outcome = verdict_on(ran, test, runner.built, writer);
                               listened.add_doubt(outcome);
                               if (outcome.result.status != Status::passed) return outcome;
                               if (std::optional<Failure> fault = fault_in_prints(ran, test, runner, suite)) {
                                   fault->call = test.name;
                                   outcome = ran.outcome_of(test);
                                   outcome.result.status = Status::wrong_answer;
                                   outcome.result.failure = writer.made_safe(*fault);
                                   // It quotes what was printed, which must not be reworded as a compiler's
                                   // message is.
                                   outcome.result.failure->detail = printable(clipped(fault->detail, 2000));
                               }
                               if (ran.has_lost_events) outcome.doubt = doubt_of_lost_lines;
                               return outcome;
                           });
}

}  // namespace grader
