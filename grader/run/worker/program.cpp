#include "run/worker/program.h"

#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <utility>

#include "run/worker/events.h"
#include "run/worker/leaks.h"

namespace grader {
namespace {

constexpr int most_refusals_told = 3;

bool is_watching = false;

/// Set while main runs, and only on its thread.
thread_local const void* frame_around_main = nullptr;
const std::string* programs_library = nullptr;
bool has_main_returned = false;

}  // namespace

void watch_program() {
    is_watching = true;
    // It runs after the destructors of the program's globals, which may free memory or lose it.
    std::atexit([] {
        if (has_main_returned) tell({.kind = TestEvent::Kind::passed, .leak = find_leaks(*programs_library)});
        tell_early_exit();
        tell({TestEvent::Kind::exited});
    });
}

int run_program(const std::vector<std::string>& arguments, MainFunction entry) {
    tell({TestEvent::Kind::loaded});
    // They must outlive main, for the destructors of globals.
    static auto* const words = new std::string(arguments.at(1));
    static auto* const starts = new std::vector<char*>{words->data()};
    for (char& letter : *words) {
        if (letter != argument_end) continue;
        letter = 0;
        starts->push_back(&letter + 1);
    }
    starts->back() = nullptr;
    programs_library = new std::string(arguments.back());
    if (arguments.at(2) == look_for_leaks) track_allocations();
    frame_around_main = __builtin_frame_address(0);
    const int status = entry(static_cast<int>(starts->size()) - 1, starts->data(), &starts->back());
    frame_around_main = nullptr;
    has_main_returned = true;
    return status;
}

void tell_early_exit() {
    const void* const frame = std::exchange(frame_around_main, nullptr);
    if (frame != nullptr)
        tell({.kind = TestEvent::Kind::passed, .leak = find_leaks_at_exit(*programs_library, frame)});
}

void tell_refusal(const std::string& what) {
    static std::atomic<int> told = 0;
    const int cause = errno;
    if (is_watching && ++told <= most_refusals_told) tell({TestEvent::Kind::refused, what});
    errno = cause;
}

}  // namespace grader
