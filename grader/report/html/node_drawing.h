#pragma once

#include "report/walk_steps.h"

namespace grader {

/// The step's nodes as SVG, one under another, with the variables that point to them on the left and their
/// own pointers on the right. Empty if it has none.
std::string node_drawing(const ShownStep& shown);

}  // namespace grader
