#pragma once

#include "support/files.h"

namespace grader {

/// The symbols that an object, or a library made by our linker, needs from elsewhere.
std::vector<std::string> undefined_symbols(const fs::path& built);

/// False only if the object needs nothing from GCC's library of arithmetic and the like, which takes the
/// linker a third of its time to read.
bool may_need_libgcc(const fs::path& object);

}  // namespace grader
