#include "sandbox/confinement.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "sandbox/channels.h"
#include "sandbox/filter.h"
#include "sandbox/keeper.h"
#include "sandbox/landlock.h"
#include "support/errors.h"

namespace grader {
namespace {

constexpr rlim_t most_open_files = 256;

rlim_t largest_file_of(Role role) {
    if (role == Role::tool || role == Role::course_build) return largest_tool_output;
    if (role == Role::test || role == Role::plain || role == Role::parent) return largest_test_output;
    return 0;
}

bool lower_limit(int resource, rlim_t most) {
    rlimit limit{};
    if (getrlimit(resource, &limit) != 0) return false;
    limit.rlim_cur = limit.rlim_max = std::min(most, limit.rlim_max);
    return setrlimit(resource, &limit) == 0;
}

}  // namespace

Confinement::Confinement(const Policy& policy, FileView view)
    : mode_(policy.isolation.mode),
      role_(policy.role),
      view_(std::move(view)),
      filter_(system_call_filter(policy.role)) {
    if (mode_ == Isolation::Mode::landlock) ruleset_ = Descriptor(spare_copy(landlock_ruleset(policy).get()));
    if (mode_ == Isolation::Mode::landlock && !ruleset_.is_open())
        throw Fault("cannot set up Landlock: {}", last_error());
    if (mode_ != Isolation::Mode::user) return;
    account_ = account_named(policy.isolation.user);
    for (const fs::path& path : policy.writable) {
        if (chown(path.c_str(), account_->user, account_->group) != 0) {
            throw Fault("cannot give {} to the user {}: {}", path.string(), policy.isolation.user,
                        last_error());
        }
    }
}

Confinement::Account Confinement::account_named(const std::string& name) {
    passwd entry{};
    passwd* found = nullptr;
    std::array<char, 4096> strings{};
    getpwnam_r(name.c_str(), &entry, strings.data(), strings.size(), &found);
    if (found == nullptr || entry.pw_uid == 0)
        throw InputError("--sandbox-user: '{}' is not an ordinary user of this machine", name);
    if (geteuid() != 0) throw InputError("--sandbox-user: only root can run code as '{}'", name);
    return {entry.pw_uid, entry.pw_gid};
}

const char* Confinement::enter(pid_t parent) {
    const bool limited = lower_limit(RLIMIT_CORE, 0) && lower_limit(RLIMIT_NOFILE, most_open_files) &&
                         lower_limit(RLIMIT_FSIZE, largest_file_of(role_));
    if (!limited) return "set resource limits";
    if (role_ == Role::parent) {
        const pid_t keeper = getpid();
        if (!die_with(parent) || !fork_under_keeper()) return "trace the processes that a test may start";
        parent = keeper;
    }
    if (account_ && (syscall(SYS_setgroups, 0, nullptr) != 0 || syscall(SYS_setgid, account_->group) != 0 ||
                     syscall(SYS_setuid, account_->user) != 0)) {
        return "change user";
    }
    if (mode_ == Isolation::Mode::bubblewrap && !enter_file_view(view_))
        return "enter bubblewrap's file system";
    view_.user.close();
    view_.mounts.close();
    if (!die_with(parent)) return "follow the grader";
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return "give up new privileges";
    if (ruleset_.is_open() && !enter_landlock(ruleset_)) return "enter Landlock";
    ruleset_.close();

    const auto self = static_cast<std::uint32_t>(getpid());
    for (sock_filter& instruction : filter_) {
        if (instruction.k == own_process_placeholder) instruction.k = self;
    }
    const sock_fprog program{static_cast<unsigned short>(filter_.size()), filter_.data()};
    const bool filtered = prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
    return filtered || mode_ == Isolation::Mode::none ? nullptr : "load the system-call filter";
}

bool die_with(pid_t parent) { return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == parent; }

bool can_read_under(const Policy& policy, const fs::path& file) {
    enum Answer : std::uint8_t { yes, no, unknown };
    Confinement confinement(policy, file_view_for(policy));
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        if (confinement.enter(parent) != nullptr) _exit(unknown);
        _exit(open(file.c_str(), O_RDONLY) >= 0 ? yes : no);
    }
    int status = -1;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
    if (!WIFEXITED(status) || WEXITSTATUS(status) == unknown)
        throw Fault("cannot start a process in the sandbox");
    return WEXITSTATUS(status) == yes;
}

}  // namespace grader
