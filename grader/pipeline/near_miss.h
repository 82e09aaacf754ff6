#pragma once

#include <optional>

#include "pipeline/attempt.h"

namespace grader {

/// Whether a student who wrote `written` may have meant `wanted`.
bool is_close_name(const std::string& written, const std::string& wanted);

/// For a question that was not attempted: a review note, if a function with a close name would take its
/// calls.
std::optional<Note> near_miss(const Context& context, const Attempt& attempt, const Question& question);

}  // namespace grader
