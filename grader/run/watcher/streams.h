#pragma once

#include <string>

// The watcher's view of standard input and output.

namespace grader {

/// Puts a stream with no buffer in place of standard output, so that each byte is known by the line that
/// prints it.
void listen_to_output();

/// Notes what the line that is running has printed.
void hear(std::string_view text);

/// Adds any line of input that the code has begun on to the dialogue.
void notice_input();

/// What has been read, and what printed, since each was last asked. Of a long text, the end.
std::string take_read();
std::string take_printed();

/// The next word of the input. Empty if the input has ended.
std::string next_word_of_input();

}  // namespace grader
