#pragma once

#include "model/result.h"

namespace grader {

/// The result as that audience may see it. Every format draws from this, so none can leak by itself.
/// Of all that is marked `hidden`, a student learns only the status: that a test failed, that marks are lost
/// or that a person is asked. They see nothing that came out of a follow-through run, and no name of a
/// planted bug.
Result for_audience(Result result, Audience audience);

/// The result with nothing marked as hidden, for a term that reveals its hidden tests.
Result with_hidden_revealed(Result result);

}  // namespace grader
