#pragma once

#include "cli/shared_options.h"
#include "cohort/import/downloads/download.h"

namespace grader {

// What the commands that mark a class share.

/// The assignment named; or else the one whose files the class has handed in.
Assignment assignment_to_mark(const CourseOptions& options, const Download& download);

/// Shows on standard error how many of the class are done.
std::function<void(std::size_t done, std::size_t count)> progress_bar();

}  // namespace grader
