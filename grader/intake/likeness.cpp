#include "intake/likeness.h"

#include <algorithm>

#include "support/file_endings.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

bool remove_suffix_if_any(std::string_view& text, std::string_view suffix) {
    if (text.size() <= suffix.size() || !text.ends_with(suffix)) return false;
    text.remove_suffix(suffix.size());
    return true;
}

/// Less one of "-1", " (2)", " 2", ".1", " copy", " - copy" and Canvas's "-UUID".
std::string_view without_copy_mark(std::string_view text) {
    constexpr std::size_t uuid_mark = 37;
    if (text.size() > uuid_mark) {
        const std::string_view tail = text.substr(text.size() - uuid_mark);
        if (tail.find_first_not_of("-0123456789abcdef") == std::string_view::npos &&
            std::ranges::count(tail, '-') == 5) {
            return text.substr(0, text.size() - uuid_mark);
        }
    }
    for (const std::string_view mark : {" - copy", " (copy)", " copy", " "}) {
        if (remove_suffix_if_any(text, mark)) return text;
    }
    std::string_view rest = text;
    const bool bracketed = remove_suffix_if_any(rest, ")");
    const std::size_t before = rest.find_last_not_of("0123456789");
    if (before == std::string_view::npos || before == 0 || before + 1 == rest.size()) return text;
    const std::string_view separators = bracketed ? "(" : "- .";
    return contains(separators, rest[before]) ? rest.substr(0, before) : text;
}

std::string_view without_copy_marks(std::string_view text) {
    while (without_copy_mark(text) != text) text = without_copy_mark(text);
    return text;
}

std::string_view common_ending(std::string_view ending) {
    const CodeKind kind = code_kind_of("name" + std::string(ending));
    if (kind == CodeKind::header) return ".h";
    return kind == CodeKind::source ? ".cpp" : ending;
}

std::string_view ending_of(std::string_view name) {
    return name.substr(std::min(name.rfind('.'), name.size()));
}

/// Whether `word` stands at either end of `text`, set off from the rest.
bool has_word_at_an_end(std::string_view text, std::string_view word) {
    if (text.size() <= word.size()) return false;
    const auto is_letter = [](char byte) { return byte >= 'a' && byte <= 'z'; };
    return (text.starts_with(word) && !is_letter(text[word.size()])) ||
           (text.ends_with(word) && !is_letter(text[text.size() - word.size() - 1]));
}

}  // namespace

FileName::FileName(std::string_view name) : name_(name) {
    const std::string lower = lower_case(without_backup_mark(name));
    std::string_view rest = without_copy_marks(lower);
    while (remove_suffix_if_any(rest, ".txt") || remove_suffix_if_any(rest, ".rtf")) {
        rest = without_copy_marks(rest);
    }
    ending_ = common_ending(ending_of(rest));
    while (!ending_.empty() && common_ending(ending_of(rest)) == ending_) {
        rest.remove_suffix(ending_of(rest).size());
    }
    stem_ = rest;
    bare_stem_ = without_copy_marks(rest);
}

Likeness FileName::likeness_to(const FileName& wanted) const {
    if (name_ == wanted.name_) return Likeness::exact;
    const bool same_stem =
        bare_stem_ == wanted.stem_ || stem_ == wanted.stem_ || without_copy_mark(stem_) == wanted.stem_;
    if (ending_ != wanted.ending_) {
        const bool saved_as_text = ending_.empty() && name_.find('.') != std::string::npos;
        const bool header_as_source = wanted.ending_ == ".h" && ending_ == ".cpp";
        return same_stem && (saved_as_text || header_as_source) ? Likeness::near : Likeness::none;
    }
    if (same_stem) return Likeness::respelled;
    if (has_word_at_an_end(bare_stem_, wanted.stem_)) return Likeness::near;

    const std::size_t length = wanted.stem_.size();
    const std::size_t slips = length < 5 ? 0 : 1 + length / 8;
    if (slips == 0 || bare_stem_.size() > 2 * length) return Likeness::none;
    const std::string squeezed = replaced(replaced(bare_stem_, "_", ""), " ", "");
    return edit_distance(squeezed, wanted.stem_) <= slips ? Likeness::near : Likeness::none;
}

}  // namespace grader
