#pragma once

#include "kinds/kind.h"

namespace grader {

/// Builds a header with the calls of the target's questions. It has no way to run yet.
Build build_calls(Context& context, const TargetWork& work);

Built build_calls_plainly(Context& context, const Build& usual, PlainWay way);

}  // namespace grader
