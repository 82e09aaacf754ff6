#pragma once

#include "kinds/suite/framework.h"
#include "toolchain/toolchain.h"

namespace grader {

/// The arguments that have a suite's `main` run the test of this name, and as far as the framework's patterns
/// allow, none of the `others`.
Words command_for_test(Framework framework, const std::string& name, const Words& others);

}  // namespace grader
