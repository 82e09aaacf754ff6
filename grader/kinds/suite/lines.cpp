#include "kinds/suite/lines.h"

#include <fmt/format.h>

#include "course/test_plan.h"
#include "kinds/suite/linked.h"
#include "kinds/suite/listening.h"
#include "run/failures.h"
#include "run/whose_code.h"
#include "support/text.h"

namespace grader {
namespace {

/// "push" for "push (2)".
std::string without_count(const std::string& name) {
    const std::size_t bracket = name.find_last_not_of("0123456789", name.size() - 2);
    const bool has_count = name.ends_with(')') && bracket > 0 && bracket < name.size() - 2 &&
                           name.substr(bracket - 1, 2) == " (";
    return has_count ? name.substr(0, bracket - 1) : name;
}

/// One run of a test program, and what it says of each check.
class CheckJudge {
public:
    /// The runner's tests are all checks of that run.
    CheckJudge(const Runner& runner, WorkerRun ran, const SuiteSettings& suite)
        : runner_(runner), ran_(std::move(ran)), writer_(runner) {
        constexpr std::size_t most_shown = 2000;
        const std::string printed = printed_by_course(ran_, runner);
        transcript_ = clipped_in_the_middle(printed, most_shown);
        const std::string run = name_of_run_with(runner.tests.front(), suite);
        for (CheckLine& check : checks_in(printed, suite.lines)) {
            const std::string name = name_of_check(run, check.name);
            const bool is_planned = std::ranges::count(runner.tests, name, &PlannedTest::name) > 0;
            if (is_planned) {
                last_ = name;
                lines_[name] = std::move(check);
            } else if (!fits_any(name, runner.assignment.question(runner.tests.front().question)->unmarked)) {
                if (check.has_passed || check.score > 0) strange_passes_.push_back(check.text);
                if (!check.has_passed) strange_failures_.push_back(check.text);
            }
        }
        const auto has_passed = [](const auto& line) { return line.second.has_passed; };
        have_all_passed_ = std::ranges::count_if(lines_, has_passed) == std::ssize(runner.tests);
        // What follows would otherwise copy them for each check.
        std::erase_if(ran_.events, [](const TestEvent& event) {
            return event.kind == TestEvent::Kind::printed && event.trace.entered.empty();
        });
    }

    TestOutcome verdict_on(const PlannedTest& test) {
        TestOutcome outcome = ran_.outcome_of(test);
        const auto line = lines_.find(test.name);
        if (line == lines_.end()) {
            write_silence(outcome);
        } else if (!line->second.has_passed) {
            write_shortfall(line->second, outcome);
        } else if (have_all_passed_ && test.name == last_ &&
                   (!has_ended_well() || !strange_failures_.empty())) {
            write_silence(outcome);
            if (outcome.dispute.cause == Cause::none && !outcome.compile_error)
                outcome.doubt = fmt::format(
                    "every check passed, but the test program {}; decide whether that costs the last check",
                    has_ended_well() ? "printed another failure" : "then failed");
            return outcome;
        } else {
            writer_.write_leaks(ran_, outcome);
            return outcome;
        }
        if (!strange_passes_.empty())
            outcome.doubt =
                "the test program passed a check that it does not name for the solution; decide whether that "
                "is one of those that were lost";
        return outcome;
    }

private:
    bool has_ended_well() const { return !ran_.has_died() && ran_.remains.exit.code == 0; }

    void write_failure(Failure failure, TestOutcome& outcome) const {
        failure.call = outcome.result.name;
        outcome.result.status = Status::wrong_answer;
        outcome.result.failure = writer_.made_safe(std::move(failure));
        outcome.symptom = {"failed-assertion"};
    }

    void write_shortfall(const CheckLine& check, TestOutcome& outcome) const {
        if (check.most == 0) {
            // Some programs say what was wrong only when all their checks have run.
            const bool is_bare = !contains(trimmed(check.text), '\n') && !mentions(check.text, check.name);
            return write_failure(
                {.got = "failed", .detail = check.text, .output = is_bare ? transcript_ : ""}, outcome);
        }
        // What went wrong is printed before the score.
        write_failure({.got = fmt::format("scored {}", check.score), .output = transcript_}, outcome);
        outcome.credit = check.score / check.most;
    }

