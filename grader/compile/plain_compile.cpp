#include "compile/plain_compile.h"

#include "support/errors.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {

bool is_cpp(const std::string& file) { return !file.ends_with(".pl"); }

Finished compile_plainly(const fs::path& folder, const std::string& file,
                         const std::vector<std::string>& flags) {
    static const Toolchain tools = Toolchain::find();
    const Words start = tools.plain_compile() + Words{"-fsyntax-only", "-ferror-limit=3",
                                                      "-Wno-error=implicit-function-declaration", "-xc++"};
    Finished finished = run({.command = start + flags + Words{"./" + file}, .folder = folder}, ample_budget);
    const bool has_run = finished.succeeded() || finished.exit.code == 1;
    if (!has_run) {
        throw Fault("the compiler failed on {} with {}:\n{}", file, finished.exit.text(),
                    clipped(finished.errors, 1500));
    }
    return finished;
}

}  // namespace grader
