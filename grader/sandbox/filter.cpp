#include "sandbox/filter.h"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <memory>
#include <mutex>

#include "support/descriptor.h"
#include "support/errors.h"

namespace grader {
namespace {

/// Calls that act only on the process itself, or on descriptors that it already holds.
constexpr std::array harmless_calls = {"read",
                                       "readv",
                                       "pread64",
                                       "write",
                                       "writev",
                                       "lseek",
                                       "close",
                                       "dup",
                                       "dup2",
                                       "dup3",
                                       "fstat",
                                       "poll",
                                       "ppoll",
                                       "select",
                                       "pselect6",
                                       "brk",
                                       "mmap",
                                       "munmap",
                                       "mremap",
                                       "mprotect",
                                       "futex",
                                       "rt_sigaction",
                                       "rt_sigprocmask",
                                       "rt_sigreturn",
                                       "rt_sigsuspend",
                                       "sigaltstack",
                                       "pause",
                                       "alarm",
                                       "nanosleep",
                                       "clock_nanosleep",
                                       "restart_syscall",
                                       "clock_gettime",
                                       "clock_getres",
                                       "gettimeofday",
                                       "time",
                                       "times",
                                       "getrusage",
                                       "getrlimit",
                                       "getrandom",
                                       "getpid",
                                       "gettid",
                                       "getuid",
                                       "geteuid",
                                       "getgid",
                                       "getegid",
                                       "sched_yield",
                                       "sched_getaffinity",
                                       "arch_prctl",
                                       "set_tid_address",
                                       "set_robust_list",
                                       "rseq",
                                       "exit",
                                       "exit_group",
                                       "pipe",
                                       "pipe2",
                                       "uname",
                                       "sysinfo",
                                       "getppid",
                                       "getcpu",
                                       "getitimer",
                                       "setitimer",
                                       "rt_sigpending",
                                       "rt_sigtimedwait",
                                       "wait4"};

/// Landlock decides which files these reach.
constexpr std::array tool_calls = {
    "stat",      "lstat",      "newfstatat", "statx",      "statfs",   "fstatfs",    "access",
    "faccessat", "faccessat2", "readlink",   "readlinkat", "getcwd",   "getdents64", "pwrite64",
    "ftruncate", "fallocate",  "umask",      "unlink",     "unlinkat", "rename",     "renameat",
    "renameat2", "mkdir",      "mkdirat",    "rmdir",      "fsync",    "fdatasync"};

/// The rest of what std::filesystem needs, as far as Landlock can confine it. A Steward does the remainder.
constexpr std::array test_calls = {"chdir",     "fchdir",    "link",     "linkat",
                                   "symlink",   "symlinkat", "sendfile", "copy_file_range",
                                   "fadvise64", "msync",     "preadv",   "pwritev"};

/// What a process needs to start others and see them end. They all stay under its keeper.
constexpr std::array parent_calls = {"fork",    "vfork",   "execve", "waitid", "getpgrp",
                                     "getpgid", "setpgid", "getsid", "setsid", "getgroups"};

class FilterBuilder {
public:
    explicit FilterBuilder(std::uint32_t refusal) : context_(seccomp_init(refusal), seccomp_release) {
        if (!context_) throw Fault("cannot set up libseccomp");
    }

    /// A call that this architecture lacks is passed over.
    void add(std::uint32_t action, const char* call, const std::vector<scmp_arg_cmp>& conditions = {}) {
        const int number = seccomp_syscall_resolve_name(call);
        if (number < 0) return;
        if (seccomp_rule_add_array(context_.get(), action, number, conditions.size(), conditions.data()) !=
            0) {
            throw Fault("cannot add {} to the system-call filter", call);
        }
    }

    void allow(const char* call, const std::vector<scmp_arg_cmp>& conditions = {}) {
        add(SCMP_ACT_ALLOW, call, conditions);
    }

