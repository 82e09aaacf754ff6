#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// What bytes that are not UTF-8 may be, besides text in Windows-1252 or an East Asian encoding.
enum class Alternative : std::uint8_t {
    none,
    dos_name,  ///< CP437, in which zip tools write names.
    raw_data,  ///< No text at all. Its reading is good only for telling code from the rest.
};

/// One way to read bytes that are not UTF-8.
struct LegacyReading {
    std::string_view encoding;  ///< For people: "Shift-JIS".
    std::string text;           ///< UTF-8. It has the same line ends as the bytes.
    /// How unlikely it is that a person wrote this, roughly in bits. Only differences mean anything.
    double oddness = 0;
    bool is_flawless = true;       ///< Every byte is part of a character. Those that are not became U+FFFD.
    bool hides_backslash = false;  ///< The byte 0x5C is the second half of some character.
};

bool is_utf8(std::string_view bytes);

/// A reading in each encoding that we know, the least odd first.
std::vector<LegacyReading> legacy_readings(std::string_view bytes, Alternative alternative);

}  // namespace grader
