#include "support/installation.h"

#include "support/text.h"

namespace grader {
namespace {

fs::path prefix() { return own_program().parent_path().parent_path(); }

}  // namespace

fs::path own_program() { return fs::read_symlink("/proc/self/exe"); }

fs::path library_folder() { return prefix() / "lib" / "grader"; }

fs::path share_folder() { return prefix() / "share" / "grader"; }

fs::path bundled_tools_folder() { return library_folder() / "toolchain"; }

std::string grader_build() {
    static const std::string build = trimmed(read_file(share_folder() / "build-id"));
    return build;
}

}  // namespace grader
