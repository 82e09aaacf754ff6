#pragma once

#include <functional>
#include <string>

#include "cohort/import/downloads/download.h"

namespace grader {

/// What stands before the student's id in the names of a class's repositories, in lower case, such as
/// "cs101-lists-". The download may say, or else the roster shows it through `is_known`. Empty if the names
/// are the ids. Throws InputError if the roster fits two readings equally well.
std::string prefix_of_folders(const Download& download,
                              const std::function<bool(const std::string&)>& is_known);

}  // namespace grader
