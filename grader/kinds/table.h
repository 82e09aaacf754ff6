#pragma once

#include "model/assignment.h"

namespace grader {

using Kinds = std::vector<const Kind*>;

/// The first is the default.
const Kinds& all_kinds();

/// Reads and validates tests/ID/marks.toml. Throws InputError, with the file and line at fault.
Assignment load_assignment(const Course& course, const std::string& id, const Kinds& kinds = all_kinds());

}  // namespace grader
