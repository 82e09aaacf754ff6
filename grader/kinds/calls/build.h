#pragma once

#include "kinds/kind.h"

namespace grader {

/// Builds a header with the calls of the target's questions. It has no way to run yet.
Build build_calls(Context& context, const TargetWork& work);

}  // namespace grader
