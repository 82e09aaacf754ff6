#pragma once

#include "model/result.h"

namespace grader {

/// Asks for no review of a doubt that could only take marks from questions that have none. While anything
/// else could give them marks, every review stands.
void drop_idle_reviews(Result& result);

}  // namespace grader
