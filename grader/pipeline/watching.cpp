#include "pipeline/watching.h"

#include <algorithm>

#include "compile/clue_search.h"
#include "explain/watching/run_account.h"
#include "explain/watching/walk_of_run.h"
#include "pipeline/watched_run.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int most_watched_a_question = 6;

bool failed_as_it_ran(const TestFacts& test) {
    const Status status = test.result.status;
    return !test.result.hidden && !test.result.is_bug && test.result.failure &&
           (status == Status::wrong_answer || status == Status::crashed || status == Status::timed_out);
}

/// With a stand-in for a foundation that failed. That try's failures then take the place of these.
bool will_be_tried_again(const std::string& question, const Observations& seen,
                         const Assignment& assignment) {
    if (!assignment.follow_through || assignment.course.is_kit) return false;
    const std::vector<std::string> foundations = assignment.foundations_of(*assignment.question(question));
    return std::ranges::any_of(seen.questions, [&](const QuestionFacts& other) {
        return contains(foundations, other.id) && std::ranges::any_of(other.tests, failed_as_it_ran);
    });
}

}  // namespace

/// The smallest failure of each criterion, which is the one that a report shows. The smallest of all is
/// first.
std::vector<TestFacts*> Watching::tests_to_watch(QuestionFacts& facts, const TestOutcomes& outcomes,
                                                 const Built& built) {
    const std::string& traced = marking_.context.options().traced_test;
    std::vector<TestFacts*> failed;
    for (TestFacts& test : facts.tests) {
        if (test.result.name == traced && !test.result.hidden && !test.result.is_bug && !facts.refusal)
            return {&test};
        if (traced.empty() && failed_as_it_ran(test)) failed.push_back(&test);
    }
    SoFar& so_far = by_question_[facts.id];
    // One time-out tells as much as several, and each is slow to watch. It is of the first criterion in a
    // report.
    const auto is_slow = [](const TestFacts* test) { return test->result.status == Status::timed_out; };
    if (const auto slow = std::ranges::find_if(failed, is_slow); slow != failed.end()) {
        const std::string first = std::exchange(so_far.has_timed_out, true) ? "" : (*slow)->criterion;
        if (std::erase_if(
                failed, [&](const TestFacts* test) { return is_slow(test) && test->criterion != first; }) > 0)
            so_far.has_missed_one = true;
    }
    std::ranges::stable_sort(failed, [](const TestFacts* one, const TestFacts* other) {
        return one->result.failure->is_smaller_than(*other->result.failure);
    });
    std::vector<TestFacts*> chosen;
    for (TestFacts* test : failed) {
        if (so_far.watched == most_watched_a_question ||
            std::ranges::count(chosen, test->criterion, &TestFacts::criterion) > 0) {
            so_far.has_missed_one = true;
            continue;
        }
        ++so_far.watched;
        chosen.push_back(test);
    }
    if (!failed.empty() || so_far.has_timed_out || !traced.empty() || facts.refusal ||
        (built.analysis && built.analysis->sets_every_value))
        return chosen;
    for (TestFacts& test : facts.tests) {
        if (!test.result.hidden && outcomes.at(test.result.name).has_failed_read) return {&test};
    }
    return {};
}

