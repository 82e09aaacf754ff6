// What a plain build is linked with. A program gets only a steward. Any other is linked with --wrap=main, and
// so starts here, with the arguments of a worker.

#include <dlfcn.h>

#include <cstdlib>

#include "run/worker/call_server.h"
#include "run/worker/ordinary.h"
#include "run/worker/suite.h"

namespace grader {
namespace {

[[gnu::constructor]] void before_the_program() { call_on_steward(); }

}  // namespace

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
