#include "kinds/suite/printed_verdict.h"

#include <algorithm>
#include <regex>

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

/// The stretches of the student's string literals that fit `failed`. A test may print one, as it prints what
/// an exception says.
Words words_of_failure_in(const Texts& work, const Assignment& assignment, const LinePatterns& patterns) {
    static const std::regex break_in_text(R"(\\.|%[^a-z]{0,8}[a-z]|\{\}|["\n])");
    Words stretches;
    for (const auto& [name, text] : work) {
        if (contains(assignment.given, name)) continue;
        const std::string code = with_line_feeds(text);
        std::string literals;
        for (const CodeToken& token : code_tokens(code)) {
            if (token.kind == RoughToken::Kind::literal) literals += token.text;
        }
        for (const CheckLine& fitting :
             checks_in(std::regex_replace(literals, break_in_text, "\n"), patterns))
            stretches.push_back(trimmed(lines_of(fitting.text).front()));
    }
    return stretches;
}

bool may_only_quote_work(const std::vector<CheckLine>& failures, const Words& words_of_work) {
    const auto may_quote = [&](const CheckLine& failure) {
        const std::string line = lines_of(failure.text).front();
        return std::ranges::any_of(
            words_of_work, [&](const std::string& words) { return line.find(words) != std::string::npos; });
    };
    return std::ranges::all_of(failures, may_quote);
}

std::optional<Failure> fault_in_output(const WorkerRun& ran, const PlannedTest& test, const std::string& own,
                                       const SuiteSettings& suite) {
    if (suite.expect == Expectation::nothing) return std::nullopt;
    const std::optional<Difference> difference =
        first_difference(with_line_feeds(read_input(expected_output_of(test))),
                         suite.expect == Expectation::own_output ? own : ran.output, {});
    if (!difference) return std::nullopt;
    return difference->as_failure();
}

TestOutcome judge_prints(const Runner& runner, Launcher& launcher, const PlannedTest& test,
                         const SuiteSettings& suite, const Texts& work, FailureWriter& writer) {
    const ListenedRun listened = run_and_listen(runner, launcher, test);
    const WorkerRun& ran = listened.ran;
    TestOutcome outcome = verdict_on(ran, test, runner, writer);
    listened.add_doubt(outcome);
    if (outcome.result.status != Status::passed) return outcome;
    const bool needs_own = !suite.lines.failed.empty() || suite.expect == Expectation::own_output;
    const std::string own = needs_own ? printed_by_course(ran, runner) : "";
    const std::vector<CheckLine> failures = checks_in(own, suite.lines);
    std::optional<Failure> fault =
        failures.empty() ? fault_in_output(ran, test, own, suite)
                         : Failure{.got = "reported a failure", .detail = failures.front().text};
    if (fault) {
        fault->call = test.name;
        outcome = ran.outcome_of(test);
        writer.write_wrong_output(*fault, outcome);
    }
    if (!failures.empty() &&
        may_only_quote_work(failures, words_of_failure_in(work, runner.assignment, suite.lines)))
        outcome.doubt =
            "a test program returned 0, and each failure that it printed has words from the work's own "
            "strings; decide whether it only quotes the work";
    if (ran.has_lost_events) outcome.doubt = doubt_of_lost_lines;
    return outcome;
}

}  // namespace

TestOutcomes run_and_read_prints(const Runner& runner, const Host& host, const SuiteSettings& suite,
                                 const Texts& work) {
    const auto judge = [&](Launcher& launcher, const PlannedTest& test, FailureWriter& writer) {
        return judge_prints(runner, launcher, test, suite, work, writer);
    };
    return run_each_linked(runner, host, judge);
}

}  // namespace grader
