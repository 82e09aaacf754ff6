#pragma once

#include <string>

#include "course/term.h"
#include "model/assignment.h"

namespace grader {

/// Markdown for a handout: when each part is due, and what lateness costs.
/// Throws InputError unless the term has a deadline for every part.
std::string dates_for_handout(const Term& term, const Assignment& assignment);

}  // namespace grader
