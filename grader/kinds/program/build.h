#pragma once

#include "kinds/kind.h"

namespace grader {

/// The given sources that are other questions' drivers, and so no part of this one's program.
Words other_drivers(const Assignment& assignment, const Question& question);
void drop_other_drivers(const Assignment& assignment, Recipe& recipe);

/// It has no way to run yet.
Build build_program(Context& context, const TargetWork& work);

bool is_perl(const std::string& file);

}  // namespace grader
