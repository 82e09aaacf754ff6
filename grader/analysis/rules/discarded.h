#pragma once

#include "analysis/rules/rules.h"

namespace grader {

/// Whether the value of an expression makes no difference: it is dropped at once, kept in a local variable
/// that nothing reads, or returned to callers that all discard it.
bool is_discarded(const Site& site, const Unit& unit);

}  // namespace grader
