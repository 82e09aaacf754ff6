#pragma once

#include "compile/course_builds.h"
#include "course/cases.h"

// The course's own programs and libraries that judge work, other than suites. Each is built once, and throws
// BrokenCourse if it does not build.

namespace grader {

/// A checker in C++, as a file or a folder, is compiled. A script is given to its interpreter.
Words checker_command(CourseBuilds& builds, const Question& question);

/// A library of the subject's sources among these files, with the given sources. `origin` is what to blame.
/// The `second` build behaves as the first does, but has other bytes at other addresses.
fs::path subject_library(CourseBuilds& builds, const Question& question, const FolderContents& files,
                         const fs::path& origin, bool second = false);

}  // namespace grader
