#include "sandbox/keeper.h"

#include <dlfcn.h>
#include <elf.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/user.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdlib>

#include "sandbox/process.h"

namespace grader {
namespace {

/// A C library from before 2.34 has only the fork that runs the handlers.
const auto barest_fork = [] {
    void* const found = dlsym(RTLD_DEFAULT, "_Fork");
    return found != nullptr ? reinterpret_cast<pid_t (*)()>(found) : fork;
}();

/// The C library's own is intercepted by the sanitizers.
long trace(long request, pid_t task, long address = 0, long data = 0) {
    return syscall(SYS_ptrace, request, task, address, data);
}

[[noreturn]] void die_by(int signal) {
    const long none_blocked = 0;
    restore_default_action(signal);
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, &none_blocked, nullptr, sizeof none_blocked);
    syscall(SYS_kill, getpid(), signal);
    std::abort();
}

[[noreturn]] void exit_with(int code) {
    syscall(SYS_exit_group, code);
    std::abort();
}

class Keeper {
public:
    explicit Keeper(pid_t test) : test_(test), alive_{test} {}

    [[noreturn]] void keep() {
        int status = 0;
        for (pid_t task = next_change(status); task > 0; task = next_change(status)) {
            if (WIFSTOPPED(status)) {
                let_go_on(task, status);
                continue;
            }
            std::ranges::replace(alive_, task, 0);
            if (task == test_) break;
        }
        kill_all();
        if (WIFEXITED(status)) exit_with(WEXITSTATUS(status));
        // Such a death must go on proving that the signal came from outside.
        if (was_test_signalled_ && Exit{.signal = WTERMSIG(status)}.killed_from_outside())
            exit_with(128 + WTERMSIG(status));
        die_by(WTERMSIG(status));
    }

private:
    static pid_t next_change(int& status) {
        long task = -1;
        while ((task = syscall(SYS_wait4, -1, &status, __WALL, nullptr)) < 0 && errno == EINTR) continue;
        return static_cast<pid_t>(task);
    }

    /// It is, from the moment that it is forked, which may be before it is admitted.
    static bool is_traced(pid_t process) {
        siginfo_t state{};
        return syscall(SYS_waitid, P_PID, process, &state, WEXITED | WNOHANG | WNOWAIT | __WALL, nullptr) ==
               0;
    }

    bool is_kept(pid_t process) const { return process > 0 && std::ranges::count(alive_, process) > 0; }

    void let_go_on(pid_t task, int status) {
        const int event = status >> 16;
        const bool is_thread = syscall(SYS_tgkill, task, task, 0) != 0;
        if (!is_thread && !is_kept(task)) admit(task);
        if (event == PTRACE_EVENT_SECCOMP) confine_signal(task);
        const bool is_told_to_stop = event == PTRACE_EVENT_STOP && WSTOPSIG(status) != SIGTRAP;
        trace(is_told_to_stop ? PTRACE_LISTEN : PTRACE_CONT, task, 0, event == 0 ? WSTOPSIG(status) : 0);
    }

    void admit(pid_t process) {
        auto* const room = std::ranges::find(alive_, 0);
        if (room != alive_.end()) {
            *room = process;
            return;
        }
        syscall(SYS_kill, process, SIGKILL);
        kill_all();
        die_by(too_many_processes);
    }

    /// The task is about to send one. If that is to a stranger, it goes to a process that cannot exist.
    void confine_signal(pid_t task) {
        user_regs_struct registers{};
        iovec place{&registers, sizeof registers};
        trace(PTRACE_GETREGSET, task, NT_PRSTATUS, reinterpret_cast<long>(&place));
#if defined(__aarch64__)
        auto& first_argument = registers.regs[0];
#else
        auto& first_argument = registers.rdi;
#endif
        // A negative number is the group that the process leads.
        const auto target =
            static_cast<pid_t>(std::min<long>(std::labs(static_cast<pid_t>(first_argument)), INT_MAX));
        was_test_signalled_ = was_test_signalled_ || target == test_;
        if (is_traced(target)) return;
        first_argument = INT_MAX;
        if (trace(PTRACE_SETREGSET, task, NT_PRSTATUS, reinterpret_cast<long>(&place)) != 0)
            syscall(SYS_kill, task, SIGKILL);
    }

    void kill_all() const {
        for (const pid_t process : alive_) {
            if (process > 0) syscall(SYS_kill, process, SIGKILL);
        }
        int status = 0;
        for (pid_t task = next_change(status); task > 0; task = next_change(status)) {
            if (WIFSTOPPED(status)) syscall(SYS_kill, task, SIGKILL);
        }
    }

    pid_t test_;
    std::array<pid_t, most_processes> alive_;  ///< A free place holds 0.
    bool was_test_signalled_ = false;
};

}  // namespace

void restore_default_action(int signal) {
    const std::array<unsigned long, 4> as_default{};
    syscall(SYS_rt_sigaction, signal, as_default.data(), nullptr, sizeof(long));
}

pid_t fork_without_handlers() { return barest_fork(); }

bool fork_under_keeper() {
    std::array<int, 2> gate{};
    setsid();
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0 || pipe(gate.data()) != 0) return false;
    const pid_t test = fork_without_handlers();
    if (test < 0) return false;
    if (test == 0) {
        close(gate[1]);
        int error = ESRCH;
        while (read(gate[0], &error, sizeof error) < 0 && errno == EINTR) continue;
        close(gate[0]);
        errno = error;
        return error == 0;
    }
    constexpr long options = PTRACE_O_EXITKILL | PTRACE_O_TRACEFORK | PTRACE_O_TRACEVFORK |
                             PTRACE_O_TRACECLONE | PTRACE_O_TRACESECCOMP;
    const int error = trace(PTRACE_SEIZE, test, 0, options) == 0 ? 0 : errno;
    if (write(gate[1], &error, sizeof error) < 0) exit_with(EXIT_FAILURE);
    close_every_descriptor(WhenToClose::now);
    Keeper(test).keep();
}

}  // namespace grader
