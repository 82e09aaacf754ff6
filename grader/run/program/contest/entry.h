#pragma once

#include "run/runner.h"

namespace grader {

bool is_perl(const std::string& file);

/// An entry's size and language, for the leaderboard.
ContestEntry measure_entry(const Toolchain& tools, const std::string& file, const std::string& text);

/// Runs an entry in either language on its cases.
TestOutcomes run_entry(const Runner& runner, const Host& host);

}  // namespace grader
