#pragma once

#include "compile/salvage/salvage.h"
#include "compile/tidy/pass.h"

namespace grader {

// clang-tidy first reads the student's files by themselves. If they have a template, or code that the
// preprocessor left out, it then reads each unit that is built, since only there is that code seen as it
// runs.

/// Runs the checks on the student's files as salvage left them, and so with the standard headers that the
/// build lent them. It passes over what was taken out.
Tidied tidy_salvaged(CourseBuilds& builds, const Isolation& isolation, const Salvaged& salvaged,
                     const TidySelection& selection);

/// The same for files that have not been built, all of which must compile.
Tidied tidy_whole(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
                  const TidySelection& selection);

}  // namespace grader
