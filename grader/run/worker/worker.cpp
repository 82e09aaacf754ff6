// The program in which students' code runs. It starts as a zygote; each confined child loads the code.

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "explain/crash.h"
#include "harness/codec.h"
#include "harness/framework.h"
#include "harness/relay.h"
#include "harness/reply.h"
#include "harness/wire.h"
#include "run/worker/entered_functions.h"
#include "run/worker/leaks.h"
#include "run/worker/linked_test.h"
#include "run/worker/program.h"
#include "run/worker/protocol.h"
#include "run/worker/quiet_output.h"
#include "run/worker/throw_site.h"
#include "sandbox/filter.h"
#include "sandbox/zygote.h"
#include "support/errors.h"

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

bool answer(std::string_view message, std::vector<std::uint64_t> thrown_from = {}) {
    harness::Writer out;
    out.text(message);
    harness::encode(out,
                    Trace{take_entered_functions(), std::move(thrown_from), harness::has_kept_objects()});
    return harness::send_frame(harness::relay_descriptor, out.bytes());
}

/// A request is a CALL's name and its arguments.
void serve_calls(const std::vector<std::string>& arguments) {
    if (arguments.at(2) == look_for_leaks) track_allocations();
    for (bool connected = answer(harness::worker_ready); connected;) {
        const std::optional<std::string> request = harness::receive_frame(harness::relay_descriptor);
        if (!request) break;
        harness::Reader in(*request);
        const std::string name = in.text();
        renew_output_allowance();
        harness::Reply reply = harness::serve_call(name, in.text());
        if (name == harness::end_of_test) {
            harness::Writer leak;
            harness::encode(leak, find_leaks(arguments.back()));
            reply.value = leak.bytes();
        }
        connected = answer(harness::encode_reply(reply), take_throw_site(arguments.back()));
    }
}

MainFunction loaded_main() {
    const auto entry = reinterpret_cast<MainFunction>(dlsym(loaded, "main"));
    if (entry == nullptr) fail_to_load("undefined symbol: main");
    return entry;
}

int run_main() {
    std::string name = "program";
    std::array<char*, 2> arguments = {name.data(), nullptr};
    return loaded_main()(1, arguments.data(), &arguments.back());
}

int do_task(const std::vector<std::string>& arguments, const harness::Driver* driver) {
    __sanitizer_set_report_fd(
        reinterpret_cast<void*>(sanitizer_descriptor));  // NOLINT(performance-no-int-to-ptr)
    const std::string& task = arguments.front();
    if (task == task_serve_calls) quieten_output();
    // A suite may capture what is printed, so it gets the real streams.
    if (task == task_run_test) std::setvbuf(stdout, nullptr, _IOLBF, 0);
    if (task == task_run_program) watch_program();
    load(arguments.back());
    if (task == task_run_program) return run_program(arguments, loaded_main());

    if (task == task_serve_calls) {
        serve_calls(arguments);
    } else {
        serve_suite(arguments, driver, run_main);
        std::fflush(stdout);
    }
    std::_Exit(EXIT_SUCCESS);
}

/// On a thread, whose stack, unlike the first, owes nothing to the machine's limit or the environment's size.
void serve_tasks(const harness::Driver* driver) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_attr_setguardsize(&attributes, stack_bytes);
    if (pthread_setattr_default_np(&attributes) != 0) throw Fault("cannot set the size of the stack");
    const Role role = driver == nullptr ? Role::worker : Role::test;
    system_call_filter(role);  // Here, a Fault can still be caught.
    std::thread([&] { std::exit(do_task(serve_as_zygote(role, prepare), driver)); }).join();
}

}  // namespace
}  // namespace grader

/// Each argument is a library of the grader's own, to load once for all the children.
int harness::worker_main(int argc, char** argv, const Driver* driver) {
    try {
        for (int index = 1; index < argc; ++index) {
            // A framework's headers may refer to parts of it that were not built.
            if (dlopen(argv[index], RTLD_NOW | RTLD_GLOBAL) == nullptr)
                grader::load_trusted(argv[index], RTLD_LAZY);
        }
        grader::serve_tasks(driver);
        return EXIT_SUCCESS;
    } catch (const grader::Fault& fault) {
        std::fputs(fault.what(), stderr);
        return EXIT_FAILURE;
    }
}
