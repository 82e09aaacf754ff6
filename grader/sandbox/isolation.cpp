#include "sandbox/isolation.h"

#include <sys/prctl.h>

#include "sandbox/confinement.h"
#include "sandbox/landlock.h"
#include "support/errors.h"

namespace grader {

std::string_view Isolation::name() const {
    if (mode == Mode::landlock) return "landlock";
    if (mode == Mode::bubblewrap) return "bubblewrap";
    return mode == Mode::user ? "user" : "none";
}

SandboxFound find_sandbox(const std::string& bubblewrap, const std::string& remedy) {
    const Isolation none{Isolation::Mode::none};
    if (prctl(PR_GET_SECCOMP) < 0)
        return {none, "this kernel has no seccomp; use one built with CONFIG_SECCOMP_FILTER"};
    if (landlock_version() > 0) return {};
    const Isolation fallback{.mode = Isolation::Mode::bubblewrap, .bubblewrap = bubblewrap};
    std::string cause = "is missing; " + remedy;
    try {
        if (fs::exists(bubblewrap) && !can_read_under({fallback}, bubblewrap)) return {fallback};
    } catch (const Fault& failure) {
        cause = fmt::format(
            "does not work ({}); it needs user namespaces, which the sysctl user.max_user_namespaces and a "
            "container's "
            "seccomp profile must allow",
            failure.what());
    }
    return {none,
            "this kernel offers no Landlock, which needs Linux 5.13 or later with 'landlock' in its lsm= "
            "boot option; and "
            "bubblewrap, which can stand in for it, " +
                cause};
}

}  // namespace grader
