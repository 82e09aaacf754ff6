#pragma once

#include <string>
#include <string_view>

#include "model/assignment.h"

namespace grader {

/// Whether the starter has this file, and `text` is the same as it but for line ends.
bool is_untouched(const Assignment& assignment, const std::string& file, std::string_view text);

}  // namespace grader
