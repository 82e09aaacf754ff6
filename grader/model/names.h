#pragma once

#include <optional>
#include <string_view>

#include "model/result.h"

// The spellings of enumerations in marks.toml and in results.

namespace grader {

std::string_view name_of(Status status);
std::string_view name_of(Effect effect);
std::optional<Status> status_named(std::string_view name);
std::optional<Effect> effect_named(std::string_view name);

/// For people: "does not compile".
std::string_view phrase_for(Status status);

}  // namespace grader
