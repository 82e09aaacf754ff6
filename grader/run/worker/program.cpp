#include "run/worker/program.h"

#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "run/worker/events.h"
#include "run/worker/leaks.h"

namespace grader {
namespace {

constexpr int most_refusals_told = 3;

bool is_watching = false;

}  // namespace

void watch_program() {
    is_watching = true;
    std::atexit([] { tell({TestEvent::Kind::exited}); });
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
    if (arguments.at(2) == look_for_leaks) track_allocations();
    const int status = entry(static_cast<int>(starts->size()) - 1, starts->data(), &starts->back());
    // After a call of exit, what the locals hold is not yet lost, so only a return is looked at.
    tell({.kind = TestEvent::Kind::passed, .leak = find_leaks(arguments.back())});
    return status;
}

void tell_refusal(const std::string& what) {
    static std::atomic<int> told = 0;
    const int cause = errno;
    if (is_watching && ++told <= most_refusals_told) tell({TestEvent::Kind::refused, what});
    errno = cause;
}

}  // namespace grader
