#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"

namespace grader {

/// Where the compiler and all that goes with it lie on this machine. It is the only code that knows. A part
/// that is missing has the path at which it was expected.
struct ToolLayout {
    enum class Origin : std::uint8_t {
        system,       ///< A distribution's packages.
        environment,  ///< A conda environment, which has its own headers and libraries.
        bundle,       ///< The same, pruned, beside the grader.
    };

    Origin origin = Origin::system;
    fs::path root;  ///< LLVM's prefix.
    fs::path compiler;
    fs::path tidy;
    fs::path clang_library;
    fs::path sanitizers;  ///< The folder of their run-time libraries.
    fs::path linker;
    fs::path symbolizer;
    fs::path perl;
    fs::path bubblewrap;
    fs::path gcc;               ///< Its compiler proper, for a second opinion.
    fs::path gcc_folder;        ///< Of the libstdc++ that the compiler uses.
    fs::path standard_headers;  ///< Its headers.
    fs::path sysroot;           ///< Empty for the system's own, as is the next.
    fs::path time_zones;
    std::vector<fs::path> header_folders;
    std::vector<fs::path> library_folders;
    std::vector<fs::path> machines_headers;  ///< Those of the distribution, whatever the origin.
    std::vector<fs::path> machines_libraries;
    bool has_apt = false;
    std::vector<fs::path> readable;  ///< All that a confined compiler or linker may read of the machine.

    fs::path header(const std::string& name) const;
    bool has_header(const std::string& name) const;
    /// libNAME.a, or else libNAME.so.
    fs::path library(const std::string& name) const;

    /// What -lNAME finds, among the toolchain's libraries and then the machine's.
    fs::path linked_library(const std::string& name) const;
    /// "the bundle", "a conda environment" or "the system's packages".
    std::string_view origin_name() const;
    /// What to do about a missing part, which is `what` to people and `package` to Debian. In that name,
    /// VERSION stands for LLVM's.
    std::string remedy(std::string_view what, std::string_view package) const;
};

/// From $GRADER_LLVM_ROOT, or else the bundle's toolchain/, or else the LLVM that the grader was built with.
const ToolLayout& tool_layout();

/// The layout of the LLVM in `root`, on a machine whose own files lie below `system`.
ToolLayout layout_of_tools(const fs::path& root, const fs::path& system = "/");

}  // namespace grader
