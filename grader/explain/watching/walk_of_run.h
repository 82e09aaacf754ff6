#pragma once

#include "model/compilation.h"
#include "model/watch.h"

namespace grader {

/// The steps that are worth showing, packed. Empty if there are none.
std::string walk_of_run(const Watched& watched, const std::string& test, const Texts& sources);

}  // namespace grader
