#pragma once

#include "kinds/kind.h"

namespace grader {

/// It has no way to run yet.
Build build_program(Context& context, const TargetWork& work);

bool is_perl(const std::string& file);

}  // namespace grader
