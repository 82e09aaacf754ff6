// The sandbox refuses a system call in silence, and a program sees only a failure. These stand in front of
// the C library's usual ways of asking, so that a report can say why. They enforce nothing.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/types.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdarg>
#include <filesystem>

#include "run/worker/program.h"

namespace grader {
namespace {

template <typename Result, typename... Arguments>
Result call_next(const char* name, Arguments... arguments) {
    return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

void tell_if_outside(const char* path) {
    std::array<char, PATH_MAX> here{};
    const int cause = errno;
    if (path != nullptr && getcwd(here.data(), here.size()) != nullptr) {
        const std::filesystem::path folder = here.data();
        const std::filesystem::path steps = (folder / path).lexically_normal().lexically_relative(folder);
        if (!steps.empty() && *steps.begin() == "..")
            tell_refusal("open " + std::string(path) + ", which is outside its folder");
    }
    errno = cause;
}

template <typename... Arguments>
void* opened(const char* name, const char* path, Arguments... arguments) {
    void* const handle = call_next<void*>(name, path, arguments...);
    if (handle == nullptr) tell_if_outside(path);
    return handle;
}

int descriptor_opened(const char* name, const char* path, int flags, va_list rest) {
    const int descriptor =
        call_next<int>(name, path, flags, (flags & O_CREAT) != 0 ? va_arg(rest, mode_t) : 0);
    if (descriptor < 0) tell_if_outside(path);
    return descriptor;
}

void tell_of_process(const char* command) {
    tell_refusal(command == nullptr ? "start another process"
                                    : "start another process, for the command " + std::string(command));
}

}  // namespace

// Each has the library's name only for the linker, so that it need not repeat the library's declaration.
void* watched_fopen(const char* path, const char* mode) asm("fopen");
void* watched_fopen64(const char* path, const char* mode) asm("fopen64");
void* watched_freopen(const char* path, const char* mode, void* stream) asm("freopen");
void* watched_opendir(const char* path) asm("opendir");
int watched_open(const char* path, int flags, ...) asm("open");
int watched_system(const char* command) asm("system");
void* watched_popen(const char* command, const char* mode) asm("popen");
pid_t watched_fork() asm("fork");
int watched_socket(int domain, int type, int protocol) asm("socket");

void* watched_fopen(const char* path, const char* mode) { return opened("fopen", path, mode); }
void* watched_fopen64(const char* path, const char* mode) { return opened("fopen64", path, mode); }
void* watched_freopen(const char* path, const char* mode, void* stream) {
    return opened("freopen", path, mode, stream);
}
void* watched_opendir(const char* path) { return opened("opendir", path); }

int watched_open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int descriptor = descriptor_opened("open", path, flags, rest);
    va_end(rest);
    return descriptor;
}

int watched_system(const char* command) {
    tell_of_process(command);
    return call_next<int>("system", command);
}

void* watched_popen(const char* command, const char* mode) {
    tell_of_process(command);
    return call_next<void*>("popen", command, mode);
}

pid_t watched_fork() {
    tell_of_process(nullptr);
    return call_next<pid_t>("fork");
}

int watched_socket(int domain, int type, int protocol) {
    tell_refusal("use the network");
    return call_next<int>("socket", domain, type, protocol);
}

}  // namespace grader
