#include "intake/text/source_encoding.h"

#include <fmt/format.h>

#include <algorithm>

#include "intake/text/look_alikes.h"
#include "support/encoding/encoding.h"
#include "support/encoding/legacy_encodings.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// These add to LegacyReading::oddness.
namespace oddness_in_source {
constexpr int foreign_in_code = 8;
constexpr int continued_comment = 9;
constexpr int stray_backslash = 15;
constexpr int unclosed_literal = 20;
/// A rival that is odder than the best reading by less than this leaves it in doubt.
constexpr int clear_lead = 6;
}  // namespace oddness_in_source

struct SourceReading {
    LegacyReading reading;
    /// Its lines, less all that only people read: comments, foreign characters, and literals' text but for
    /// the backslashes. Readings with the same skeleton are the same program.
    std::string skeleton;
    int oddness_as_code = 0;  ///< The share of its oddness that it has only as C++.
};

bool is_unclosed(std::string_view literal) {
    if (literal.front() != '"' && literal.front() != '\'') return false;
    const std::string bare = replaced(std::string(literal.substr(1)), "\\\\", "");
    return !bare.ends_with(literal.front()) || bare.ends_with(std::string{'\\', literal.front()});
}

/// Of the token at the start of `rest`.
int token_oddness(const RoughToken& token, std::string_view rest) {
    const std::string_view text = rest.substr(0, token.size);
    if (token.kind == RoughToken::Kind::literal && is_unclosed(text))
        return oddness_in_source::unclosed_literal;
    if (text.starts_with("//") && contains(text, '\n')) return oddness_in_source::continued_comment;
    if (text == "\\" && !rest.starts_with("\\\n")) return oddness_in_source::stray_backslash;
    const bool starts_foreign_character = static_cast<unsigned char>(text.front()) >= 0xc0;
    return starts_foreign_character ? oddness_in_source::foreign_in_code : 0;
}

bool is_in_skeleton(RoughToken::Kind kind, unsigned char byte) {
    if (kind == RoughToken::Kind::comment) return byte == '\n';
    if (kind == RoughToken::Kind::literal) return contains(std::string_view("\n\\\"'"), byte);
    return byte < 0x80;
}

/// The least odd first.
std::vector<SourceReading> source_readings(std::string_view bytes, Alternative alternative) {
    std::vector<SourceReading> sources;
    for (LegacyReading& reading : legacy_readings(without_utf8_mark(bytes), alternative)) {
        const std::string text = with_plain_characters(with_line_feeds(reading.text)).text;
        std::string skeleton;
        int oddness_as_code = 0;
        for (std::string_view rest = text; !rest.empty();) {
            const RoughToken token = first_token(rest);
            oddness_as_code += token_oddness(token, rest);
            for (const char byte : rest.substr(0, token.size)) {
                if (is_in_skeleton(token.kind, byte)) skeleton += byte;
            }
            rest.remove_prefix(token.size);
        }
        reading.oddness += oddness_as_code;
        sources.push_back({std::move(reading), std::move(skeleton), oddness_as_code});
    }
    std::ranges::stable_sort(sources, {}, [](const SourceReading& each) { return each.reading.oddness; });
    return sources;
}

std::string doubt_about(const std::vector<SourceReading>& sources) {
    const SourceReading& best = sources.front();
    const auto rival = std::ranges::find_if(sources, [&](const SourceReading& other) {
        const bool is_close = other.reading.oddness < best.reading.oddness + oddness_in_source::clear_lead;
        const bool is_better_code =
            other.reading.is_flawless && other.oddness_as_code == 0 && best.oddness_as_code > 0;
        return other.skeleton != best.skeleton && (is_close || is_better_code);
    });
    if (rival == sources.end()) return {};
    const auto parting = std::ranges::mismatch(best.skeleton, rival->skeleton).in1;
    return fmt::format(
        "was read as {}, but it may be in {}, and the two disagree about what is code on line {}; save it as "
        "UTF-8 to settle this",
        best.reading.encoding, rival->reading.encoding, 1 + std::count(best.skeleton.begin(), parting, '\n'));
}

/// A short comment in an East Asian encoding can be valid UTF-8 by chance, with its last byte left over.
std::string doubt_about_comments(std::string_view source) {
    const std::string text = with_line_feeds(source);
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(first_token(rest).size)) {
        const std::string_view token = rest.substr(0, first_token(rest).size);
        const std::size_t splice = token.starts_with("//") ? token.find("\\\n") : std::string_view::npos;
        if (splice == std::string_view::npos || static_cast<unsigned char>(token[splice - 1]) < 0x80)
            continue;
        return fmt::format(
            "has a comment on line {} that ends in a backslash, and so hides the next line, but the "
            "backslash may be "
            "half of a character in another encoding; end the comment with a full stop to settle this",
            1 + std::count(text.data(), token.data(), '\n'));
    }
    return {};
}

/// A program's data comes after something that opens a literal or a comment, or after one of Perl's sigils.
bool starts_like_a_program(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, bytes.find_first_of("\"'`/#<(=$@"));
    return std::ranges::all_of(start, [](unsigned char byte) {
        return (byte >= ' ' && byte <= '~') || (byte >= '\t' && byte <= '\r');
    });
}

}  // namespace

DecodedSource decoded_source(std::string_view bytes) {
    if (std::optional<Decoded> unicode = decoded_unicode(bytes)) {
        std::string doubt = unicode->encoding.empty() ? doubt_about_comments(bytes) : "";
        return {std::move(unicode->text), std::move(unicode->encoding), std::move(doubt)};
    }
    const std::vector<SourceReading> sources = source_readings(bytes, Alternative::none);
    const LegacyReading& best = sources.front().reading;
    const std::string doubt = doubt_about(sources);
    return {best.text, std::string(best.encoding), doubt.empty() ? doubt_about_comments(best.text) : doubt};
}

std::string why_misread_as_it_is(std::string_view bytes) {
    if (const std::string_view wide = wide_encoding_of(bytes); !wide.empty())
        return fmt::format("was saved as {}, which has zero bytes between its letters", wide);
    bytes = without_utf8_mark(bytes);
    const std::string_view what = why_not_text(bytes);
    if (what == binary_data && starts_like_a_program(bytes)) return {};
    if (!what.empty()) return fmt::format("is {}, not plain text", what);
    if (is_utf8(bytes)) return {};
    const LegacyReading best = std::move(source_readings(bytes, Alternative::raw_data).front().reading);
    if (!best.is_flawless || !best.hides_backslash) return {};
    return fmt::format(
        "seems to be in {}, and half of one of its characters will be read as a backslash, which can hide a "
        "closing quote or the next line",
        best.encoding);
}

}  // namespace grader