    std::vector<sock_filter> program() const {
        const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
        std::vector<sock_filter> code(BPF_MAXINSNS);
        const bool exported = file.is_open() && seccomp_export_bpf(context_.get(), file.get()) == 0;
        const ssize_t size =
            exported ? pread(file.get(), code.data(), code.size() * sizeof(sock_filter), 0) : -1;
        if (size <= 0) throw Fault("cannot compile the system-call filter: {}", last_error());
        code.resize(size / sizeof(sock_filter));
        return code;
    }

private:
    std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_;
};

scmp_arg_cmp argument_is(unsigned index, std::uint64_t value) { return {index, SCMP_CMP_EQ, value, 0}; }

scmp_arg_cmp argument_bits(unsigned index, std::uint64_t mask, std::uint64_t value) {
    return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

void allow_common_calls(FilterBuilder& filter) {
    for (const char* call : harmless_calls) filter.allow(call);
    for (const int command : {F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC})
        filter.allow("fcntl", {argument_is(1, command)});
    for (const int advice : {MADV_DONTNEED, MADV_FREE, MADV_HUGEPAGE, MADV_NOHUGEPAGE, MADV_DONTDUMP}) {
        filter.allow("madvise", {argument_is(2, advice)});
    }
    filter.allow("prlimit64", {argument_is(0, 0), argument_is(2, 0)});
    filter.add(SCMP_ACT_ERRNO(ENOSYS), "clone3");  // Its flags cannot be inspected; libc falls back on clone.
    filter.add(SCMP_ACT_ERRNO(ENOTTY), "ioctl");
}

void allow_own_threads(FilterBuilder& filter) {
    filter.allow("clone", {argument_bits(0, CLONE_THREAD, CLONE_THREAD)});
    // Not SIGKILL, SIGTERM and the like: death by one of those then proves that it came from outside.
    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGILL, SIGBUS, SIGTRAP, SIGUSR1, SIGUSR2}) {
        filter.allow("tgkill", {argument_is(0, own_process_placeholder), argument_is(2, signal)});
    }
}

void allow_processes(FilterBuilder& filter) {
    for (const char* call : parent_calls) filter.allow(call);
    constexpr std::uint64_t escapes = CLONE_UNTRACED | CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID |
                                      CLONE_NEWNET | CLONE_NEWIPC | CLONE_NEWUTS | CLONE_NEWCGROUP;
    filter.allow("clone", {argument_bits(0, escapes, 0)});
    // Some frameworks insist on this. It does nothing, since the keeper already ends every child.
    filter.add(SCMP_ACT_ERRNO(0), "prctl", {argument_is(0, PR_SET_PDEATHSIG)});
    // Check insists on a timer for each test. None is set, since the test's own limits end it.
    for (const char* call : {"timer_create", "timer_settime", "timer_delete"})
        filter.add(SCMP_ACT_ERRNO(0), call);
    // The keeper decides whom these may reach.
    for (const char* call : {"kill", "tgkill"}) filter.add(SCMP_ACT_TRACE(0), call);
}

/// Before its third version, Landlock asks only whether a file is opened to read or to write. So a file that
/// is not opened to write may not be emptied on the way, and none may be opened to do neither.
void allow_opening(FilterBuilder& filter, const char* call, unsigned flags_argument) {
    filter.allow(call, {argument_bits(flags_argument, O_ACCMODE | O_TRUNC, O_RDONLY)});
    filter.allow(call, {argument_bits(flags_argument, O_ACCMODE, O_WRONLY)});
    filter.allow(call, {argument_bits(flags_argument, O_ACCMODE, O_RDWR)});
}

std::vector<sock_filter> compile_filter(Role role) {
    if (role == Role::course_build) {
        FilterBuilder offline(SCMP_ACT_ALLOW);
        offline.add(SCMP_ACT_ERRNO(EPERM), "socket");
        return offline.program();
    }
    const bool is_test = Policy{.role = role}.is_for_a_test();
    const bool is_lone_test = is_test && role != Role::parent;
    FilterBuilder filter(is_lone_test ? SCMP_ACT_TRAP : SCMP_ACT_ERRNO(EPERM));
    allow_common_calls(filter);
    if (role == Role::parent) {
        allow_processes(filter);
    } else {
        allow_own_threads(filter);
    }
    if (role == Role::tool || role == Role::program || role == Role::plain) {
        filter.allow("execve",
                     {argument_is(0, reinterpret_cast<std::uintptr_t>(program_path_buffer().data()))});
    }
    // clang-tidy insists on entering the folder that it is already in. The call does nothing.
    if (role == Role::tool) filter.add(SCMP_ACT_ERRNO(0), "chdir");
    if (is_test) {
        for (const char* call : test_calls) filter.allow(call);
    }
    // The C library makes this call with all signals blocked, when SIGSYS would end the process.
    if (is_lone_test) filter.add(SCMP_ACT_ERRNO(EPERM), "clone", {argument_bits(0, CLONE_THREAD, 0)});
    if (role == Role::tool || is_test) {
        for (const char* call : tool_calls) filter.allow(call);
        allow_opening(filter, "open", 1);
        allow_opening(filter, "openat", 2);
        filter.add(SCMP_ACT_ERRNO(0), "fchmod");  // The linker insists, and Landlock does not cover it.
    } else {
        filter.allow("openat", {argument_bits(2, O_ACCMODE | O_CREAT | O_TRUNC | O_PATH, O_RDONLY)});
        filter.allow("newfstatat", {argument_bits(3, AT_EMPTY_PATH, AT_EMPTY_PATH)});
    }
    return filter.program();
}

}  // namespace

const std::vector<sock_filter>& system_call_filter(Role role) {
    static std::array<std::vector<sock_filter>, 7> filters;
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    std::vector<sock_filter>& filter = filters.at(static_cast<std::size_t>(role));
    if (filter.empty()) filter = compile_filter(role);
    return filter;
}

std::string name_of_system_call(int number) {
    const std::unique_ptr<char, decltype(&std::free)> name(
        seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
    return name ? name.get() : std::to_string(number);
}

std::span<char> program_path_buffer() {
    static std::array<char, PATH_MAX> buffer{};
    return buffer;
}

}  // namespace grader
