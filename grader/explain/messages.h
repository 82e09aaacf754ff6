#pragma once

#include "model/compilation.h"
#include "model/result.h"
#include "support/files.h"

namespace grader {

/// From the first entry of the catalogue that fits. An error of the grader's own finding has an `id` of its
/// own.
std::optional<Explanation> explanation_of_error(const std::string& id, const Facts& facts);

/// A diagnostic as a student should see it: at the innermost place that is their own, or else in `file`.
CompileError student_view_of(const Diagnostic& error, const std::string& file);

/// A tool's message without mangled names or the library's insides, and without the folder in which the work
/// was built and the one beneath that, so that the same work always reads the same.
std::string plainly(const std::string& message, const fs::path& workbench);

}  // namespace grader
