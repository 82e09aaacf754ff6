#pragma once

#include "analysis/rules/rules.h"

// Who pays for an #include. It is in no function, so nothing reaches it: it belongs to the translation unit.

namespace grader {

/// All of the unit's, unless the question is absent from it.
std::vector<Finding> inclusion_findings(const Answer& answer, const Unit& unit);

/// The same as notes, if every question is absent.
std::vector<Finding> unclaimed_inclusion_findings(const Unit& unit);

}  // namespace grader
