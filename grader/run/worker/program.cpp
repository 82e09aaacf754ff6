#include "run/worker/program.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "run/worker/events.h"
#include "run/worker/leaks.h"
#include "run/worker/ordinary.h"

namespace grader {
namespace {

/// Set while main runs, and only on its thread.
thread_local const void* frame_around_main = nullptr;
/// Null unless leaks are looked for.
const std::string* searched_library = nullptr;
bool has_main_returned = false;

/// It runs after the destructors of the program's globals, which may free memory or lose it.
void at_exit() {
    if (!is_tests_own_process()) return;
    if (searched_library != nullptr) {
        // The libraries would do this later, when the test is over and its output no longer counts.
        std::cout.flush();
        std::fflush(nullptr);
    }
    if (searched_library != nullptr && has_main_returned) {
        tell_test_is_over();
        tell({.kind = TestEvent::Kind::searched, .leak = find_leaks(*searched_library)});
    }
    tell_early_exit();
    tell({TestEvent::Kind::exited});
}

}  // namespace

void watch_program() { std::atexit(at_exit); }

int run_program(const std::vector<std::string>& arguments, const std::function<int()>& start) {
    tell({TestEvent::Kind::loaded});
    if (arguments.at(leaks_argument) == look_for_leaks) {
        searched_library = new std::string(arguments.back());
        track_allocations();
    }
    frame_around_main = __builtin_frame_address(0);
    const int status = start();
    frame_around_main = nullptr;
    has_main_returned = true;
    return status;
}

void tell_early_exit() {
    if (!is_tests_own_process()) return;
    const void* const frame = std::exchange(frame_around_main, nullptr);
    if (frame == nullptr || searched_library == nullptr) return;
    tell_test_is_over();
    tell({.kind = TestEvent::Kind::searched, .leak = find_leaks_at_exit(*searched_library, frame)});
}

}  // namespace grader
