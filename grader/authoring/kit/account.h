#pragma once

#include "authoring/kit/kit.h"

namespace grader {

/// For the author to check before handing it out: what the kit has of the course, and what was left out.
std::string account_of(const StudentsKit& kit);

}  // namespace grader
