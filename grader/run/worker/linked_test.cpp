#include "run/worker/linked_test.h"

#include <atomic>
#include <optional>

#include "harness/codec.h"
#include "harness/relay.h"
#include "run/worker/events.h"
#include "run/worker/leaks.h"
#include "run/worker/throw_site.h"

namespace grader {
namespace {

using Kind = TestEvent::Kind;

constexpr int most_failures_told = 3;
constexpr std::size_t longest_failure = 4000;

std::optional<harness::Ending> ending;
std::string tested_library;

void on_listed(const char* name, const char* file, int line) { tell({Kind::listed, name, file, line}); }

void on_failed(const char* message, const char* file, int line, bool by_exception) {
    static std::atomic<int> told = 0;
    if (++told <= most_failures_told)
        tell(
            {by_exception ? Kind::threw : Kind::failed,
             std::string(message).substr(0, longest_failure),
             file == nullptr ? "" : file,
             line,
             {.thrown_from = by_exception ? take_throw_site(tested_library) : std::vector<std::uint64_t>()}});
}

}  // namespace

void serve_suite(const std::vector<std::string>& arguments, const harness::Driver* driver,
                 int (*run_main)()) {
    static const harness::SuiteEvents events{on_listed, on_failed, [](harness::Ending how) { ending = how; }};
    tested_library = arguments.back();
    tell({Kind::loaded});
    if (arguments.at(0) == task_list_tests) return driver->list(events);
    if (arguments.at(2) == look_for_leaks) track_allocations();
    if (driver != nullptr) {
        driver->run(arguments.at(1).c_str(), events);
    } else if (const int status = run_main(); status != 0) {
        tell({Kind::failed, "its main returned " + std::to_string(status)});
        ending = harness::Ending::failed;
    } else {
        ending = harness::Ending::passed;
    }
    if (ending == harness::Ending::passed) tell({.kind = Kind::passed, .leak = find_leaks(arguments.back())});
    if (ending == harness::Ending::failed) tell({Kind::ended_badly});
    if (ending == harness::Ending::skipped) tell({Kind::skipped});
}

}  // namespace grader
