#pragma once

#include "kinds/suite/framework.h"
#include "toolchain/toolchain.h"

namespace grader {

/// The arguments that have a suite's `main` run the test of this name, and as far as the framework's patterns
/// allow, none of the `others`.
Words command_for_test(Framework framework, const std::string& name, const Words& others);

/// Those that have it run all these tests in one process, in the framework's own order.
Words command_for_tests(Framework framework, const Words& names);

}  // namespace grader
