#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/compilation.h"

namespace grader {

/// A token of a student's file. One that the compiler made from a macro has the macro call's place.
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

/// The same with no compiler: macros stay as they are written, and every branch of a directive is read.
std::vector<Piece> outline_of_text(const std::string& file, std::string_view text);

bool defines_main(std::string_view text);

}  // namespace grader
