#pragma once

#include "pipeline/groups.h"
#include "pipeline/marking.h"
#include "pipeline/remembering.h"

namespace grader {

/// Builds and runs a group, and tries a question again where follow-through calls for it.
Observations observe(const Marking& marking, const Submission& submission, const Group& group, Reuse reuse);

}  // namespace grader
