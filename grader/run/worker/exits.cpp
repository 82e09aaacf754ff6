// These stand in front of the C library's ways of ending a program that run no exit handler, so that its
// leaks are still looked for.

#include <dlfcn.h>

#include "run/worker/program.h"

namespace grader {
namespace {

void end_by(const char* name, int status) {
    tell_early_exit();
    reinterpret_cast<void (*)(int)>(dlsym(RTLD_NEXT, name))(status);
}

}  // namespace

void watched_quick_exit(int status) asm("quick_exit");
void watched_c_exit_at_once(int status) asm("_Exit");
void watched_posix_exit_at_once(int status) asm("_exit");

void watched_quick_exit(int status) { end_by("quick_exit", status); }
void watched_c_exit_at_once(int status) { end_by("_Exit", status); }
void watched_posix_exit_at_once(int status) { end_by("_exit", status); }

}  // namespace grader
