#pragma once

#include <string>
#include <string_view>

namespace grader {

struct Decoded {
    std::string text;      ///< UTF-8, without a byte-order mark.
    std::string encoding;  ///< For people: "UTF-16". Empty if the bytes were plain UTF-8 already.
};

/// Reads UTF-8, UTF-16 and UTF-32, with or (but for the last) without a byte-order mark. In what is
/// otherwise UTF-8, a byte that is not is read as Windows-1252.
Decoded decoded(std::string_view bytes);

/// What decoded text is, if it is not plain text: "a PDF document". Otherwise empty.
std::string_view why_not_text(std::string_view text);

}  // namespace grader
