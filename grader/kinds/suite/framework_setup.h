#pragma once

#include "kinds/context.h"
#include "kinds/suite/framework.h"

namespace grader {

/// Among a set-up's flags where Catch2 2 stands in for Catch2 3, which is not installed.
inline constexpr const char* as_catch_3 = "-DGRADER_AS_CATCH_3";

/// Works out, from what the compiler reads for the `suites`, which version they use and where it is.
FrameworkSetup set_up_framework(Framework framework, const std::vector<Inputs>& suites, Context& context);

/// A file of tests as it is compiled: it leaves the framework's own code to the worker if it can. No line
/// moves.
std::string with_framework_apart(const fs::path& file, const std::string& text,
                                 const FrameworkSetup& framework);

/// The set-up for a recipe of such files, one of which may have to carry the framework.
FrameworkSetup framework_for(const Recipe& recipe, FrameworkSetup framework);

/// What a plain build needs in order to run the tests.
PlainLink plain_link_with(const FrameworkSetup& framework, Context& context);

/// A worker that has the framework in it.
Host host_with(const FrameworkSetup& framework, Context& context);

}  // namespace grader
