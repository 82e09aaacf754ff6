#pragma once

#include "score/criteria.h"

namespace grader {

/// What some observations are worth.
struct Score {
    std::vector<QuestionResult> questions;  ///< Those that were observed, in the scheme's order.
    std::vector<Note> notes;

    /// The question must be among them.
    const QuestionResult& of(const std::string& question) const;
};

/// A question that was tried twice keeps the better try.
Score score(const Assignment& assignment, const Observations& seen);

/// The questions that the solution should stand in for in a second try at `question`: those that it builds
/// on, if they lost marks and so did its own `first` try. None if a second try is not called for.
std::vector<std::string> stand_ins_for(const Assignment& assignment, const QuestionFacts& first,
                                       const Score& so_far);

}  // namespace grader
