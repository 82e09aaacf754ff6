#pragma once

#include "toolchain/cache.h"
#include "toolchain/toolchain.h"

namespace grader {

/// What compiling one of the course's files reads, as the compiler itself lists it.
struct Inputs {
    std::vector<fs::path>
        own;  ///< All but the system's files and the harness. They may lie outside the course.
    std::vector<std::string> others;  ///< The rest, and the names of those that it could not find.
    std::string digest;  ///< Of those, by their paths within the course. It is the same on any machine.
    std::string system_digest;  ///< Of the rest, by their sizes and times.
};

/// `command` compiles one file in `folder`; a header that it cannot find is passed over. The list is cached
/// until a file on it changes, or `layout` does, which must name every file that could newly be found.
Inputs inputs_of(const Words& command, const fs::path& folder, const fs::path& course,
                 const std::string& layout, const Toolchain& tools, Cache& cache);

/// Of the files' texts, and their paths within the course.
std::string digest_of(const std::vector<fs::path>& files, const fs::path& course);

}  // namespace grader
