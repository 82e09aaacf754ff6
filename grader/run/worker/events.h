#pragma once

#include "harness/codec.h"
#include "harness/relay.h"
#include "harness/wire.h"
#include "run/worker/entered_functions.h"
#include "run/worker/ordinary.h"
#include "run/worker/protocol.h"

namespace grader {

/// Sends the grader an event, with the functions that have run since the last.
inline void tell(TestEvent event) {
    if (!is_tests_own_process() && event.kind != TestEvent::Kind::printed) return;
    event.trace.entered = take_entered_functions();
    harness::Writer out;
    harness::encode(out, event);
    harness::send_frame(harness::relay_descriptor, out.bytes());
}

}  // namespace grader
