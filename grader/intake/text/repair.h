#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/submission.h"

namespace grader {

/// Source as UTF-8 with line feeds, and with look-alike spaces, quotes and dashes made plain where they stand
/// in code. Comments, literals and line numbers are kept. Each repair adds a note about the file `key`.
/// Throws Unreadable if the bytes are not text.
std::string repaired(std::string_view bytes, const std::string& key, std::vector<Note>& notes);

/// A whole program's bytes, as they are. Adds a note unless they are UTF-8 text, which asks for
/// review if they can be no program.
std::string unrepaired(std::string_view bytes, const std::string& key, std::vector<Note>& notes);

}  // namespace grader
