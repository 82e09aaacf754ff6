#pragma once

#include <map>
#include <set>

#include "kinds/context.h"

namespace grader {

/// The files of the course that the compiler reads, by the source that it reads them for. Those of the
/// starter and the solution are left out.
using IncludedFiles = std::map<fs::path, std::set<fs::path>>;

/// For the sources that students build and marking does not: the starter's, and the benchmark.
IncludedFiles included_by_drivers(Context& context);

}  // namespace grader
