#include "intake/text/repair.h"

#include "intake/intake.h"
#include "intake/text/look_alikes.h"
#include "intake/text/source_encoding.h"
#include "support/encoding/encoding.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {

std::string repaired(std::string_view bytes, const std::string& key, std::vector<Note>& notes) {
    const auto note = [&](const char* kind, const std::string& message, bool review = false) {
        notes.push_back({kind, printable_line(key + " " + message), review, key});
    };
    auto [text, encoding, doubt] = decoded_source(bytes);
    if (const std::string_view what = why_not_text(text); !what.empty()) {
        throw Unreadable("is {}, not plain text", what);
    }
    if (!doubt.empty()) {
        note("encoding", doubt, true);
    } else if (!encoding.empty()) {
        note("encoding", "was saved as " + encoding + ", and was read as such");
    }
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
    if (const std::string trouble = why_misread_as_it_is(bytes); !trouble.empty()) {
        const std::string message = fmt::format(
            "{} {}. A program is taken byte for byte, so save its source as plain text in UTF-8 and hand it "
            "in again",
            key, trouble);
        notes.push_back({"encoding", printable_line(message), true, key});
    }
    return std::string(bytes);
}

}  // namespace grader
