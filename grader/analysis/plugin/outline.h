#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/compilation.h"

namespace grader {

/// A token of a student's file after preprocessing. One from a macro has the macro call's place.
struct OutlineToken {
    std::string text;
    bool is_word = false;  ///< An identifier or a keyword.
    bool is_keyword = false;
    std::size_t begin = 0;
    std::size_t end = 0;
    int line = 0;
    int column = 0;
};

/// Splits one file's tokens into its declarations. `errors` help to find where a broken one ends.
std::vector<Piece> outline_of(const std::string& file, const std::vector<OutlineToken>& tokens,
                              const std::vector<Diagnostic>& errors);

}  // namespace grader
