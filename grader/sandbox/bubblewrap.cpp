#include "sandbox/bubblewrap.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <climits>

#include "sandbox/process.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// Bubblewrap must be given a command. That it cannot find this one shows that all else went well.
constexpr const char* no_command = "/.view-is-ready";

std::vector<std::string> bubblewrap_command(const Policy& policy, const fs::path& program) {
    std::vector<std::string> command = {
        policy.isolation.bubblewrap, "--unshare-user", "--info-fd", "3", "--block-fd", "0"};
    std::vector<fs::path> readable = policy.readable;
    std::error_code absent;
    for (const fs::path& path : policy.readable) readable.push_back(fs::canonical(path, absent));
    std::ranges::sort(readable);
    fs::path last;
    for (const fs::path& path : readable) {
        const bool is_within_last = !last.empty() && (path / "").native().starts_with((last / "").native());
        if (is_within_last || !fs::exists(path, absent)) continue;
        command.insert(command.end(), {"--ro-bind", path, path});
        last = path;
    }
    for (const fs::path& path : policy.writable) command.insert(command.end(), {"--bind", path, path});
    if (policy.has_devices()) {
        for (const char* path : readable_in_tests)
            command.insert(command.end(),
                           {fs::is_directory(path, absent) ? "--ro-bind" : "--dev-bind-try", path, path});
        command.insert(command.end(), {"--dev-bind", null_device, null_device});
    }
    // The loader finds a program's own libraries through this link.
    if (const fs::path real = fs::canonical(program, absent);
        !real.empty() && policy.role != Role::course_build)
        command.insert(command.end(), {"--symlink", real, "/proc/self/exe"});
    command.insert(command.end(), {"--remount-ro", "/", "--", no_command});
    return command;
}

/// Up to `last`, or else to the end.
std::string text_from(const Descriptor& source, char last) {
    std::string text;
    std::array<char, 512> block{};
    while (!contains(text, last)) {
        const ssize_t count = read(source.get(), block.data(), block.size());
        if (count == 0 || (count < 0 && errno != EINTR)) break;
        text.append(block.data(), std::max<ssize_t>(count, 0));
    }
    return text;
}

}  // namespace

FileView file_view_for(const Policy& policy, const fs::path& program) {
    if (policy.isolation.mode != Isolation::Mode::bubblewrap) return {};
    Ends gate = connected_sockets(SOCK_STREAM);
    Ends errors = connected_sockets(SOCK_STREAM);
    Ends info = connected_sockets(SOCK_STREAM);
    const Process bubblewrap(
        {.command = bubblewrap_command(policy, program)},
        {gate.theirs.get(), errors.theirs.get(), errors.theirs.get(), info.theirs.get()});
    for (Ends* ends : {&gate, &errors, &info}) ends->theirs.close();

    // It writes {"child-pid": N, ...}, and that child waits at the gate.
    const std::string told = text_from(info.ours, '}');
    const int child = std::atoi(told.c_str() + (told.find(':') + 1));
    const auto namespace_of_child = [&](const char* kind) {
        const Descriptor opened(
            open(fmt::format("/proc/{}/ns/{}", child, kind).c_str(), O_RDONLY | O_CLOEXEC));
        return Descriptor(spare_copy(opened.get()));
    };
    FileView view{namespace_of_child("user"), namespace_of_child("mnt")};
    gate.ours.close();
    const std::string said = text_from(errors.ours, '\0');
    if (!view.user.is_open() || !view.mounts.is_open() || said.find(no_command) == std::string::npos)
        throw Fault("bubblewrap failed: {}", printable_line(trimmed(said)));
    return view;
}

bool enter_file_view(const FileView& view) {
    std::array<char, PATH_MAX> folder{};
    const bool has_folder = syscall(SYS_getcwd, folder.data(), folder.size()) > 0;
    if (setns(view.user.get(), CLONE_NEWUSER) != 0 || setns(view.mounts.get(), CLONE_NEWNS) != 0)
        return false;
    if (has_folder && chdir(folder.data()) != 0 && errno != ENOENT) return false;
    // Joining a user namespace grants every capability within it.
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    std::array<__user_cap_data_struct, 2> none{};
    return syscall(SYS_capset, &header, none.data()) == 0;
}

}  // namespace grader
