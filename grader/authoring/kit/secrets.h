#pragma once

#include "authoring/kit/kit.h"
#include "kinds/kit_needs.h"

namespace grader {

/// Throws InputError, naming the file, if a kit for students would give something away: a copy of a
/// solution or of a hidden suite, or a hidden test's name.
void refuse_secrets(Kit kit, const KitNeeds& needs, const Assignment& assignment);

}  // namespace grader
