#pragma once

#include "model/class_summary.h"
#include "report/html/view.h"

namespace grader {

/// The mean and median of the totals, and how many have full marks.
View totals_view(const ClassSummary& summary);

/// At most 21 bars, a whole number of marks wide.
View histogram_view(const ClassSummary& summary);

/// Each question's mean mark.
View questions_view(const ClassSummary& summary);

/// `part` of `whole`, in whole per cent. Only all of it is 100, and only none of it is 0.
int percentage(double part, double whole);

/// Each test once, the most failed first.
View tests_view(const ClassSummary& summary);

}  // namespace grader
