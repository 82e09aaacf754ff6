#pragma once

#include <map>
#include <optional>

#include "explain/clues.h"
#include "model/watch.h"
#include "pipeline/marking.h"

namespace grader {

/// Runs failed visible tests again, in a build that tells all that it does. It adds what that shows to their
/// failures, and changes nothing that a mark depends on.
class Watching {
public:
    explicit Watching(const Marking& marking) : marking_(marking) {}

    /// For a visible build whose tests have been observed. Returns the clues in its code, if it was compiled
    /// again.
    std::optional<Clues> watch(const Build& build, const Runner& runner, const TestOutcomes& outcomes,
                               Observations& seen);

    /// Adds what holds of all the builds.
    void finish(Observations& seen, Clues& clues) const;

private:
    struct SoFar {
        int watched = 0;
        bool has_timed_out = false;
        bool has_missed_one = false;
        std::set<std::pair<std::string, int>> lines_with_code;
        std::set<std::pair<std::string, int>> lines_run;
        std::optional<Failure> smallest;  ///< Of the test that has the walk.
        std::string walk;
    };

    std::vector<TestFacts*> tests_to_watch(QuestionFacts& facts, const TestOutcomes& outcomes,
                                           const Built& built);
    void watch_test(const Build& twin, const Runner& runner, const TestOutcome& outcome, TestFacts& test,
                    QuestionFacts& facts);
    void watch_own_test(const OwnFailure& failed, Runner runner, QuestionFacts& facts);

    const Marking& marking_;
    std::map<std::string, SoFar> by_question_;
};

}  // namespace grader
