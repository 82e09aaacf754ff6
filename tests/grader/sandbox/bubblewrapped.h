#pragma once

#include "sandbox/bubblewrap.h"
#include "support/errors.h"
#include "toolchain/layout/layout.h"

namespace grader {

inline Isolation bubblewrapped() {
    return {.mode = Isolation::Mode::bubblewrap, .bubblewrap = tool_layout().bubblewrap};
}

/// Not where user namespaces are refused, as on Ubuntu 24.04 and in Docker.
inline bool bubblewrap_works() {
    try {
        return file_view_for({bubblewrapped()}).mounts.is_open();
    } catch (const Fault&) {
        return false;
    }
}

}  // namespace grader
