// These stand in front of the C library's ways of opening a file, so that the grader learns which files a
// suite's verdicts depend on.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cstdio>
#include <ctime>
#include <tuple>

#include "harness/codec.h"
#include "harness/relay.h"

namespace harness {
namespace {

/// One that the suite has written itself tells it nothing new.
bool is_earlier_file(const char* path) {
    static const timespec start = [] {
        timespec now{};
        clock_gettime(CLOCK_REALTIME_COARSE, &now);
        return now;
    }();
    struct stat file{};
    return stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
           std::tie(file.st_ctim.tv_sec, file.st_ctim.tv_nsec) < std::tie(start.tv_sec, start.tv_nsec);
}

void tell_of_reading(const char* path) {
    if (!is_earlier_file(path)) return;
    Writer out;
    encode(out, SuiteMessage::opened);
    encode(out, std::string(path));
    send_frame(relay_descriptor, out.bytes());
}

std::FILE* open_stream(const char* path, const char* mode) {
    if (mode[0] == 'r') tell_of_reading(path);
    return reinterpret_cast<decltype(&open_stream)>(dlsym(RTLD_NEXT, "fopen64"))(path, mode);
}

}  // namespace

std::FILE* watched_fopen(const char* path, const char* mode) asm("fopen");
std::FILE* watched_fopen64(const char* path, const char* mode) asm("fopen64");
int watched_open(const char* path, int flags, mode_t mode) asm("open");

std::FILE* watched_fopen(const char* path, const char* mode) { return open_stream(path, mode); }
std::FILE* watched_fopen64(const char* path, const char* mode) { return open_stream(path, mode); }

int watched_open(const char* path, int flags, mode_t mode) {
    if ((flags & O_ACCMODE) == O_RDONLY) tell_of_reading(path);
    return openat(AT_FDCWD, path, flags, mode);
}

}  // namespace harness
