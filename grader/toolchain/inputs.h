#pragma once

#include <unordered_map>

#include "toolchain/cache.h"
#include "toolchain/toolchain.h"

namespace grader {

/// What compiling one of the course's files reads, as the compiler itself lists it.
struct Inputs {
    std::vector<fs::path>
        own;  ///< All but the system's files and the harness. They may lie outside the course.
    std::vector<std::string> others;  ///< The rest, and the names of those that it could not find.
    std::vector<fs::path> missing;    ///< Those names alone.
    std::string
        digest;  ///< Of its own files, by their paths within the course. It is the same on any machine.
    std::string system_digest;  ///< Of the rest, by their sizes and times.
};

/// Finds the inputs of a course's files, all at one moment: a system header that many share is looked at
/// once.
class InputsReader {
public:
    /// `layout` must name every file that could newly be found. The other arguments must outlive the reader.
    InputsReader(const fs::path& course, std::string layout, const Toolchain& tools, Cache& cache)
        : course_(course), layout_(std::move(layout)), tools_(tools), cache_(cache) {}

    /// `command` compiles one file in `folder`; a header that it cannot find is passed over. The list is
    /// cached until a file on it changes, or the layout does.
    Inputs inputs_of(const Words& command, const fs::path& folder);

private:
    Inputs as_they_are_now(const std::vector<std::string>& files);

    const fs::path& course_;
    std::string layout_;
    const Toolchain& tools_;
    Cache& cache_;
    std::unordered_map<std::string, std::string> identities_;  ///< Of the system's files.
};

/// Of the files' texts, and their paths within the course.
std::string digest_of(const std::vector<fs::path>& files, const fs::path& course);

}  // namespace grader
