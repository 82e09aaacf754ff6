// A program that ignores a failed read may pass by luck, so the grader is told, and can then watch that run.

#include <atomic>
#include <istream>

#include "run/worker/events.h"

namespace grader {

/// Named by `scanned_symbol` and `streamed_symbol`.
void note_scan(int has_failed) asm("__grader_scanned");
void note_stream(const std::istream* stream) asm("__grader_streamed");

void note_scan(int has_failed) {
    static std::atomic<bool> has_told = false;
    if (has_failed != 0 && !has_told.exchange(true)) tell({TestEvent::Kind::read_failed});
}

void note_stream(const std::istream* stream) { note_scan(stream->fail() ? 1 : 0); }

}  // namespace grader
