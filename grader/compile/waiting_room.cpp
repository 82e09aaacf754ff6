#include "compile/waiting_room.h"

#include <fcntl.h>

#include "model/compilation.h"

namespace grader {

Launch WaitingRoom::launch_of(const Words& command) {
    constexpr const char* input = "../adapter/waiting.cpp";
    const std::scoped_lock lock(mutex_);
    if (!folder_) folder_.emplace();
    const fs::path start = folder_->path() / "output";
    if (!input_.is_open()) {
        fs::create_directory(start);
        write_file((start / input).lexically_normal(), fmt::format("#pragma {}\n#include \"adapter.cpp\"\n", fork_pragma));
        input_ = Descriptor(open((start / input).c_str(), O_RDONLY | O_CLOEXEC));
    }
    // Clang forgets a folder of headers that is not there when it starts.
    for (const std::string& word : command) {
        if (word.starts_with("../")) fs::create_directories((start / word).lexically_normal());
    }
    return {.command = command + Words{"-o", "-", input}, .environment = tool_environment(), .folder = start};
}

}  // namespace grader
