#pragma once

#include "toolchain/toolchain.h"

namespace grader {

/// The harness needs this much, so an adapter is compiled with it if the assignment asks for less.
inline constexpr int adapter_standard = 2017;

/// The standard ones, as in "vector".
const Words& headers_in_prelude();

/// What it takes to build against one copy of a test framework. All of it is empty for code that uses none.
struct FrameworkSetup {
    Words flags;  ///< For all that includes it.
    Words sanitizer_flags;
    fs::path header;     ///< Stands in front of each of the suite's files, unless the prelude does not.
    int least_year = 0;  ///< Of the standard, if it refuses the assignment's.
    /// A suite's own `main` compiles only together with all the framework's code, as with Catch before
    /// version 3.
    bool needs_carrier = false;
    /// The file of the suite that has the framework's own code in it, if one does. There is no `header` then.
    std::string carrier;
    Words sources;  ///< The driver, and any part of the framework that is not built yet.
    Words libraries;
    std::vector<fs::path> readable;
    std::string digest;  ///< Of all that.
};

/// All that stands in front of a unit: flags, and headers that are precompiled with them.
struct Preamble {
    Words flags;
    FrameworkSetup framework;
};

}  // namespace grader
