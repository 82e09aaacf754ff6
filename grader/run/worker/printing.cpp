#include "run/worker/printing.h"

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <ext/stdio_sync_filebuf.h>
#include <iostream>

#include "harness/direct_io.h"
#include "run/worker/callers.h"
#include "run/worker/events.h"

namespace grader {
namespace {

bool is_telling = false;

/// Most prints are told without the heap, since freed memory would change what the work's own misuse of it
/// does. Never freed: a destructor may print.
Telling* kept_telling = nullptr;
std::atomic_flag is_kept_telling_in_use;

void make_kept_telling() {
    constexpr std::size_t usual_bytes = 4096;
    constexpr std::size_t usual_callers = 256;
    kept_telling = new Telling();
    kept_telling->event.text.reserve(usual_bytes);
    kept_telling->event.trace.thrown_from.reserve(usual_callers);
    kept_telling->message.reserve(2 * usual_bytes);
    kept_telling->frame.reserve(2 * usual_bytes);
}

void tell_printed_by(Telling& telling, std::string_view text) {
    telling.event.kind = TestEvent::Kind::printed;
    telling.event.text = text;
    find_callers_in_built_code(telling.event.trace.thrown_from);
    telling.send();
}

/// It still goes to its descriptor, which a test may have redirected.
template <int Number>
ssize_t print_and_tell(void* /*cookie*/, const char* bytes, std::size_t size) {
    tell_printed({bytes, size});
    [[maybe_unused]] const ssize_t ignored = harness::write_directly(Number, bytes, size);
    return static_cast<ssize_t>(size);
}

template <int Number>
ssize_t read_back(void* /*cookie*/, char* bytes, std::size_t size) {
    return harness::read_directly(Number, bytes, size);
}

template <int Number>
int seek_in(void* /*cookie*/, off64_t* offset, int origin) {
    *offset = lseek(Number, *offset, origin);
    return *offset < 0 ? -1 : 0;
}

template <int Number>
FILE* telling_file() {
    FILE* file = fopencookie(
        nullptr, "w+", {.read = read_back<Number>, .write = print_and_tell<Number>, .seek = seek_in<Number>});
    file->_fileno = Number;
    // What waits in a buffer would be charged to whoever printed next.
    std::setvbuf(file, nullptr, _IONBF, 0);
    return file;
}

void redirect_streams() {
    // Never freed: the streams outlive everything.
    static auto* const output = new __gnu_cxx::stdio_sync_filebuf<char>(stdout);
    static auto* const errors = new __gnu_cxx::stdio_sync_filebuf<char>(stderr);
    std::cout.rdbuf(output);
    std::cerr.rdbuf(errors);
    std::clog.rdbuf(errors);
}

}  // namespace

void tell_what_is_printed() {
    std::cout.flush();
    std::fflush(nullptr);
    stdout = telling_file<STDOUT_FILENO>();
    stderr = telling_file<STDERR_FILENO>();
    make_kept_telling();
    is_telling = true;
    redirect_streams();
}

void tell_printed(std::string_view text) {
    if (!is_telling) return;
    // Another thread may be printing, or the code that a signal has stopped.
    if (is_kept_telling_in_use.test_and_set()) {
        Telling fresh;
        tell_printed_by(fresh, text);
        return;
    }
    tell_printed_by(*kept_telling, text);
    is_kept_telling_in_use.clear();
}

bool is_told(const void* stream) { return is_telling && (stream == stdout || stream == stderr); }

void* reopen_told(const char* path, const char* mode, void* stream) {
    if (path == nullptr) return stream;
    FILE* opened = std::fopen(path, mode);
    if (opened == nullptr) return nullptr;
    dup2(fileno(opened), fileno(static_cast<FILE*>(stream)));
    std::fclose(opened);
    return stream;
}

// These stand in front of `sync_with_stdio` and `setvbuf`, which would give the streams a buffer again.
bool kept_in_sync(bool is_synced) asm("_ZNSt8ios_base15sync_with_stdioEb");
int kept_unbuffered(void* file, char* buffer, int mode, std::size_t size) asm("setvbuf");

int kept_unbuffered(void* file, char* buffer, int mode, std::size_t size) {
    if (is_told(file)) return 0;
    return reinterpret_cast<decltype(&kept_unbuffered)>(dlsym(RTLD_NEXT, "setvbuf"))(file, buffer, mode,
                                                                                     size);
}

bool kept_in_sync(bool is_synced) {
    if (is_telling) return true;
    return reinterpret_cast<bool (*)(bool)>(dlsym(RTLD_NEXT, "_ZNSt8ios_base15sync_with_stdioEb"))(is_synced);
}

}  // namespace grader
