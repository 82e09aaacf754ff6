#pragma once

#include "harness/codec.h"
#include "harness/relay.h"
#include "harness/wire.h"
#include "run/worker/entered_functions.h"
#include "run/worker/ordinary.h"
#include "run/worker/protocol.h"

namespace grader {

/// An event, and the memory in which it is sent, which may be used again.
struct Telling {
    TestEvent event;
    harness::Writer message;
    harness::Writer frame;

    /// Sends the grader the event, with the functions that have run since the last.
    void send() {
        event.trace.entered = take_entered_functions();
        message.clear();
        harness::encode(message, event);
        frame.clear();
        frame.text(message.bytes());
        harness::send_framed(harness::relay_descriptor, frame.bytes());
    }
};

inline void tell(TestEvent event) {
    if (is_tests_own_process()) Telling{std::move(event)}.send();
}

}  // namespace grader
