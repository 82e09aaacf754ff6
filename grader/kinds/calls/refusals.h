#pragma once

#include <optional>

#include "compile/salvage/salvage.h"

namespace grader {

/// The student's declarations of a question that survived salvage.
std::vector<Location> declarations_of(const Question& question, const Salvaged& salvaged);

/// Why a call cannot be made in what was salvaged, if it cannot: its question is absent or a stub, or the
/// call, or something that it reaches, does not compile.
std::optional<Refusal> refusal_of(const Call& call, const Question& question, const Salvaged& salvaged);

}  // namespace grader
