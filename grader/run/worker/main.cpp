// The program in which students' code runs. It starts as a zygote; each confined child loads the code.

#include <dlfcn.h>
#include <fcntl.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>

#include <array>
#include <cstdio>
#include <cstdlib>

#include "explain/crash.h"
#include "harness/codec.h"
#include "harness/relay.h"
#include "harness/reply.h"
#include "harness/wire.h"
#include "run/worker/entered_functions.h"
#include "run/worker/protocol.h"
#include "run/worker/quiet_output.h"
#include "sandbox/zygote.h"
#include "support/errors.h"

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the sanitizers choose these names.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:symbolize=0:malloc_context_size=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:"
           "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:quarantine_size_mb=2:"
           "max_uar_stack_size_log=16:thread_local_quarantine_size_kb=64:print_legend=0:color=never:stack_"
           "trace_format='frame %o %m'";
}

extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1:symbolize=0"; }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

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
    for (auto path = arguments.begin() + 1; path + 1 != arguments.end(); ++path)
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

/// The student's static initialisers run here.
void* load(const std::string& path) {
    void* library = dlopen(path.c_str(), RTLD_LAZY | RTLD_GLOBAL);
    if (library == nullptr) fail_to_load(dlerror());
    return library;
}

bool answer(std::string_view message) {
    harness::Writer out;
    out.text(message);
    harness::encode(out, take_entered_functions());
    return harness::send_frame(harness::relay_descriptor, out.bytes());
}

[[noreturn]] void serve_calls() {
    for (bool connected = answer(harness::worker_ready); connected;) {
        const std::optional<std::string> request = harness::receive_frame(harness::relay_descriptor);
        if (!request) break;
        harness::Reader in(*request);
        const std::string name = in.text();
        renew_output_allowance();
        connected = answer(harness::encode_reply(harness::serve_call(name, in.text())));
    }
    std::_Exit(EXIT_SUCCESS);
}

int run_main(void* library) {
    const auto entry = reinterpret_cast<int (*)(int, char**, char**)>(dlsym(library, "main"));
    if (entry == nullptr) fail_to_load("undefined symbol: main");
    std::string name = "program";
    std::array<char*, 2> arguments = {name.data(), nullptr};
    return entry(1, arguments.data(), &arguments.back());
}

int child_main(const std::vector<std::string>& arguments) {
    __sanitizer_set_report_fd(
        reinterpret_cast<void*>(sanitizer_descriptor));  // NOLINT(performance-no-int-to-ptr)
    if (arguments.front() == task_run_main) return run_main(load(arguments.back()));
    quieten_output();
    load(arguments.back());
    serve_calls();
}

}  // namespace
}  // namespace grader

/// Each argument is a library of the grader's own, to load once for all the children.
int main(int argc, char** argv) {
    try {
        for (int index = 1; index < argc; ++index) grader::load_trusted(argv[index], RTLD_NOW);
        grader::serve_as_zygote({grader::prepare, grader::child_main});
    } catch (const grader::Fault& fault) {
        std::fputs(fault.what(), stderr);
        return EXIT_FAILURE;
    }
}
