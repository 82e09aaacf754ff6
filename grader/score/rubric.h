#pragma once

#include "model/class_summary.h"

namespace grader {

/// Applies the standing decisions about rubrics' items. One that the scheme has itself changed since is
/// passed over, as the scheme then has the later word.
GradebookLayout with_rubric_changes(GradebookLayout layout, const std::vector<Decision>& changes);

/// An item that is no longer in the rubric is left out. The marks never fall below 0.
Judgement judgement_of(const CriterionLayout& criterion, const Decision& adjustment);

/// "Ann: area given 0 (a loop); Bo: area reviewed"
std::string who_said_what(const std::vector<const Decision*>& decisions);

}  // namespace grader
