#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <string>

#include "sandbox/process.h"
#include "support/files.h"
#include "toolchain/layout/layout.h"

namespace grader {

/// Runs scripts as a user would, in a scratch folder. $SOURCE is the project, $BUILD its build folder, $LLVM
/// the prefix of its Clang, and $GXX its g++.
class ShellTest : public testing::Test {
protected:
    /// The script stops at its first failing command. `folder` is within the scratch folder.
    Finished sh(const std::string& script, const std::string& folder = "") const {
        const char* const cache = std::getenv("XDG_CACHE_HOME");
        const char* const path = std::getenv("PATH");
        const ToolLayout& tools = tool_layout();
        const std::string gxx =
            tools.sysroot.empty()
                ? "g++"
                : (tools.root / "bin" / tools.sysroot.parent_path().filename()).string() + "-g++";
        return run(
            {.command = {"/bin/bash", "-euo", "pipefail", "-c", "PATH=$SEARCH; " + script},
             .environment = {std::string("SOURCE=") + SOURCE_DIR, std::string("BUILD=") + BINARY_DIR,
                             "HOME=" + here().string(), "LLVM=" + tools.root.string(), "GXX=" + gxx,
                             "CXX=" + gxx,
                             "CMAKE_PREFIX_PATH=" + (tools.sysroot.empty() ? "" : tools.root.string()),
                             "SEARCH=" + programs_.string() + ":" + (path == nullptr ? "/usr/bin" : path),
                             std::string("XDG_CACHE_HOME=") +
                                 (cache == nullptr ? BINARY_DIR "/test-cache" : cache)},
             .folder = here() / folder},
            ample_budget);
    }

    /// What a script prints. It must succeed.
    std::string output_of(const std::string& script, const std::string& folder = "") const {
        const Finished finished = sh(script, folder);
        EXPECT_TRUE(finished.succeeded()) << script << "\n" << finished.output << finished.errors;
        return finished.output;
    }

    /// What a script says as it refuses its input. It must exit with 2, and print no result.
    std::string refusal_of(const std::string& script) const {
        const Finished finished = sh(script);
        EXPECT_EQ(finished.exit.code, 2) << script << "\n" << finished.errors;
        EXPECT_EQ(finished.output, "");
        return finished.errors;
    }

    const fs::path& here() const { return scratch_.path(); }

    /// Searched before the system's programs.
    fs::path programs_ = BINARY_DIR "/bin";

private:
    ScratchFolder scratch_;
};

}  // namespace grader
