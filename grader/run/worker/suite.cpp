#include "run/worker/suite.h"

#include <dlfcn.h>

#include <unistd.h>
#include <atomic>
#include <cstdlib>

#include "harness/framework.h"
#include "run/worker/callers.h"
#include "run/worker/events.h"
#include "run/worker/printing.h"
#include "run/worker/throw_site.h"

namespace grader {
namespace {

using EventKind = TestEvent::Kind;

constexpr int most_failures_told = 3;
constexpr std::size_t longest_failure = 4000;

const std::string* tested_library = nullptr;
bool has_heard_of_a_test = false;
std::atomic<int> failures_told = 0;

void on_listed(const char* name, const char* file, int line) {
    has_heard_of_a_test = true;
    tell({EventKind::listed, name, file, line});
}

void on_started(const char* name) {
    has_heard_of_a_test = true;
    failures_told = 0;
    tell({EventKind::started, name});
}

void on_failed(const char* message, const char* file, int line, bool by_exception) {
    if (void* stop_watching = dlsym(RTLD_DEFAULT, "__grader_watch_failed"))
        reinterpret_cast<void (*)()>(stop_watching)();
    if (++failures_told > most_failures_told) return;
    TestEvent event{.kind = by_exception ? EventKind::threw : EventKind::failed,
                    .text = std::string(message).substr(0, longest_failure),
                    .file = file == nullptr ? "" : file,
                    .line = line};
    if (by_exception) event.trace.thrown_from = take_throw_site(*tested_library);
    tell(event);
}

void on_ended(harness::Ending ending) {
    failures_told = 0;
    if (ending == harness::Ending::passed) tell({EventKind::ended_well});
    if (ending == harness::Ending::failed) tell({EventKind::ended_badly});
    if (ending == harness::Ending::skipped) tell({EventKind::skipped});
}

void tell_who_exits() {
    TestEvent event{EventKind::exit_called};
    find_callers_in_built_code(event.trace.thrown_from);
    if (!event.trace.thrown_from.empty()) tell(std::move(event));
}

/// The whole program is one test.
int run_without_framework(const std::vector<std::string>& arguments, MainFunction own_main) {
    if (own_main == nullptr) return EXIT_FAILURE;
    on_started(arguments.at(test_argument).c_str());
    set_built_code(reinterpret_cast<void*>(own_main));
    std::atexit(tell_who_exits);
    if (arguments.at(task_argument) == task_run_lines) tell_what_is_printed();
    const int status = call_main(own_main, arguments.at(command_argument));
    if (status != 0) tell({EventKind::failed, "its main returned " + std::to_string(status)});
    on_ended(status == 0 ? harness::Ending::passed : harness::Ending::failed);
    return status;
}

}  // namespace

int run_suite(const std::vector<std::string>& arguments, MainFunction own_main) {
    const std::string& folder = arguments.at(folder_argument);
    if (!folder.empty() && chdir(folder.c_str()) != 0) return EXIT_FAILURE;
    const auto* driver = static_cast<const harness::Driver*>(dlsym(RTLD_DEFAULT, "harness_driver"));
    if (driver == nullptr) return run_without_framework(arguments, own_main);
    static const harness::SuiteEvents events{on_listed, on_started, on_failed, on_ended};
    tested_library = new std::string(arguments.back());
    driver->listen(events, arguments.at(test_argument).c_str());
    const auto run = [&](MainFunction entry) {
        if (arguments.at(task_argument) == task_list_tests) return driver->list(entry);
        return call_main(entry, arguments.at(command_argument));
    };
    if (own_main != nullptr) {
        const int status = run(own_main);
        // A main that never starts the framework is only one that was left behind.
        if (has_heard_of_a_test) return status;
    }
    return run(driver->usual_main);
}

}  // namespace grader
