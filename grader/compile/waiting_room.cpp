#include "compile/waiting_room.h"

#include <fmt/format.h>

#include <fcntl.h>

#include "model/compilation.h"

namespace grader {
namespace {

/// Clang reads each part of a precompiled header only when it is first used. The prelude's warm-up, under a
/// new name, has the common parts read once for all the children, and instantiates no more of the library.
constexpr const char* input_text = R"(#define warm_up warm_up_again
#include "{}"
#undef warm_up
#pragma {}
#include "adapter.cpp"
)";

}  // namespace

Launch WaitingRoom::launch_of(const Words& command, const fs::path& prelude) {
    constexpr const char* input = "../adapter/waiting.cpp";
    const std::scoped_lock lock(mutex_);
    if (!folder_) folder_.emplace();
    const fs::path start = folder_->path() / "output";
    if (!input_.is_open()) {
        fs::create_directory(start);
        write_file((start / input).lexically_normal(),
                   fmt::format(input_text, prelude.string(), fork_pragma));
        input_ = Descriptor(open((start / input).c_str(), O_RDONLY | O_CLOEXEC));
    }
    // Clang forgets a folder of headers that is not there when it starts.
    for (const std::string& word : command) {
        if (word.starts_with("../")) fs::create_directories((start / word).lexically_normal());
    }
    return {.command = command + Words{"-o", "-", input}, .folder = start};
}

}  // namespace grader
