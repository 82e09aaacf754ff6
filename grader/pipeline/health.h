#pragma once

#include "kinds/context.h"

// Each throws if the marks could not be trusted: Fault for the grader, and InputError for the course.

namespace grader {

/// Where any rule is on, compiles a known loop, and expects the rules to find it. A pass is remembered until
/// a part of the grader is replaced.
void check_rules_work(Context& context);

/// Refuses a scheme with a rule that carries marks and is idle, as one that lists a misspelt name is.
void refuse_idle_rules(Context& context);

/// Tries to read the marking scheme from inside the sandbox, and expects to fail.
void check_sandbox_holds(Context& context);

}  // namespace grader
