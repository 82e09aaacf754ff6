#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "pipeline/attempt.h"

namespace grader {

/// Tries failed questions again, with the solution's version of the failed questions that they build on.
class FollowThrough {
public:
    /// `first` has the first attempt at each file, and `questions` are all that are being marked.
    FollowThrough(const Context& context, const std::map<std::string, std::unique_ptr<Attempt>>& first,
                  const std::vector<const Question*>& questions)
        : context_(context), first_(first), questions_(questions) {}

    /// Replaces the question's result if a second try does better. Take the questions in the scheme's order.
    /// Returns what else that try found.
    Verdict reconsider(const Question& question, std::map<std::string, QuestionResult>& results);

private:
    const Attempt& attempt_with(const std::string& file, const std::vector<const Question*>& stand_ins);

    const Context& context_;
    const std::map<std::string, std::unique_ptr<Attempt>>& first_;
    const std::vector<const Question*>& questions_;
    std::map<std::pair<std::string, std::vector<const Question*>>, std::unique_ptr<Attempt>> builds_;
};

/// Throws BrokenCourse unless the solution, with a stand-in for each question that another builds on, earns
/// what it earns without.
void check_follow_through(const Context& context, const Submission& solution);

}  // namespace grader
