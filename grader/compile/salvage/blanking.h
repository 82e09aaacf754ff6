#pragma once

#include <string>
#include <vector>

#include "model/compilation.h"

// Edits that take code out of a student's text and leave every other byte at its line and column.

namespace grader {

/// Turns the span to spaces, all but its preprocessor lines.
void blank(Texts& texts, const Span& span);

/// Leaves a function that still compiles, with only `statement` in it. False if its body has no room for
/// that.
bool blank_body(Texts& texts, const Span& body, std::string_view statement);

/// Turns one line, and any that continue it, to spaces.
void blank_line(Texts& texts, const Location& place);

std::size_t offset_of(const Texts& texts, const Location& place);
std::string line_at(const Texts& texts, const Location& place);
bool is_directive(const Texts& texts, const Location& place);

/// Whether the place is in the span, or just after it, where a missing semicolon is reported.
bool holds(const Texts& texts, const Span& span, const Location& place);

/// The innermost piece that holds the place, or null.
const Piece* piece_at(const Texts& texts, const std::vector<Piece>& outline, const Location& place);

/// Whether the span has `name` in it as a whole word.
bool mentions(const Texts& texts, const Span& span, const std::string& name);

}  // namespace grader
