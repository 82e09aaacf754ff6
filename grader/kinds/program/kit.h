#pragma once

#include "kinds/kit_needs.h"

namespace grader {

void add_program_to_kit(const Question& question, const std::vector<PlannedTest>& visible, Context& context,
                        KitNeeds& needs);

}  // namespace grader
