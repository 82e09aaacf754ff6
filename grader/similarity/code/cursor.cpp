#include "similarity/code/cursor.h"

#include <array>
#include <numeric>
#include <unordered_set>

#include "support/text.h"

namespace grader {

bool is_fundamental_type(std::string_view word) {
    static const std::unordered_set<std::string_view> words = {"auto",   "bool",     "char", "double",
                                                               "float",  "int",      "long", "short",
                                                               "signed", "unsigned", "void", "wchar_t"};
    return words.contains(word);
}

bool is_specifier(std::string_view word) {
    static const std::unordered_set<std::string_view> words = {
        "class",        "const",    "consteval", "constexpr", "constinit", "enum",   "explicit",
        "extern",       "friend",   "inline",    "mutable",   "register",  "static", "struct",
        "thread_local", "typename", "union",     "virtual",   "volatile"};
    return words.contains(word);
}

Cursor::Cursor(const Lexemes& lexemes) : lexemes_(&lexemes), partners_(lexemes.size()) {
    if (!lexemes.empty()) end_.spot = lexemes.back().spot;
    std::iota(partners_.begin(), partners_.end(), 0);
    constexpr std::string_view openers = "([{";
    constexpr std::string_view closers = ")]}";
    std::array<std::vector<std::size_t>, openers.size()> open;
    for (std::size_t index = 0; index < lexemes.size(); ++index) {
        if (lexemes[index].kind != Lexeme::Kind::sign) continue;
        const char sign = lexemes[index].spelling.front();
        if (const std::size_t sort = openers.find(sign); sort != std::string_view::npos)
            open.at(sort).push_back(index);
        if (const std::size_t sort = closers.find(sign);
            sort != std::string_view::npos && !open.at(sort).empty()) {
            partners_[open.at(sort).back()] = index;
            open.at(sort).pop_back();
        }
    }
}

bool Cursor::at_identifier(std::size_t ahead) const {
    static const std::unordered_set<std::string_view> keywords = {
        "break",    "case",     "catch",   "continue", "decltype", "default",   "delete",
        "do",       "else",     "false",   "for",      "goto",     "if",        "namespace",
        "new",      "noexcept", "nullptr", "operator", "private",  "protected", "public",
        "requires", "return",   "sizeof",  "switch",   "template", "this",      "throw",
        "true",     "try",      "typedef", "using",    "while"};
    const Lexeme& lexeme = peek(ahead);
    return lexeme.kind == Lexeme::Kind::word && !keywords.contains(lexeme.spelling) &&
           !is_fundamental_type(lexeme.spelling) && !is_specifier(lexeme.spelling);
}

std::size_t Cursor::past(std::size_t ahead) const {
    return (at_ + ahead < partners_.size() ? partners_[at_ + ahead] - at_ : ahead) + 1;
}

void Cursor::skip_to(std::initializer_list<std::string_view> spellings) {
    while (!is_done() && !at_any(spellings) && !at_any({")", "]", "}"})) skip();
}

std::size_t Cursor::closing_angle() const {
    constexpr std::size_t longest = 120;
    int depth = 0;
    for (std::size_t ahead = 0; ahead < longest && peek(ahead).kind != Lexeme::Kind::end;
         ahead = past(ahead)) {
        depth += (at("<", ahead) ? 1 : 0) - (at(">", ahead) ? 1 : 0);
        if (depth == 0) return ahead;
        const bool is_reference = at("&&", ahead) && at_any({">", ",", "..."}, ahead + 1);
        if (peek(ahead).kind == Lexeme::Kind::sign && !is_reference &&
            !at_any({"<", ">", "::", ",", "*", "&", "(", "[", "...", "+", "-"}, ahead))
            break;
    }
    return 0;
}

}  // namespace grader
