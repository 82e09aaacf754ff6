#pragma once

#include "authoring/kit/kit.h"

namespace grader {

/// Throws InputError, naming the file, if a kit for students would give something away: a copy of a
/// solution or of a hidden suite, or a hidden test's name.
void refuse_secrets(const Kit& kit, const Assignment& assignment);

}  // namespace grader
