#pragma once

#include "pipeline/context.h"

// Each throws Fault if the grader cannot be trusted to mark.

namespace grader {

/// Compiles a known loop, and expects the rules to find it. A pass is remembered until a part is replaced.
void check_rules_work(Context& context);

/// Tries to read the marking scheme from inside the sandbox, and expects to fail.
void check_sandbox_holds(Context& context);

}  // namespace grader
