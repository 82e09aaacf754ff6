#pragma once

// A tripwire is a call that the compiler plugin puts at the start of one of the student's functions. It tells
// the worker the function's number, so the grader learns of code that runs although no walk of the graph
// leads to it.

namespace grader {

inline constexpr const char* tripwire_symbol = "grader_tripwire";
inline constexpr int tripwires_a_unit = 1 << 13;
inline constexpr unsigned most_tripwires = 128 * tripwires_a_unit;

/// A bool of the worker's. While it is set, a variable that is given no value holds zeros, and not a pattern.
inline constexpr const char* zero_fill_symbol = "grader_fills_with_zeros";

/// The worker's functions that follow an unchecked read. One is given whether scanf failed, and one the
/// stream.
inline constexpr const char* scanned_symbol = "__grader_scanned";
inline constexpr const char* streamed_symbol = "__grader_streamed";

}  // namespace grader
