#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "model/assignment.h"
#include "model/result.h"
#include "model/submission.h"
#include "sandbox/isolation.h"

namespace grader {

struct GradingOptions {
    bool hidden_tests = true;    ///< Where the course has them.
    bool run_tests = true;       ///< Without, a result has only findings, notes and compile errors.
    bool reuse_verdicts = true;  ///< Files with a text that was marked before are not marked again.
    Isolation isolation;
    int jobs = 1;  ///< How many files of one submission are marked at once.
    /// Told before something slow that happens once, such as compiling the suites.
    std::function<void(const std::string&)> on_progress;
};

/// Marks submissions to one assignment. Its functions may be called from many threads at once.
/// A wrong submission is a result; Fault means a broken grader, and InputError a broken course.
class Grader {
public:
    /// Cheap: what the assignment needs is built, or found in the cache, when it is first used.
    Grader(Assignment assignment, GradingOptions options);
    ~Grader();

    const Assignment& assignment() const;
    const Setting& setting() const;
    const std::vector<PlannedTest>& tests() const;

    /// The staff's view of the result. With `part`, only that part is marked and reported.
    Result grade(const Submission& submission, const std::string& part = "") const;

    /// Throws unless the sandbox holds, a known loop is found and the solution gets full marks, with and
    /// without follow-through.
    void check_health() const;
    /// Throws BrokenCourse if follow-through would fail for a student, as with a mistyped signature.
    void check_follow_through() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// A digest of all that marking reads of a submission. It is Result::submission_hash.
std::string hash_of(const Submission& submission);

}  // namespace grader
