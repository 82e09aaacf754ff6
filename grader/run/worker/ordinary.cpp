// These stand in front of the C library's functions. They enforce nothing: they find another way to do what
// is harmless, and say what was refused, of which a program sees only a failure.

#include "run/worker/ordinary.h"
#include "run/worker/printing.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <mutex>

#include "harness/direct_io.h"
#include "sandbox/plea.h"
#include "support/descriptor.h"

namespace grader {
namespace {

constexpr int most_refusals_told = 10;
/// Empty until there is a steward.
std::array<char, PATH_MAX> own_folder{};

pid_t tests_process = 0;

bool has_steward() { return own_folder.front() != '\0'; }

template <typename Result, typename... Arguments>
Result call_next(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

/// Returns as a system call does.
int plead(Plea plea) {
    plea.process = getpid();
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    int answer = EPERM;
    if (harness::write_directly(steward_descriptor, &plea, sizeof plea) > 0) {
        while (harness::read_directly(steward_descriptor, &answer, sizeof answer) < 0 && errno == EINTR)
            continue;
    }
    if (answer == 0) return 0;
    errno = answer;
    return -1;
}

void tell_steward(const Plea& plea) {
    static std::atomic<int> told = 0;
    const int cause = errno;
    if (has_steward() && ++told <= most_refusals_told &&
        harness::write_directly(steward_descriptor, &plea, sizeof plea) < 0)
        told = most_refusals_told;
    errno = cause;
}

void tell_refusal(const std::string& what) {
    Plea plea{Plea::Kind::refused};
    what.copy(plea.text.data(), plea.text.size());
    tell_steward(plea);
}

void on_refused_call(int /*signal*/, siginfo_t* call, void* interrupted) {
    mcontext_t& registers = static_cast<ucontext_t*>(interrupted)->uc_mcontext;
#if defined(__aarch64__)
    registers.regs[0] = -EPERM;
#else
    registers.gregs[REG_RAX] = -EPERM;
#endif
    // The libraries try these for themselves, and do as well without.
    if (call->si_syscall != SYS_madvise && call->si_syscall != SYS_prctl)
        tell_steward({.kind = Plea::Kind::refused_call, .number = call->si_syscall});
}

/// They look there for a debugger, and count their threads before a death test. They do as well without.
bool is_read_by_frameworks(const std::string& path) {
    const std::string own = "/proc/" + std::to_string(getpid());
    return path == "/proc/self/status" || path == own + "/status" || path == own + "/stat";
}

void tell_if_outside(const char* path) {
    std::array<char, PATH_MAX> here{};
    const int cause = errno;
    const bool matters = has_steward() && path != nullptr && !is_read_by_frameworks(path);
    if (matters && getcwd(here.data(), here.size()) != nullptr) {
        const std::filesystem::path whole = (std::filesystem::path(here.data()) / path).lexically_normal();
        const std::filesystem::path steps = whole.lexically_relative(own_folder.data());
        if (!steps.empty() && *steps.begin() == "..")
            tell_refusal("use " + std::string(path) + ", which is outside its folder");
    }
    errno = cause;
}

template <typename... Arguments>
void* opened(const char* name, const char* path, Arguments... arguments) {
    void* const handle = call_next<void*>(name, path, arguments...);
    if (handle == nullptr) tell_if_outside(path);
    return handle;
}

template <typename... Arguments>
int used(const char* name, const char* path, Arguments... arguments) {
    const int result = call_next<int>(name, path, arguments...);
    if (result < 0) tell_if_outside(path);
    return result;
}

template <typename Result, typename... Arguments>
Result started(const char* name, const char* command, Arguments... arguments) {
    errno = 0;
    const auto result = call_next<Result>(name, arguments...);
    if (errno != EPERM) return result;
    tell_refusal(command == nullptr ? "start another process"
                                    : "start another process, for the command " + std::string(command));
    return result;
}

int plead_about(int folder, const char* path, Plea plea) {
    const Descriptor file(openat(folder, path, O_PATH));
    plea.file = file.get();
    return file.is_open() ? plead(plea) : -1;
}

/// The first version of Landlock lets no file into another folder.
int moved_or_linked(const char* name, Plea::Kind kind, const std::filesystem::path& from,
                    const std::filesystem::path& to) {
    const int result = used(name, from.c_str(), to.c_str());
    if (result == 0 || errno != EXDEV || !has_steward()) return result;
    const Descriptor new_folder(openat(AT_FDCWD, (to.parent_path() / ".").c_str(), O_PATH));
    Plea plea{.kind = kind, .new_folder = new_folder.get()};
    from.filename().native().copy(plea.text.data(), plea.text.size());
    to.filename().native().copy(plea.new_name.data(), plea.new_name.size());
    return plead_about(AT_FDCWD, (from.parent_path() / ".").c_str(), plea);
}

}  // namespace

void call_on_steward() {
    tests_process = getpid();
    if (getcwd(own_folder.data(), own_folder.size()) == nullptr) std::strcpy(own_folder.data(), "/");
    setenv("HOME", own_folder.data(), 1);
    setenv("TMPDIR", own_folder.data(), 1);
    setenv("TEST_TMPDIR", own_folder.data(), 1);  // An older GoogleTest knows only this.
    struct sigaction action{};
    action.sa_sigaction = on_refused_call;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGSYS, &action, nullptr);
}

bool is_tests_own_process() { return getpid() == tests_process; }

void tell_test_is_over() { plead({Plea::Kind::test_is_over}); }

// Each has the library's name only for the linker, so that it need not repeat the library's declaration.
void* watched_fopen(const char* path, const char* mode) asm("fopen");
void* watched_fopen64(const char* path, const char* mode) asm("fopen64");
void* watched_freopen(const char* path, const char* mode, void* stream) asm("freopen");
void* watched_opendir(const char* path) asm("opendir");
int watched_open(const char* path, int flags, ...) asm("open");
int watched_mkdir(const char* path, mode_t mode) asm("mkdir");
int watched_system(const char* command) asm("system");
void* watched_popen(const char* command, const char* mode) asm("popen");
pid_t watched_fork() asm("fork");
void* watched_newlocale(int categories, const char* name, void* base) asm("__newlocale");
int helped_rename(const char* from, const char* to) asm("rename");
int helped_link(const char* from, const char* to) asm("link");
int helped_truncate(const char* path, off_t size) asm("truncate");
int helped_chmod(const char* path, mode_t mode) asm("chmod");
int helped_fchmod(int file, mode_t mode) asm("fchmod");
int helped_fchmodat(int folder, const char* path, mode_t mode, int flags) asm("fchmodat");
int helped_utimensat(int folder, const char* path, const timespec* times, int flags) asm("utimensat");
int helped_mkstemp(char* pattern) asm("mkstemp");
FILE* helped_tmpfile() asm("tmpfile");

void* watched_fopen(const char* path, const char* mode) { return opened("fopen", path, mode); }
void* watched_fopen64(const char* path, const char* mode) { return opened("fopen64", path, mode); }
void* watched_freopen(const char* path, const char* mode, void* stream) {
    // A harness goes back to the terminal so, after it has caught what the work prints.
    if (path != nullptr && std::string_view(path) == "/dev/tty" && stream != stdin) path = "/dev/null";
    if (is_told(stream)) return reopen_told(path, mode, stream);
    return opened("freopen", path, mode, stream);
}
void* watched_opendir(const char* path) { return opened("opendir", path); }
int watched_mkdir(const char* path, mode_t mode) { return used("mkdir", path, mode); }

int watched_open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const bool has_mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const int descriptor = used("open", path, flags, has_mode ? va_arg(rest, mode_t) : 0);
    va_end(rest);
    return descriptor;
}

