#pragma once

#include "compile/salvage/salvage.h"
#include "toolchain/tidy_checks.h"

namespace grader {

/// What clang-tidy made of a target.
struct Tidied {
    std::vector<Finding> findings;      ///< In the student's own files, in order, each once.
    std::optional<CompileError> error;  ///< Set if some code could not be judged.
    bool is_in_doubt = false;           ///< The error is clang-tidy's own: the compiler does not find it.
    Effort effort;
};

/// Runs the checks on the student's files as salvage left them, and so with the standard headers that the
/// build lent them. It passes over what was taken out.
Tidied tidy_salvaged(CourseBuilds& builds, const Isolation& isolation, const Salvaged& salvaged,
                     const TidySelection& selection);

/// The same for files that have not been built, all of which must compile.
Tidied tidy_whole(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
                  const TidySelection& selection);

}  // namespace grader
