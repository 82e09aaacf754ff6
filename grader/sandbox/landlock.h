#pragma once

#include "sandbox/policy.h"
#include "support/descriptor.h"

namespace grader {

/// The kernel's Landlock ABI version, or 0 if it has none.
int landlock_version();

/// A ruleset that denies every use of every file but those that the policy lists.
Descriptor landlock_ruleset(const Policy& policy);

/// For good. It makes one system call, and sets errno if that fails.
bool enter_landlock(const Descriptor& ruleset);

}  // namespace grader