int watched_system(const char* command) { return started<int>("system", command, command); }

void* watched_popen(const char* command, const char* mode) {
    return started<void*>("popen", command, command, mode);
}

pid_t watched_fork() { return started<pid_t>("fork", nullptr); }

void* watched_newlocale(int categories, const char* name, void* base) {
    void* const locale = call_next<void*>("__newlocale", categories, name, base);
    if (locale == nullptr && name != nullptr) tell_refusal("use the locale " + std::string(name));
    return locale;
}

int helped_rename(const char* from, const char* to) {
    return moved_or_linked("rename", Plea::Kind::rename, from, to);
}

int helped_link(const char* from, const char* to) {
    return moved_or_linked("link", Plea::Kind::link, from, to);
}

/// Every version of Landlock decides whether a file may be opened to write.
int helped_truncate(const char* path, off_t size) {
    const Descriptor file(used("open", path, O_WRONLY));
    return file.is_open() ? ftruncate(file.get(), size) : -1;
}

int helped_chmod(const char* path, mode_t mode) { return helped_fchmodat(AT_FDCWD, path, mode, 0); }

int helped_fchmod(int file, mode_t mode) {
    return plead({.kind = Plea::Kind::change_mode, .file = file, .number = mode});
}

int helped_fchmodat(int folder, const char* path, mode_t mode, int /*flags*/) {
    return plead_about(folder, path, {.kind = Plea::Kind::change_mode, .number = mode});
}

int helped_utimensat(int folder, const char* path, const timespec* times, int /*flags*/) {
    constexpr timespec now{.tv_nsec = UTIME_NOW};
    Plea plea{.kind = Plea::Kind::change_times, .times = {now, now}};
    if (times != nullptr) plea.times = {times[0], times[1]};
    return plead_about(folder, path, plea);
}

/// GoogleTest's CaptureStdout and its relatives insist on /tmp.
int helped_mkstemp(char* pattern) {
    constexpr std::string_view shared = "/tmp/";
    const std::string_view asked = pattern;
    if (asked.starts_with(shared) && asked.rfind('/') < shared.size())
        std::string_view(".////").copy(pattern, shared.size());
    return mkostemp(pattern, 0);
}

/// The library's own pays no heed to TMPDIR.
FILE* helped_tmpfile() {
    std::string name = std::string(own_folder.data()) + "/tmpfile-XXXXXX";
    const int file = mkostemp(name.data(), 0);
    if (file < 0) return nullptr;
    unlink(name.c_str());
    return fdopen(file, "w+b");
}

}  // namespace grader
