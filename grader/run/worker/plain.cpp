// What a plain build is linked with. A program gets only a steward. Any other is linked with --wrap=main, and
// so starts here, with the arguments of a worker.

#include <dlfcn.h>
#include <unistd.h>

#include <cstdlib>

#include "harness/direct_io.h"
#include "run/worker/call_server.h"
#include "run/worker/ordinary.h"
#include "run/worker/printing.h"
#include "run/worker/suite.h"

namespace grader {
namespace {

[[gnu::constructor]] void before_the_program() { call_on_steward(); }

}  // namespace

/// A harness that catches a crash reports it so, since its handler may not use the streams.
ssize_t told_write(int descriptor, const char* bytes, std::size_t size) asm("write");

ssize_t told_write(int descriptor, const char* bytes, std::size_t size) {
    const ssize_t written = harness::write_directly(descriptor, bytes, size);
    if (written > 0 && (descriptor == STDOUT_FILENO || descriptor == STDERR_FILENO))
        tell_printed({bytes, static_cast<std::size_t>(written)});
    return written;
}

int start_plain_build(int argc, char** argv) asm("__wrap_main");

int start_plain_build(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (arguments.at(task_argument) != task_serve_calls)
        return run_suite(arguments, reinterpret_cast<MainFunction>(dlsym(RTLD_DEFAULT, "main")));
    const auto do_nothing = [] {};
    serve_calls("", do_nothing, [] { return Leak(); });
    std::_Exit(EXIT_SUCCESS);
}

}  // namespace grader
