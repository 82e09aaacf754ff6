#include "similarity/code/lexemes.h"

#include <algorithm>
#include <array>
#include <span>

#include "similarity/code/macros.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

std::size_t number_size(std::string_view text) {
    std::size_t size = 1;
    const auto is_exponents_sign = [&] {
        return (text[size] == '-' || text[size] == '+') && (text[size - 1] | ' ') == 'e';
    };
    while (size < text.size() &&
           (is_name_byte(text[size]) || text[size] == '.' || text[size] == '\'' || is_exponents_sign()))
        ++size;
    return size;
}

std::size_t sign_size(std::string_view text) {
    constexpr std::array<std::string_view, 22> long_signs = {
        "<<=", "<=>", "...", "::", "->", "++", "--", "<<", "<=", ">=", "==",
        "!=",  "&&",  "||",  "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="};
    const auto* const found =
        std::ranges::find_if(long_signs, [&](std::string_view sign) { return text.starts_with(sign); });
    return found == long_signs.end() ? 1 : found->size();
}

/// With one spelling for those that have two.
Lexeme word_lexeme(std::string_view word) {
    static const std::map<std::string_view, std::string_view> signs = {
        {"and", "&&"}, {"or", "||"}, {"not", "!"}, {"not_eq", "!="}};
    if (const auto sign = signs.find(word); sign != signs.end()) return {Lexeme::Kind::sign, sign->second};
    return {Lexeme::Kind::word, word == "NULL" ? "nullptr" : word};
}

class FileLexer {
public:
    FileLexer(std::string_view text, int file, Macros& macros, std::vector<CommentLine>& comments)
        : text_(text), file_(file), macros_(macros), comments_(comments) {}

    Lexemes read() {
        Lexemes code;
        while (at_ < text_.size()) {
            const std::size_t start = at_;
            const Lexemes line = logical_line();
            if (line.empty()) continue;
            if (line.front().spelling == "#") {
                follow(std::span(line).subspan(1));
            } else if (skipped_depth_ > 0) {
                comments_.push_back({text_.substr(start, at_ - start), line.front().spot});
            } else {
                code.insert(code.end(), line.begin(), line.end());
            }
        }
        return code;
    }

private:
    Spot spot() const { return {file_, line_, static_cast<int>(at_ - line_start_) + 1}; }

    void advance(std::size_t size) {
        for (const std::size_t end = at_ + size; at_ < end; ++at_) {
            if (text_[at_] != '\n') continue;
            ++line_;
            line_start_ = at_ + 1;
        }
    }

    void take_comment(std::size_t size) {
        for (const std::size_t end = at_ + size; at_ < end;) {
            const std::string_view rest = text_.substr(at_, end - at_);
            const std::size_t line_size = std::min(rest.find('\n'), rest.size() - 1) + 1;
            comments_.push_back({rest.substr(0, line_size), spot()});
            advance(line_size);
        }
    }

    Lexemes logical_line() {
        Lexemes line;
        while (at_ < text_.size()) {
            const std::string_view rest = text_.substr(at_);
            const RoughToken token = first_token(rest);
            if (token.kind == RoughToken::Kind::comment) {
                take_comment(token.size);
            } else if (static_cast<unsigned char>(rest[0]) <= ' ' || rest.starts_with("\\\n")) {
                advance(rest[0] == '\\' ? 2 : 1);
                if (rest[0] == '\n') break;
            } else {
                line.push_back(take_lexeme(rest, token));
            }
        }
        return line;
    }

    Lexeme take_lexeme(std::string_view rest, RoughToken token) {
        const bool is_number = is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]));
        Lexeme lexeme{Lexeme::Kind::text, rest.substr(0, token.size)};
        if (is_number) {
            lexeme = {Lexeme::Kind::number, rest.substr(0, number_size(rest))};
        } else if (token.kind == RoughToken::Kind::other) {
            lexeme = {Lexeme::Kind::sign, rest.substr(0, sign_size(rest))};
        }
        const std::size_t size = lexeme.spelling.size();
        if (!is_number && token.kind == RoughToken::Kind::word) lexeme = word_lexeme(lexeme.spelling);
        lexeme.spot = spot();
        advance(size);
        return lexeme;
    }

    /// Both branches of a condition are read, unless it is plainly false.
    void follow(std::span<const Lexeme> directive) {
        if (directive.empty()) return;
        const std::string_view name = directive[0].spelling;
        if (skipped_depth_ > 0) {
            if (name.starts_with("if")) ++skipped_depth_;
            if (name == "endif" || (skipped_depth_ == 1 && name.starts_with("el"))) --skipped_depth_;
        } else if (name == "if" && directive.size() == 2) {
            skipped_depth_ = directive[1].spelling == "0" || directive[1].spelling == "false" ? 1 : 0;
        } else if (name == "define" && directive.size() > 1) {
            macros_.define(directive.subspan(1));
        }
    }

    std::string_view text_;
    int file_;
    Macros& macros_;
    std::vector<CommentLine>& comments_;
    std::size_t at_ = 0;
    std::size_t line_start_ = 0;
    int line_ = 1;
    int skipped_depth_ = 0;
};

}  // namespace

Lexed lexed(const CodeFiles& files) {
    Lexed all;
    Macros macros;
    for (const auto& [name, text] : files)
        all.files.push_back(FileLexer(text, static_cast<int>(all.files.size()), macros, all.comments).read());
    for (Lexemes& file : all.files) file = macros.expanded(file);
    return all;
}

}  // namespace grader
