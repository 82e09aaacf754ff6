#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace grader {

struct Decoded {
    std::string text;      ///< UTF-8, without a byte-order mark.
    std::string encoding;  ///< What it was read as, such as "UTF-16LE".

    bool was_utf8() const { return encoding == "UTF-8"; }
};

/// Reads Unicode by its byte-order mark, and text without one as UTF-8, or else as Windows-1252.
Decoded decoded(std::string_view bytes);

/// For output, which is compared as bytes: without the mark that an editor may put before UTF-8.
std::string_view without_utf8_mark(std::string_view bytes);

/// What a file's name is written in when it is not UTF-8. The zip format prescribes CP437.
enum class NameEncoding : std::uint8_t { windows_1252, cp437 };

/// A path in UTF-8. Each step between forward slashes is read alone, so a folder has one name in all its
/// paths.
std::string decoded_path(std::string_view bytes, NameEncoding older = NameEncoding::windows_1252);

inline constexpr std::string_view binary_data = "binary data";

/// What decoded text is, if it is not plain text: "a PDF document", or binary_data. Otherwise empty.
std::string_view why_not_text(std::string_view text);

}  // namespace grader
