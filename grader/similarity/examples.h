#pragma once

#include <string>
#include <vector>

namespace grader {

/// The code in a handout's Markdown: each block, and then all the code within sentences as one text.
std::vector<std::string> examples_in(const std::string& markdown);

}  // namespace grader
