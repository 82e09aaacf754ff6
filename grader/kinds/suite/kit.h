#pragma once

#include "kinds/kit_needs.h"
#include "kinds/suite/framework.h"

namespace grader {

void add_suite_to_kit(const Question& question, const std::vector<PlannedTest>& visible, Context& context,
                      KitNeeds& needs);

/// What the kit's own build needs for any tests in that framework.
void add_framework_to_kit(Framework framework, KitNeeds& needs);

}  // namespace grader
