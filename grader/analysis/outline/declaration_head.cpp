#include "analysis/outline/declaration_head.h"

#include <algorithm>

namespace grader {
namespace {

/// The index of the bracket that closes the one at `open`. If something that cannot be inside comes
/// first, it is the index before that.
std::size_t closing_bracket(Tokens tokens, std::size_t open) {
    const bool angled = tokens[open].text == "<";
    int depth = 0;
    int braces = 0;
    for (std::size_t at = open; at < tokens.size(); ++at) {
        const OutlineToken& token = tokens[at];
        const bool opens_body =
            token.text == "{" && (angled || at + 1 == tokens.size() || tokens[at + 1].line > token.line);
        if (at > open && braces == 0 && (is_one_of(token, {";", "}"}) || opens_body)) return at - 1;
        braces += static_cast<int>(token.text == "{") - static_cast<int>(token.text == "}");
        if (is_one_of(token, {"(", "[", "{"}) || (angled && token.text == "<")) ++depth;
        if (is_one_of(token, {")", "]", "}"}) || (angled && token.text == ">")) --depth;
        if (angled && token.text == ">>") depth -= 2;
        if (depth <= 0) return at;
    }
    return tokens.size() - 1;
}

/// Reads "operator+=" or "operator()", and returns the index of its last token.
std::size_t read_operator_name(Tokens tokens, std::size_t at, DeclarationHead& head) {
    head.name = "operator";
    head.name_at = at;
    for (bool first = true;
         at + 1 < tokens.size() && (first || !is_one_of(tokens[at + 1], {"(", "{", "}", ";"}));
         first = false) {
        head.name += tokens[++at].text;
    }
    return at;
}

/// After the parameters: the index of the brace that opens the body, or the size if there is none.
std::size_t find_body(Tokens tokens, std::size_t at) {
    bool in_initialisers = false;
    for (; at < tokens.size() && !is_one_of(tokens[at], {";", "=", "}"}); ++at) {
        if (tokens[at].text == ":") in_initialisers = true;
        const bool initialises = in_initialisers && !is_one_of(tokens[at - 1], {")", "}", "..."});
        if (tokens[at].text == "{" && !initialises) return at;
        if (is_one_of(tokens[at], {"(", "{"})) at = closing_bracket(tokens, at);
    }
    return tokens.size();
}

}  // namespace

bool is_one_of(const OutlineToken& token, std::initializer_list<std::string_view> texts) {
    return std::ranges::find(texts, token.text) != texts.end();
}

std::string scope_of(Tokens tokens, const DeclarationHead& head) {
    std::size_t at = head.name_at;
    if (at > 0 && tokens[at - 1].text == "~") --at;
    if (at < 2 || tokens[at - 1].text != "::") return "";
    // A template's arguments stand between its name and the "::".
    int depth = 0;
    for (at -= 2; at > 0 && (depth > 0 || !tokens[at].is_word); --at) {
        if (tokens[at].text == ">") ++depth;
        if (tokens[at].text == ">>") depth += 2;
        if (tokens[at].text == "<") --depth;
    }
    return tokens[at].text;
}

DeclarationHead read_head(Tokens tokens) {
    DeclarationHead head;
    bool in_bases = false;
    for (std::size_t at = 0; at < tokens.size() && !is_one_of(tokens[at], {";", "=", "}"}); ++at) {
        const OutlineToken& token = tokens[at];
        const bool follows_name =
            at > 0 && !head.name.empty() &&
            !is_one_of(tokens[at - 1], {"decltype", "__attribute__", "alignas", "requires", "explicit"});
        if (token.text == "{") {
            head.body = at;
            break;
        }
        if (token.text == "(" && follows_name) {
            head.body = find_body(tokens, closing_bracket(tokens, at) + 1);
            head.is_function = head.body < tokens.size();
            head.is_class = false;
            break;
        }
        if (is_one_of(token, {"(", "[", "<"})) {
            at = closing_bracket(tokens, at);
        } else if (token.text == "operator") {
            at = read_operator_name(tokens, at, head);
        } else if (token.is_word && !token.is_keyword && !in_bases && token.text != "final") {
            head.name = token.text;
            head.name_at = at;
        }
        head.is_class = head.is_class || is_one_of(token, {"struct", "class", "union"});
        in_bases = in_bases || (head.is_class && token.text == ":");
    }
    return head;
}

}  // namespace grader