void Watching::watch_test(const Build& twin, const Runner& runner, const TestOutcome& outcome,
                          TestFacts& test, QuestionFacts& facts) {
    const auto [watched, is_the_same] = watch_run(twin, runner, runner.test_named(test.result.name), outcome);
    const Texts& sources = twin.code.value().texts;
    const Failure failure = test.result.failure.value_or(Failure());
    const RunAccount account =
        account_of_run({.watched = watched,
                        .sources = sources,
                        .status = test.result.status,
                        .failure = failure,
                        .is_the_same = is_the_same,
                        .has_wrong_output = outcome.wrong_byte.has_value(),
                        .judges_a_result = !outcome.calls.empty() && failure.got.starts_with("returned")});
    SoFar& so_far = by_question_[facts.id];
    so_far.has_missed_one = so_far.has_missed_one || !is_the_same;
    for (const WatchSite& site : watched.sites) {
        if (site.last_line == 0) so_far.lines_with_code.emplace(site.file, site.line);
    }
    for (const int site : watched.sites_run)
        so_far.lines_run.emplace(watched.sites[site].file, watched.sites[site].line);
    if (test.result.failure) {
        test.result.failure->explanation = account.cause;
        test.result.failure->seen = account.seen;
        if (!failure.input.empty()) test.result.failure->dialogue = account.dialogue;
    } else if (account.cause) {
        facts.clues.push_back(*account.cause);
    }
    // A run that goes another way would show the student something that did not happen.
    const bool is_true = is_the_same || watched.tally.is_cut_short;
    const bool is_wanted = test.result.failure || !marking_.context.options().traced_test.empty();
    if (!is_true || !is_wanted || (so_far.smallest && !failure.is_smaller_than(*so_far.smallest))) return;
    if (std::string walk = walk_of_run(watched, test.result.name, sources); !walk.empty()) {
        so_far.walk = std::move(walk);
        so_far.smallest = failure;
    }
}

/// It has no place among the question's tests, so what it shows is said of the question.
void Watching::watch_own_test(const OwnFailure& failed, Runner runner, QuestionFacts& facts) {
    Build twin = failed.build;
    const WatchedBuild made =
        build_to_watch(marking_.context.new_workbench(), twin.code.value().built, twin.built);
    if (!made.built) return;
    twin.built = *made.built;
    runner.tests = {failed.test};
    TestFacts test{.result = failed.outcome.result};
    watch_test(twin, runner, failed.outcome, test, facts);
    const Failure failure = test.result.failure.value_or(Failure());
    if (failure.explanation) facts.clues.push_back(*failure.explanation);
    std::ranges::copy(failure.seen, std::back_inserter(facts.clues));
    facts.walk = by_question_[facts.id].walk;
}

std::optional<Clues> Watching::watch(const Build& build, const Runner& runner, const TestOutcomes& outcomes,
                                     Observations& seen) {
    if (!marking_.context.options().watches) return std::nullopt;
    // The mark stands without what a run that goes wrong would have shown.
    const auto try_to_watch = [&](const QuestionFacts& facts, const std::function<void()>& watch_it) {
        try {
            watch_it();
        } catch (const Fault&) {
            by_question_[facts.id].has_missed_one = true;
            seen.is_repeatable = false;
        }
    };
    if (build.own_failure && marking_.context.options().traced_test.empty()) {
        QuestionFacts& facts = seen.questions.front();
        try_to_watch(facts, [&] { watch_own_test(*build.own_failure, runner, facts); });
    }
    if (!build.code || build.built.libraries.empty() || build.built.is_plain) return std::nullopt;
    std::optional<WatchedBuild> made;
    Build twin = build;
    for (QuestionFacts& facts : seen.questions) {
        if (will_be_tried_again(facts.id, seen, marking_.context.assignment())) continue;
        for (TestFacts* test : tests_to_watch(facts, outcomes, build.built)) {
            if (!made)
                made = build_to_watch(marking_.context.new_workbench(), build.code->built, build.built);
            if (!made->built) return made->clues;
            twin.built = *made->built;
            try_to_watch(facts,
                         [&] { watch_test(twin, runner, outcomes.at(test->result.name), *test, facts); });
        }
    }
    if (!made) return std::nullopt;
    return made->clues;
}

void Watching::finish(Observations& seen, Clues& clues) const {
    for (QuestionFacts& facts : seen.questions) {
        if (!by_question_.contains(facts.id)) continue;
        const SoFar& so_far = by_question_.at(facts.id);
        facts.walk = so_far.walk;
        if (so_far.watched == 0 || so_far.has_missed_one) continue;
        auto& idle = clues.idle_lines[facts.id];
        std::ranges::set_difference(so_far.lines_with_code, so_far.lines_run,
                                    std::inserter(idle, idle.end()));
    }
}

}  // namespace grader
