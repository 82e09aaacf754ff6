#include "kinds/program/like_diff.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "support/text.h"

namespace grader {
namespace {

using Spaces = DiffOptions::Spaces;

/// Gives those bytes of a text that diff does not ignore.
class DiffReader {
public:
    DiffReader(std::string_view text, const DiffOptions& options) : text_(text), options_(options) {}

    /// Nothing at the end.
    std::optional<char> next() {
        skip_blank_lines();
        const std::size_t after_spaces = end_of_spaces();
        if (options_.ignored == Spaces::all || (options_.ignored != Spaces::none && ends_line(after_spaces)))
            next_ = after_spaces;
        place_ = next_;
        if (next_ == text_.size()) {
            // Where spaces at a line's end do not count, neither does the last line's line feed.
            const bool is_line_open = options_.ignored != Spaces::none && !is_at_line_start_;
            is_at_line_start_ = true;
            return is_line_open ? std::optional('\n') : std::nullopt;
        }
        if (options_.ignored == Spaces::amount && after_spaces > next_) {
            next_ = after_spaces;
            return ' ';
        }
        const auto byte = static_cast<unsigned char>(text_[next_++]);
        is_at_line_start_ = byte == '\n';
        return static_cast<char>(options_.ignores_case ? std::tolower(byte) : byte);
    }

    std::size_t place() const { return place_; }

private:
    bool ends_line(std::size_t at) const { return at == text_.size() || text_[at] == '\n'; }

    /// It is remembered, so that a long run of spaces is searched once.
    std::size_t end_of_spaces() {
        if (end_of_spaces_ <= next_)
            end_of_spaces_ = std::min(text_.find_first_not_of(" \t\r\v\f", next_), text_.size());
        return end_of_spaces_;
    }

    void skip_blank_lines() {
        while (is_at_line_start_ && next_ < text_.size()) {
            const std::size_t end = options_.ignored == Spaces::none ? next_ : end_of_spaces();
            is_at_line_start_ = options_.ignores_blank_lines && ends_line(end);
            if (is_at_line_start_) next_ = std::min(end + 1, text_.size());
        }
    }

    std::string_view text_;
    const DiffOptions& options_;
    std::size_t next_ = 0;
    std::size_t place_ = 0;
    std::size_t end_of_spaces_ = 0;
    bool is_at_line_start_ = true;
};

}  // namespace

bool DiffOptions::take(const std::string& option) {
    static const std::map<std::string, std::string> short_forms = {{"--ignore-trailing-space", "-Z"},
                                                                   {"--ignore-space-change", "-b"},
                                                                   {"--ignore-all-space", "-w"},
                                                                   {"--ignore-blank-lines", "-B"},
                                                                   {"--ignore-case", "-i"}};
    const std::string letters = short_forms.contains(option) ? short_forms.at(option) : option;
    if (letters.size() < 2 || !letters.starts_with('-') || letters.starts_with("--")) return false;
    if (contains(letters, 'Z')) ignored = std::max(ignored, Spaces::trailing);
    if (contains(letters, 'b')) ignored = std::max(ignored, Spaces::amount);
    if (contains(letters, 'w')) ignored = Spaces::all;
    if (contains(letters, 'B')) ignores_blank_lines = true;
    if (contains(letters, 'i')) ignores_case = true;
    return letters.find_first_not_of("ZbwBi", 1) == std::string::npos;
}

std::string DiffOptions::command() const {
    std::string text = "diff";
    if (ignored == Spaces::trailing) text += " -Z";
    if (ignored == Spaces::amount) text += " -b";
    if (ignored == Spaces::all) text += " -w";
    if (ignores_blank_lines) text += " -B";
    if (ignores_case) text += " -i";
    return text;
}

std::optional<std::pair<std::size_t, std::size_t>> mismatch_for_diff(std::string_view expected,
                                                                     std::string_view got,
                                                                     const DiffOptions& options) {
    DiffReader theirs(expected, options);
    DiffReader yours(got, options);
    while (true) {
        const std::optional<char> wanted = theirs.next();
        if (wanted != yours.next()) return std::pair(theirs.place(), yours.place());
        if (!wanted) return std::nullopt;
    }
}

}  // namespace grader
