#include "intake/text/repair.h"

#include <algorithm>

#include "intake/intake.h"
#include "intake/text/look_alikes.h"
#include "support/encoding/encoding.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// A program's data comes after something that opens a literal or a comment, or after one of Perl's sigils.
bool starts_like_a_program(std::string_view text) {
    const std::string_view start = text.substr(0, text.find_first_of("\"'`/#<(=$@"));
    return std::ranges::all_of(start, [](unsigned char byte) {
        return (byte >= ' ' && byte <= '~') || (byte >= '\t' && byte <= '\r');
    });
}

/// Why no compiler, nor Perl, will read these very bytes as a program. Empty for plain text, and for a
/// program that holds raw bytes as data.
std::string why_no_program(const Decoded& source) {
    if (source.encoding.starts_with("UTF-") && !source.was_utf8()) return "was saved as " + source.encoding;
    const std::string_view what = why_not_text(source.text);
    if (what.empty() || (what == binary_data && starts_like_a_program(source.text))) return {};
    return fmt::format("is {}, not plain text", what);
}

Note note_about(const std::string& key, const char* kind, const std::string& message) {
    return {.kind = kind, .message = printable_line(key + " " + message), .file = key};
}

}  // namespace

std::string repaired(std::string_view bytes, const std::string& key, std::vector<Note>& notes) {
    const auto note = [&](const char* kind, const std::string& message) {
        notes.push_back(note_about(key, kind, message));
    };
    Decoded source = decoded(bytes);
    if (const std::string_view what = why_not_text(source.text); !what.empty()) {
        throw Unreadable("is {}, not plain text", what);
    }
    if (!source.was_utf8()) note("encoding", "is not in UTF-8, and was read as " + source.encoding);
    std::string text = std::move(source.text);
    if (text.find('\r') != std::string::npos) {
        const bool windows = text.find("\r\n") != std::string::npos;
        note("line_ends", fmt::format("has {} line ends, which were read as line feeds",
                                      windows ? "Windows (CRLF)" : "old Mac (CR)"));
        text = with_line_feeds(text);
    }
    PlainCode plain = with_plain_characters(text);
    for (const auto& [group, line] : plain.first_lines) {
        note("characters", fmt::format("has {} in its code, first on line {}; they were {}", group, line,
                                       group == invisibles ? "passed over" : "read as plain ones"));
    }
    return std::move(plain.text);
}

std::string unrepaired(std::string_view bytes, const std::string& key, std::vector<Note>& notes) {
    const Decoded source = decoded(bytes);
    if (const std::string trouble = why_no_program(source); !trouble.empty()) {
        Note note = note_about(key, "encoding",
                               trouble +
                                   ". A program is taken byte for byte, so save its source as plain text in "
                                   "UTF-8 and hand it in again");
        note.review = true;
        notes.push_back(std::move(note));
    } else if (!source.was_utf8()) {
        notes.push_back(note_about(key, "encoding", "is not in UTF-8, and was taken byte for byte"));
    }
    return std::string(bytes);
}

}  // namespace grader
