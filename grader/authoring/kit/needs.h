#pragma once

#include "kinds/kit_needs.h"

namespace grader {

/// All that a kit needs to run the `visible` tests, which have their criteria. It may run the solution.
KitNeeds needs_of_kit(Context& context, const std::vector<PlannedTest>& visible);

}  // namespace grader
