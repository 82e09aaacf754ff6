// The program in which students' code runs. It starts as a zygote; each confined child loads the code.

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>

#include <cstdio>
#include <cstdlib>
#include <thread>

#include "explain/crash.h"
#include "run/worker/call_server.h"
#include "run/worker/events.h"
#include "run/worker/leaks.h"
#include "run/worker/ordinary.h"
#include "run/worker/program.h"
#include "run/worker/protocol.h"
#include "run/worker/quiet_output.h"
#include "run/worker/suite.h"
#include "sandbox/filter.h"
#include "sandbox/keeper.h"
#include "sandbox/zygote.h"
#include "support/errors.h"

/// Named by `zero_fill_symbol`.
extern "C" {
bool grader_fills_with_zeros = false;
}

namespace grader {
namespace {

[[noreturn]] void fail_to_load(const char* cause) {
    dprintf(sanitizer_descriptor, "%s%s\n", std::string(load_failure).c_str(), cause);
    std::_Exit(EXIT_FAILURE);
}

void load_trusted(const std::string& library, int binding) {
    if (dlopen(library.c_str(), binding | RTLD_GLOBAL) == nullptr) throw Fault("{}", dlerror());
}

/// Finds all that the machine could have against loading, while what the worker says can still be believed.
void prepare(const std::vector<std::string>& arguments) {
    for (auto path = arguments.begin() + first_library_argument; path + 1 != arguments.end(); ++path)
        load_trusted(*path, RTLD_LAZY);
    const Descriptor library(open(arguments.back().c_str(), O_RDONLY));
    void* page = mmap(nullptr, 1, PROT_READ | PROT_EXEC, MAP_PRIVATE, library.get(), 0);
    if (page == MAP_FAILED) {
        throw Fault(
            "A worker cannot load {}: {}. If the temporary folder is mounted noexec, set TMPDIR to another.",
            arguments.back(), last_error());
    }
    munmap(page, 1);
}

void* loaded = nullptr;

/// The student's static initialisers run here.
void load(const std::string& path) {
    loaded = dlopen(path.c_str(), RTLD_LAZY | RTLD_GLOBAL);
    if (loaded == nullptr) fail_to_load(dlerror());
}

[[noreturn]] void do_calls(const std::vector<std::string>& arguments) {
    quieten_output();
    load(arguments.back());
    if (arguments.at(leaks_argument) == look_for_leaks) track_allocations();
    serve_calls(arguments.back(), end_output_of_call, [&] { return find_leaks(arguments.back()); });
    std::_Exit(EXIT_SUCCESS);
}

/// A child dies as it would in an ordinary program, and its death is for its parent to judge.
void become_ordinary_child() {
    __sanitizer_set_report_fd(reinterpret_cast<void*>(STDERR_FILENO));  // NOLINT(performance-no-int-to-ptr)
    for (const int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGILL, SIGBUS, SIGTRAP})
        restore_default_action(signal);
}

int do_task(const std::vector<std::string>& arguments) {
    __sanitizer_set_report_fd(
        reinterpret_cast<void*>(sanitizer_descriptor));  // NOLINT(performance-no-int-to-ptr)
    call_on_steward();
    const std::string& task = arguments.at(task_argument);
    if (task == task_serve_calls) do_calls(arguments);
    pthread_atfork(nullptr, [] { tell({TestEvent::Kind::forked}); }, become_ordinary_child);
    // So that what a test printed survives a crash.
    if (task == task_run_test) std::setvbuf(stdout, nullptr, _IOLBF, 0);
    watch_program();
    load(arguments.back());
    const auto own_main = reinterpret_cast<MainFunction>(dlsym(loaded, "main"));
    if (task != task_run_program)
        return run_program(arguments, [&] { return run_suite(arguments, own_main); });
    if (own_main == nullptr) fail_to_load("undefined symbol: main");
    return run_program(arguments, [&] { return call_main(own_main, arguments.at(command_argument)); });
}

/// On a thread, whose stack, unlike the first, owes nothing to the machine's limit or the environment's size.
void serve_tasks() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_attr_setguardsize(&attributes, stack_bytes);
    if (pthread_setattr_default_np(&attributes) != 0) throw Fault("cannot set the size of the stack");
    system_call_filter(Role::test);  // Here, a Fault can still be caught.
    std::thread([] { std::exit(do_task(serve_as_zygote(Role::test, prepare))); }).join();
}

}  // namespace
}  // namespace grader

/// Each argument is a library of the grader's own, to load once for all the children.
int main(int argc, char** argv) {
    grader_fills_with_zeros = std::getenv(grader::zero_fill_variable) != nullptr;
    try {
        for (int index = 1; index < argc; ++index) {
            // A framework's headers may refer to parts of it that were not built.
            if (dlopen(argv[index], RTLD_NOW | RTLD_GLOBAL) == nullptr)
                grader::load_trusted(argv[index], RTLD_LAZY);
        }
        grader::serve_tasks();
        return EXIT_SUCCESS;
    } catch (const grader::Fault& fault) {
        std::fputs(fault.what(), stderr);
        return EXIT_FAILURE;
    }
}
