#pragma once

#include "kinds/kit_needs.h"
#include "pipeline/marking.h"

namespace grader {

/// Adds the files of visible/ that the tests need in their folder. It adds them all, and says so, unless the
/// solution can show that fewer will do.
void add_data_of_tests(const Marking& marking, KitNeeds& needs);

}  // namespace grader
