#include "sandbox/browser.h"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <vector>

#include "support/text.h"

namespace grader {
namespace {

bool start_apart(std::string program, std::string address) {
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t every_signal;
    sigfillset(&every_signal);
    posix_spawnattr_setsigdefault(&attributes, &every_signal);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, descriptor, "/dev/null", O_RDWR, 0);
    const std::array<char*, 3> arguments = {program.data(), address.data(), nullptr};
    pid_t child = 0;
    const bool has_started =
        posix_spawnp(&child, program.c_str(), &files, &attributes, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return has_started;
}

}  // namespace

bool open_in_browser(const std::string& address) {
    const char* chosen = std::getenv("BROWSER");
    std::vector<std::string> programs = lines_of(replaced(chosen != nullptr ? chosen : "", ":", "\n"));
    programs.emplace_back("wslview");
    // With no screen, xdg-open would start a browser for terminals, which nobody could see.
    if (std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr)
        programs.emplace_back("xdg-open");
    return std::ranges::any_of(programs,
                               [&](const std::string& program) { return start_apart(program, address); });
}

}  // namespace grader
