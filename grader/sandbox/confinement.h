#pragma once

// A process is confined in two steps. The parent does all that can allocate, lock or throw: it looks up
// the user, opens the Landlock ruleset and compiles the filter. The child, which may have been forked from
// many threads, then makes only plain system calls, in the one order that works: limits and user while it
// still may, the death signal after the user (a change of user clears it), and the filter last, since the
// filter forbids every step before it. Nothing here needs root.

#include <linux/filter.h>
#include <sys/types.h>

#include <optional>
#include <vector>

#include "sandbox/bubblewrap.h"
#include "sandbox/policy.h"
#include "support/descriptor.h"

namespace grader {

class Confinement {
public:
    /// `view` is file_view_for the policy.
    Confinement(const Policy& policy, FileView view);

    /// Confines the calling process for good. Returns the step that failed, with errno set, or null.
    const char* enter(pid_t parent);

private:
    struct Account {
        uid_t user = 0;
        gid_t group = 0;
    };

    static Account account_named(const std::string& name);

    Isolation::Mode mode_;
    Role role_;
    std::optional<Account> account_;
    Descriptor ruleset_;
    FileView view_;
    std::vector<sock_filter> filter_;
};

/// Has the kernel kill the calling process when the thread that started it ends.
bool die_with(pid_t parent);

/// Whether a process under the policy can open the file, found out by trying.
bool can_read_under(const Policy& policy, const fs::path& file);

}  // namespace grader
