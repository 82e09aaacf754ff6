#include "sandbox/isolation.h"

#include <sys/prctl.h>

#include "sandbox/landlock.h"

namespace grader {

std::string_view Isolation::name() const {
    if (mode == Mode::landlock) return "landlock";
    return mode == Mode::user ? "user" : "none";
}

std::string why_no_sandbox() {
    if (prctl(PR_GET_SECCOMP) < 0)
        return "this kernel has no seccomp; use one built with CONFIG_SECCOMP_FILTER";
    if (landlock_version() > 0) return "";
    return "this kernel offers no Landlock; use Linux 5.13 or later with 'landlock' in its lsm= boot option, "
           "and "
           "in a container a seccomp profile that allows the landlock_* calls";
}

}  // namespace grader
