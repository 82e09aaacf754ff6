#pragma once

#include <string>
#include <vector>

#include "cohort/store/record.h"

namespace grader {

/// A reason for a person to look at one part of a student's work, before any adjustment.
struct Concern {
    std::string message;
    /// An adjustment to any of these answers it. With none, only one to the whole part does.
    std::vector<std::string> questions;
};

std::vector<Concern> concerns_about(const HandIn& hand_in, const PartOutline& part);

/// Whether the stored result has a mark for the work as it is now, under the scheme as it is now.
bool has_usable_result(const HandIn& hand_in, const PartOutline& part);

}  // namespace grader
