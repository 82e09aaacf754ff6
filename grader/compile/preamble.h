#pragma once

#include "toolchain/toolchain.h"

namespace grader {

/// The harness needs this much, so an adapter is compiled with it if the assignment asks for less.
inline constexpr int adapter_standard = 2017;

/// What it takes to build against one copy of a test framework. All of it is empty for code that uses none.
struct FrameworkSetup {
    Words flags;      ///< For all that includes it.
    fs::path header;  ///< Stands in front of each of the suite's files.
    Words sources;    ///< The driver, and any part of the framework that is not built yet.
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
