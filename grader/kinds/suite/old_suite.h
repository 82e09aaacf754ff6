#pragma once

#include <string>

#include "model/assignment.h"
#include "support/files.h"

namespace grader {

/// A file of a linked suite, as it is compiled. An #include that reaches a student's or a given file by a
/// path of the suite's old home, such as "../src/list.h", gets the path that the file has now. No line moves.
std::string text_of_suite(const Assignment& assignment, const fs::path& file);

}  // namespace grader
