#pragma once

// Where there is no Landlock, bubblewrap builds a file system that holds only what a policy lists. The
// confined process does not run under bubblewrap, but joins that file system afterwards. So it is still the
// grader's own child, and is supervised, filtered and killed as in any other mode.

#include "sandbox/policy.h"
#include "support/descriptor.h"

namespace grader {

/// The namespaces of such a file system, which last as long as these descriptors.
struct FileView {
    Descriptor user;
    Descriptor mounts;
};

/// Empty unless the policy's mode is bubblewrap. `program` is what will be started there, if anything. Throws
/// Fault.
FileView file_view_for(const Policy& policy, const fs::path& program = {});

/// For good, keeping the working folder if the view has it. It makes only plain system calls, and sets errno.
bool enter_file_view(const FileView& view);

}  // namespace grader
