#pragma once

#include <memory>
#include <string>
#include <vector>

#include "kinds/options.h"
#include "model/assignment.h"
#include "model/difference.h"
#include "model/observations.h"
#include "model/result.h"
#include "model/submission.h"

namespace grader {

/// Marks submissions to one assignment. Its functions may be called from many threads at once.
/// A wrong submission is a result; Fault means a broken grader, and InputError a broken course.
class Grader {
public:
    /// Cheap: what the assignment needs is built, or found in the cache, when it is first used.
    Grader(Assignment assignment, GradingOptions options);
    ~Grader();

    const Assignment& assignment() const;
    Setting setting();

    /// Lists the tests and gives each its criterion, which may take a build of the suites and of the
    /// solution. It is done once, before the first submission is marked.
    const std::vector<PlannedTest>& plan_tests();

    /// The staff's view of the result. With `part`, only that part is marked and reported.
    Result grade(const Submission& submission, const std::string& part = "");

    /// Marks it afresh, and also gives all that was seen, with what that took. It does not ask whether the
    /// solution loses the same marks.
    Result measure(const Submission& submission, Observations& seen);

    /// Marks it, and says how a plain build differs. The options must have `runs_both_ways`.
    Comparison compare(const Submission& submission);
    /// Throws unless the sandbox holds, a known loop is found and the solution gets full marks, with and
    /// without follow-through. Nothing else runs yet, so it may mark `jobs` files at once.
    void check_health(int jobs = 1);
    /// Throws BrokenCourse if follow-through would fail for a student, as with a mistyped signature.
    void check_follow_through(int jobs = 1);

private:
    class State;
    std::unique_ptr<State> state_;
};

/// A digest of all that marking reads of a submission. It is Result::submission_hash.
std::string hash_of(const Submission& submission);

}  // namespace grader
