#pragma once

#include <string>

#include "model/assignment.h"

namespace grader {

/// An assignment's rules as lines of a .clang-tidy. Both are empty if it has none.
struct TidySettings {
    std::string checks;   ///< Items of the list `Checks`.
    std::string options;  ///< Entries of the map `CheckOptions`.
};

TidySettings tidy_settings(const Assignment& assignment);

}  // namespace grader
