#pragma once

#include "explain/watching/watched_test.h"

// What the watcher noticed along the way, in words.

namespace grader {

/// A mistake that the run shows beyond doubt.
std::optional<Explanation> cause_from_signs(const WatchedTest& test);

/// What happened, and may have been meant.
std::vector<std::optional<Explanation>> facts_from_signs(const WatchedTest& test);

}  // namespace grader