    /// Checks with one name are told apart by their order, so a line that is missing shifts the rest. Empty
    /// if no other check of that name was reported.
    std::set<std::string> criteria_of_namesakes(const std::string& name) const {
        std::set<std::string> criteria;
        bool is_any_reported = false;
        for (const PlannedTest& test : runner_.tests) {
            if (without_count(test.name) != without_count(name)) continue;
            criteria.insert(test.criterion);
            is_any_reported = is_any_reported || lines_.contains(test.name);
        }
        return is_any_reported ? criteria : std::set<std::string>();
    }

    bool are_of_unequal_worth(const std::set<std::string>& criteria) const {
        if (criteria.size() < 2) return false;
        std::set<Marks> worths;
        for (const Criterion& each : runner_.assignment.question(runner_.tests.front().question)->criteria) {
            if (!criteria.contains(each.id)) continue;
            if (std::ranges::count(runner_.tests, each.id, &PlannedTest::criterion) > 1) return true;
            worths.insert(each.marks);
        }
        return worths.size() > 1;
    }

    /// For a check that the program did not get as far as, or that it reported under another name.
    void write_silence(TestOutcome& outcome) {
        const Failure so_far{.call = outcome.result.name, .output = ran_.remains.output};
        if (ran_.has_died()) return writer_.write_death(death_of(ran_, runner_.built), so_far, outcome);
        Failure failure{.got = "was not reported as passed",
                        .detail = joined(strange_failures_, "\n"),
                        .output = transcript_};
        if (have_all_passed_) failure.got = "passed, but the test program as a whole did not";
        if (failure.detail.empty())
            failure.detail = fmt::format("The test program ended with {}.", ran_.remains.exit.text());
        const std::set<std::string> rivals =
            have_all_passed_ ? std::set<std::string>() : criteria_of_namesakes(outcome.result.name);
        if (!rivals.empty())
            failure.detail += "\nSeveral checks have this name, so it may be another of them that failed.";
        write_failure(failure, outcome);
        if (are_of_unequal_worth(rivals))
            outcome.doubt =
                "one of several checks with one name was not reported, and they differ in worth; decide "
                "which it was";
        if (ran_.has_lost_events) outcome.doubt = doubt_of_lost_lines;
    }

    const Runner& runner_;
    WorkerRun ran_;
    FailureWriter writer_;
    std::map<std::string, CheckLine> lines_;  ///< By the names of the tests.
    std::string last_;                        ///< The last of those to be printed.
    std::string transcript_;
    bool have_all_passed_ = false;
    Words strange_passes_;  ///< Lines of checks that the solution's run does not have.
    Words strange_failures_;
};

TestOutcomes judge_run(const Runner& runner, Launcher& launcher, const SuiteSettings& suite) {
    const auto seconds_of = [&](const PlannedTest& test) { return runner.budget_of(test).cpu_seconds; };
    ListenedRun listened =
        run_and_listen(runner, launcher, *std::ranges::max_element(runner.tests, {}, seconds_of));
    CheckJudge judge(runner, std::move(listened.ran), suite);
    return runner.run_each([&](const PlannedTest& test) {
        TestOutcome outcome = judge.verdict_on(test);
        listened.add_doubt(outcome);
        return outcome;
    });
}

}  // namespace

std::string name_of_check(const std::string& run, const std::string& check) { return run + "." + check; }

TestOutcomes run_lines(const Runner& runner, const Host& host, const SuiteSettings& suite) {
    Runner whole = runner;
    whole.only.clear();
    if (runner.built.libraries.empty()) return run_linked(whole, host, Framework::exit_code);
    std::map<std::string, std::vector<PlannedTest>> by_run;
    for (const PlannedTest& test : runner.tests) by_run[run_of(test, suite).first].push_back(test);
    return runner.with_workers(host, [&](Launcher& launcher) {
        TestOutcomes outcomes;
        for (const auto& [run, tests] : by_run) {
            if (!runner.only.empty() && std::ranges::count(tests, runner.only, &PlannedTest::name) == 0)
                continue;
            whole.tests = tests;
            outcomes.merge(judge_run(whole, launcher, suite));
        }
        return outcomes;
    });
}

}  // namespace grader
