#pragma once

#include <string>
#include <vector>

#include "sandbox/process.h"

namespace grader {

/// False for a program in another language.
bool is_cpp(const std::string& file);

/// Checks one of the course's own files as a plain compiler would, with none of the grader's leniency.
/// It runs in `folder`, and writes nothing. The file is C++ unless the flags say otherwise.
Finished compile_plainly(const fs::path& folder, const std::string& file,
                         const std::vector<std::string>& flags);

}  // namespace grader
