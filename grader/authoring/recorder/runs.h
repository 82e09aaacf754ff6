#pragma once

#include "authoring/recorder/calls.h"

// Stand-ins for the build's programs, and for the tools that run and judge them. Each returns its exit code.

namespace grader {

/// It prints a line by which a diff of its output can tell which run that was.
int record_run(BuildStep::Kind kind, const Arguments& arguments);

/// It tells the command of its limit, and then has the real one run that.
int stand_in_for_timeout(Arguments arguments);

/// For cmp too. It finds no difference.
int stand_in_for_diff(const Arguments& arguments);

}  // namespace grader
