#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace grader {

struct Decoded {
    std::string text;      ///< UTF-8, without a byte-order mark.
    std::string encoding;  ///< For people: "UTF-16". Empty if the bytes were plain UTF-8 already.
};

/// Reads UTF-8, UTF-16 and UTF-32, with or without a byte-order mark. Nothing if the bytes are none of these.
std::optional<Decoded> decoded_unicode(std::string_view bytes);

/// Reads Unicode, and anything else in the likeliest of the older encodings.
Decoded decoded(std::string_view bytes);

/// A path in UTF-8. Each step between forward slashes is read alone, so a folder has one name in all its
/// paths.
std::string decoded_path(std::string_view bytes);

/// "UTF-16" or "UTF-32" if the bytes start as text in one of those does. Otherwise empty.
std::string_view wide_encoding_of(std::string_view bytes);

std::string_view without_utf8_mark(std::string_view bytes);

inline constexpr std::string_view binary_data = "binary data";

/// What decoded text is, if it is not plain text: "a PDF document", or binary_data. Otherwise empty.
std::string_view why_not_text(std::string_view text);

}  // namespace grader
