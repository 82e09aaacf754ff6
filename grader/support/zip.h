#pragma once

#include <string>
#include <vector>

namespace grader {

/// A file that is yet to be written, into a zip or a folder.
struct PackedFile {
    std::string path;  ///< Relative, in UTF-8.
    std::string bytes;
    bool executable = false;
};

/// The bytes of a zip of these files. The same files always give the same zip. Throws Fault.
std::string zipped(const std::vector<PackedFile>& files);

}  // namespace grader
