#pragma once

#include "toolchain/toolchain.h"

// The compiled code that an assignment links. A toolchain with a sysroot of its own still takes the system's
// libraries from the machine.

namespace grader {

/// Empty if it is installed. Otherwise it names the library and the remedy, worded to follow "needs".
std::string lack_of_library(const std::string& name);
/// For a compile that includes their headers.
Words library_search_flags();
/// For the linker itself.
Words library_link_flags(const Words& names);

/// Whether these objects and archives can be part of a library that a worker loads, as they can with -fPIC.
bool fit_in_library(const Words& objects, const Toolchain& tools);

}  // namespace grader
