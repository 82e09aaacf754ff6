#pragma once

#include <optional>

#include "compile/salvage/salvage.h"

namespace grader {

/// Whether a student who wrote `written` may have meant `wanted`.
bool is_close_name(const std::string& written, const std::string& wanted);

/// For a question that was not attempted: a review note, if a function with a close name would take its
/// calls.
std::optional<Note> near_miss(Workbench& bench, const Salvaged& salvaged, const Question& question);

}  // namespace grader
