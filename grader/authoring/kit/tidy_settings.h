#pragma once

#include <string>

#include "model/assignment.h"

namespace grader {

/// An assignment's rules, and the checks that carry marks, as lines of a .clang-tidy.
struct TidySettings {
    std::string checks;   ///< The rules, as the first items of the list `Checks`. Empty if there is none.
    std::string options;  ///< Its last items, and then the keys `ExtraArgs` and `CheckOptions`.
};

/// Throws InputError if a check does not exist.
TidySettings tidy_settings(const Assignment& assignment);

}  // namespace grader
