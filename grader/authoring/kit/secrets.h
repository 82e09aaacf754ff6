#pragma once

#include "authoring/kit/kit.h"

namespace grader {

/// Whether the file lies, by its path or by where a link leads, among a course's solutions, hidden tests,
/// known-wrong submissions or planted bugs.
bool is_secret(const fs::path& file, const Assignment& assignment);

/// A copy of a test framework, which is nobody's secret.
bool is_vendored_framework(const fs::path& file);

/// Throws InputError, naming the file, if a kit for students would give something away: a copy of a
/// solution or of a hidden suite, or a hidden test's name.
void refuse_secrets(const Kit& kit, const Assignment& assignment);

}  // namespace grader
