#include "toolchain/libraries.h"

#include <fmt/format.h>

namespace grader {

std::string lack_of_library(const std::string& name) {
    if (fs::exists(tool_layout().linked_library(name))) return "";
    return fmt::format("the library {0}, which this machine lacks; install the package that has lib{0}.so",
                       name);
}

Words library_search_flags() {
    Words flags;
    if (tool_layout().sysroot.empty()) return flags;
    for (const fs::path& folder : tool_layout().machines_headers) flags = flags + Words{"-idirafter", folder};
    return flags;
}

Words library_link_flags(const Words& names) {
    Words flags;
    for (const std::string& name : names) {
        const fs::path library = tool_layout().linked_library(name);
        flags = flags + Words{"-L", library.parent_path(), "-rpath", library.parent_path(), library};
    }
    return flags;
}

bool fit_in_library(const Words& objects, const Toolchain& tools) {
    const ScratchFolder folder;
    const Words whole = Words{"--whole-archive"} + objects + Words{"--no-whole-archive"};
    if (run({.command = tools.link_library(whole, "trial.so"), .folder = folder.path()}, ample_budget)
            .succeeded())
        return true;
    // The objects are to blame only if the linker can do the same job without them.
    build_trusted(tools.link_library({}, "trial.so"), folder.path(), {});
    return false;
}

}  // namespace grader
