#pragma once

#include <map>
#include <set>

#include "compile/course_builds.h"

namespace grader {

/// The files of the course that the compiler reads, by the source that it reads them for, which is among
/// them. Those of the starter and the solution are left out.
using IncludedFiles = std::map<fs::path, std::set<fs::path>>;

/// For the suites, the calls files, the checkers, the starter's sources and the benchmark. The hidden suites
/// count only if `builds` has them.
IncludedFiles included_files(CourseBuilds& builds);

}  // namespace grader
