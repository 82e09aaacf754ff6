#pragma once

#include "harness/codec.h"
#include "model/watch.h"

namespace grader {

/// What the watcher shares with the grader. Null if it cannot be had.
WatchMemory* shared_memory();

/// Once the log is full, nothing more is added.
void append_to_log(const std::string& bytes);

template <typename Value>
void log_entry(WatchEntry entry, const Value& value) {
    harness::Writer out;
    harness::encode(out, entry);
    harness::encode(out, value);
    append_to_log(out.bytes());
}

/// It is of the line that is running, unless it has a site. Only the first of each kind is logged.
void log_sign(Sign sign);
bool has_logged(Sign::Kind kind);

}  // namespace grader
