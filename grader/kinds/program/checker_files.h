#pragma once

#include <vector>

#include "kinds/context.h"

namespace grader {

/// What the question's checker needs besides the code that a compiler reads: the data in its folder, or if it
/// is a script, itself and all that it opens to judge the visible cases. Throws InputError if it cannot judge
/// them with what students may have.
std::vector<fs::path> data_of_checker(Context& context, const Question& question);

}  // namespace grader
