#pragma once

#include "kinds/context.h"
#include "kinds/suite/framework.h"

namespace grader {

/// Works out, from what the compiler reads for the `suites`, which version they use and where it is.
FrameworkSetup set_up_framework(Framework framework, const std::vector<Inputs>& suites, Context& context);

/// A worker that has the framework in it.
Host host_with(const FrameworkSetup& framework, Context& context);

}  // namespace grader
