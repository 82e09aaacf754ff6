#include "run/worker/quiet_output.h"
#include "harness/direct_io.h"

#include <dlfcn.h>
#include <sanitizer/common_interface_defs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <iostream>
#include <streambuf>

namespace grader {
namespace {

constexpr std::size_t allowance_a_call = 2048;

std::size_t allowance = allowance_a_call;

/// The latest of what was dropped, which is passed on as the call ends. The libraries say why they abort just
/// before they do.
std::array<char, 512> last_words;
std::size_t dropped = 0;

void (*tell_watcher)(const char* bytes, std::size_t size) = nullptr;

ssize_t pass_on(void* /*cookie*/, const char* bytes, std::size_t size) {
    if (tell_watcher != nullptr) tell_watcher(bytes, size);
    const std::size_t kept = std::min(size, allowance);
    allowance -= kept;
    if (kept > 0 && harness::write_directly(STDOUT_FILENO, bytes, kept) < 0) allowance = 0;
    for (std::size_t at = std::max(kept, size - std::min(size, last_words.size())); at < size; ++at) {
        last_words[dropped++ % last_words.size()] = bytes[at];
    }
    return static_cast<ssize_t>(size);
}

void say_last_words() {
    if (dropped == 0) return;
    if (dropped > last_words.size())
        std::rotate(last_words.begin(), last_words.begin() + dropped % last_words.size(), last_words.end());
    [[maybe_unused]] const ssize_t ignored =
        harness::write_directly(STDOUT_FILENO, last_words.data(), std::min(dropped, last_words.size()));
}

class QuietBuffer : public std::streambuf {
    std::streamsize xsputn(const char* bytes, std::streamsize size) override {
        return pass_on(nullptr, bytes, size);
    }

    int overflow(int letter) override {
        const auto byte = static_cast<char>(letter);
        if (letter != traits_type::eof()) pass_on(nullptr, &byte, 1);
        return traits_type::not_eof(letter);
    }
};

FILE* quiet_file(int descriptor) {
    FILE* file = fopencookie(nullptr, "w", {.write = pass_on});
    file->_fileno = descriptor;  // sync_with_stdio(false) rebuilds the C++ streams on this.
    std::setvbuf(file, nullptr, _IONBF, 0);
    return file;
}

}  // namespace

void quieten_output() {
    tell_watcher = reinterpret_cast<decltype(tell_watcher)>(dlsym(RTLD_DEFAULT, "__grader_watch_printed"));
    auto* buffer = new QuietBuffer;  // Never freed: the streams outlive everything.
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->rdbuf(buffer);
    stdout = quiet_file(STDOUT_FILENO);
    stderr = quiet_file(STDERR_FILENO);
    __sanitizer_set_death_callback(say_last_words);
}

void end_output_of_call() {
    say_last_words();
    allowance = allowance_a_call;
    dropped = 0;
}

}  // namespace grader
