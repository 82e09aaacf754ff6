#include "compile/salvage/blanking.h"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "support/text.h"

namespace grader {
namespace {

std::size_t end_of_line(const std::string& text, std::size_t at) {
    return std::min(text.find('\n', at), text.size());
}

std::size_t end_of_directive(const std::string& text, std::size_t at) {
    std::size_t end = end_of_line(text, at);
    while (end < text.size() && end > 0 && text[end - 1] == '\\') end = end_of_line(text, end + 1);
    return end;
}

void turn_to_spaces(std::string& text, std::size_t begin, std::size_t end) {
    std::replace_if(text.data() + begin, text.data() + end, [](char byte) { return byte != '\n'; }, ' ');
}

}  // namespace

void blank(Texts& texts, const Span& span) {
    std::string& text = texts.at(span.file);
    const std::size_t end = std::min(span.end, text.size());
    for (std::size_t at = span.begin; at < end;) {
        const std::size_t first = text.find_first_not_of(" \t", at);
        const bool directive = at > span.begin && first < end && text[first] == '#';
        const std::size_t stop = directive ? end_of_directive(text, at) : end_of_line(text, at);
        if (!directive) turn_to_spaces(text, at, std::min(stop, end));
        at = stop + 1;
    }
}

bool blank_body(Texts& texts, const Span& body, std::string_view statement) {
    std::string& text = texts.at(body.file);
    if (body.end > text.size() || body.end < body.begin + 2 || text[body.begin] != '{' ||
        text[body.end - 1] != '}')
        return false;
    blank(texts, {body.file, body.begin + 1, body.end - 1});
    const std::size_t room = text.find(std::string(statement.size(), ' '), body.begin);
    if (room >= body.end) return false;
    text.replace(room, statement.size(), statement);
    return true;
}

void blank_line(Texts& texts, const Location& place) {
    const std::size_t start = offset_of(texts, {place.file, place.line, 1});
    std::string& text = texts.at(place.file);
    turn_to_spaces(text, start, end_of_directive(text, start));
}

std::size_t offset_of(const Texts& texts, const Location& place) {
    const std::string& text = texts.at(place.file);
    std::size_t start = 0;
    for (int line = 1; line < place.line && start < text.size(); ++line) start = end_of_line(text, start) + 1;
    return std::min(start + std::max(place.column, 1) - 1, text.size());
}

std::string line_at(const Texts& texts, const Location& place) {
    if (!texts.contains(place.file) || place.line < 1) return "";
    const std::string& text = texts.at(place.file);
    const std::size_t start = offset_of(texts, {place.file, place.line, 1});
    return text.substr(start, end_of_line(text, start) - start);
}

bool is_directive(const Texts& texts, const Location& place) {
    return trimmed(line_at(texts, place)).starts_with('#');
}

bool holds(const Texts& texts, const Span& span, const Location& place) {
    if (span.file != place.file || !texts.contains(place.file)) return false;
    const std::size_t offset = offset_of(texts, place);
    return offset >= span.begin && offset <= span.end;
}

const Piece* piece_at(const Texts& texts, const std::vector<Piece>& outline, const Location& place) {
    if (!texts.contains(place.file)) return nullptr;
    const std::size_t offset = offset_of(texts, place);
    for (const Piece& piece : std::views::reverse(outline)) {
        if (piece.whole.file != place.file || offset < piece.whole.begin || offset > piece.whole.end)
            continue;
        const Piece* member = piece_at(texts, piece.members, place);
        return member != nullptr ? member : &piece;
    }
    return nullptr;
}

bool mentions(const Texts& texts, const Span& span, const std::string& name) {
    if (!texts.contains(span.file) || span.begin > texts.at(span.file).size()) return false;
    return mentions(std::string_view(texts.at(span.file)).substr(span.begin, span.end - span.begin), name);
}

}  // namespace grader
