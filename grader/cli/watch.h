#pragma once

#include <functional>

#include "model/submission.h"
#include "support/files.h"

namespace grader {

/// Calls `check` with what `take` gives, now and each time that changes, until Ctrl-C. Wrong input, such
/// as a file that is gone for the moment, is reported and waited out.
[[noreturn]] void watch(const fs::path& work, const std::function<Submission()>& take,
                        const std::function<void(const Submission&)>& check);

/// The rows and columns that are left for a report. Without a terminal, those of the usual one.
std::pair<std::size_t, std::size_t> room_while_watching();

}  // namespace grader
