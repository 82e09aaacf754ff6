#pragma once

#include <string>

#include "model/result.h"

namespace grader {

/// Its sentence, such as "Only the spaces and line breaks differ.", is true of the two texts as wholes.
OutputPattern pattern_of_difference(const std::string& expected, const std::string& got);

}  // namespace grader
