#pragma once

#include "support/files.h"

namespace grader {

/// The symbols that a library made by our linker needs from elsewhere.
std::vector<std::string> undefined_symbols(const fs::path& library);

}  // namespace grader
