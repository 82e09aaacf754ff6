#include "analysis/outline/outline.h"

#include <cctype>

#include "analysis/outline/declaration_head.h"
#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"

namespace grader {
namespace {

/// Spaces and line feeds part the tokens. A word of more than one small letter is a keyword.
std::vector<OutlineToken> outline_tokens(const std::string& text) {
    std::vector<OutlineToken> tokens;
    for (std::size_t at = text.find_first_not_of(" \n"); at != std::string::npos;
         at = text.find_first_not_of(" \n", tokens.back().end)) {
        const std::string word = text.substr(at, text.find_first_of(" \n", at) - at);
        const auto first = static_cast<unsigned char>(word.front());
        tokens.push_back({.text = word,
                          .is_word = std::isalpha(first) != 0,
                          .is_keyword = std::islower(first) != 0 && word.size() > 1,
                          .begin = at,
                          .end = at + word.size(),
                          .line = 1 + static_cast<int>(line_feeds_in(text.substr(0, at))),
                          .column = static_cast<int>(at - text.rfind('\n', at))});
    }
    return tokens;
}

void require_in_order(const std::vector<Piece>& pieces, Span room, const std::string& text) {
    for (const Piece& piece : pieces) {
        const Span& whole = piece.whole;
        require(room.begin <= whole.begin && whole.begin < whole.end && whole.end <= room.end,
                "pieces are in order, apart, and within their owner", text);
        require(piece.where.line > line_feeds_in(text.substr(0, whole.begin)) &&
                    piece.where.line <= 1 + line_feeds_in(text.substr(0, whole.end)),
                "a piece is named on one of its own lines", text);
        if (piece.body) {
            require(piece.body->begin > whole.begin && piece.body->end == whole.end &&
                        text[piece.body->begin] == '{',
                    "a body runs from a brace to the end of its piece", text);
        }
        require_in_order(piece.members, whole, text);
        room.begin = whole.end;
    }
}

}  // namespace

void check_outline(std::string_view input) {
    const std::string text =
        spelled_out(input, {"{ ",        "} ",          "( ",         ") ",      "< ",
                            "> ",        ">> ",         "[ ",         "] ",      "; ",
                            ": ",        ":: ",         "= ",         ", ",      "\n",
                            "\n  ",      "int ",        "f ",         "S ",      "int f ( ) { ",
                            "}\n",       "struct S { ", "namespace ", "inline ", "extern \"C\" ",
                            "operator ", "template ",   "public ",    "catch ",  "throw ",
                            "decltype ", "using ",      "... "});
    const std::vector<OutlineToken> tokens = outline_tokens(text);
    const DeclarationHead head = read_head(tokens);
    require(head.name.empty() || head.name.starts_with(tokens.at(head.name_at).text),
            "a name is where it is said to be", text);
    require(!head.is_function || tokens.at(head.body).text == "{", "a function has a body", text);

    const Diagnostic error{.kind = Diagnostic::Kind::missing_semicolon,
                           .trail = {{"f.h", 1 + static_cast<int>(input.size() % 3), 1}}};
    require_in_order(outline_of("f.h", tokens, {}), {.end = text.size()}, text);
    require_in_order(outline_of("f.h", tokens, {error}), {.end = text.size()}, text);
    const std::vector<Piece> after_sound = outline_of("f.h", outline_tokens("int g ( ) { }\n" + text), {});
    require(after_sound.at(0).name == "g" && after_sound.at(0).body, "nothing spoils the function before it",
            text);
}

}  // namespace grader
