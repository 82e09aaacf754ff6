#pragma once

#include <vector>

namespace grader {

/// The numbers of the student's functions that have tripped their wires since the last take.
std::vector<int> take_entered_functions();

}  // namespace grader
