#pragma once

#include "kinds/kit_needs.h"

namespace grader {

void add_own_tests_to_kit(const Question& question, Context& context, KitNeeds& needs);

}  // namespace grader
