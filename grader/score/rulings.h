#pragma once

#include <map>
#include <string>
#include <vector>

#include "score/work_survey.h"

namespace grader {

/// Sorts one student's standing adjustments into those that are in force, and those that ask for a review: a
/// note, one that has lapsed, one whose mark has moved under it, or two that clash.
class Rulings {
public:
    /// The arguments must outlive it.
    Rulings(const GradebookLayout& layout, const WorkSurvey& survey, const std::vector<Decision>& standing);

    /// Null if there is none. While two clash, the later is in force.
    const Decision* on(const std::string& subject) const;
    /// Whether someone who has decided the subject saw what has this digest.
    bool has_seen(const std::string& subject, const std::string& digest) const;

    /// Adds those in force to the score's decisions, and the rest to its reviews.
    void account_for_all(StudentScore& score) const;

private:
    /// Empty if the adjustment is about the work and the scheme as they are now.
    std::string why_lapsed(const Decision& adjustment) const;
    /// Empty unless markers disagree about the subject, or about an item that it was given.
    std::string clash_about(const Decision& in_force) const;
    /// Whether the tests now give its subject another mark than its marker saw.
    bool has_mark_moved(const Decision& in_force) const;

    const GradebookLayout& layout_;
    const WorkSurvey& survey_;
    std::vector<const Decision*> adjustments_;
    std::map<std::string, std::vector<const Decision*>> applicable_;  ///< By subject, the oldest first.
};

}  // namespace grader
