#pragma once

#include "model/result.h"

namespace grader {

/// The result as that audience may see it. Every format draws from this, so none can leak by itself.
/// A student sees only the status of a hidden test, nothing that came out of a follow-through run, and no
/// name of a planted bug.
Result for_audience(Result result, Audience audience);

}  // namespace grader
