// Salvage needs to know where each function begins and ends in a file that does not parse, and an AST
// recovered from errors cannot say. So declarations are found by matching braces, and where the braces
// do not match, by indentation.

#include "analysis/outline/outline.h"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string_view>

#include "analysis/outline/declaration_head.h"
#include "support/tokens.h"

namespace grader {
namespace {

int brace_change(const OutlineToken& token) {
    return static_cast<int>(token.text == "{") - static_cast<int>(token.text == "}");
}

/// How many tokens open a namespace or linkage block here; 0 if none does.
std::size_t scope_opener_length(Tokens tokens) {
    const bool linkage = tokens.size() > 2 && tokens[0].text == "extern" && tokens[1].text.starts_with('"');
    if (linkage) return tokens[2].text == "{" ? 3 : 0;
    const std::size_t keyword = tokens.front().text == "inline" ? 1 : 0;
    if (tokens.size() <= keyword || tokens[keyword].text != "namespace") return 0;
    const auto end = std::ranges::find_if(
        tokens, [](const OutlineToken& token) { return !token.is_word && token.text != "::"; });
    return end != tokens.end() && end->text == "{" ? end - tokens.begin() + 1 : 0;
}

bool is_stub_body(Tokens body) {
    const auto announces = [](const OutlineToken& token) {
        return token.text.ends_with("is not written yet\"");
    };
    return body.size() > 2 && body[1].text == "throw" &&
           std::ranges::count(body, ";", &OutlineToken::text) == 1 && std::ranges::any_of(body, announces);
}

class Outliner {
public:
    Outliner(const std::string& file, const std::vector<Diagnostic>& errors) : file_(file), errors_(errors) {}

    std::vector<Piece> balanced(Tokens tokens, int classes_around = 0) const {
        std::vector<Piece> pieces;
        while (!tokens.empty()) {
            std::size_t length =
                tokens.front().text == "}" || tokens.front().text == ";" ? 1 : scope_opener_length(tokens);
            if (is_one_of(tokens.front(), {"public", "private", "protected"}))
                length = std::min<std::size_t>(2, tokens.size());
            if (length == 0) {
                length = declaration_length(tokens);
                pieces.push_back(piece_of(tokens.first(length), classes_around));
            }
            tokens = tokens.subspan(length);
        }
        return pieces;
    }

    std::vector<Piece> by_indentation(Tokens tokens) const {
        std::vector<Piece> pieces;
        int open_scopes = 0;
        while (!tokens.empty()) {
            const std::size_t opener = scope_opener_length(tokens);
            if (opener > 0 || (open_scopes > 0 && tokens.front().text == "}")) {
                open_scopes += opener > 0 ? 1 : -1;
                tokens = tokens.subspan(std::max<std::size_t>(opener, 1));
                continue;
            }
            const Tokens chunk = tokens.first(indented_length(tokens, open_scopes > 0));
            tokens = tokens.subspan(chunk.size());
            if (braces_pair_up(chunk)) {
                std::ranges::move(balanced(chunk), std::back_inserter(pieces));
            } else {
                pieces.push_back(bare_piece(chunk, read_head(chunk)));
                pieces.back().is_balanced = false;
            }
        }
        return pieces;
    }

    static bool braces_pair_up(Tokens tokens) {
        int depth = 0;
        return std::ranges::all_of(
                   tokens, [&](const OutlineToken& token) { return (depth += brace_change(token)) >= 0; }) &&
               depth == 0;
    }

private:
    static bool starts_afresh(Tokens tokens, std::size_t at) {
        return tokens[at].line > tokens[at - 1].line && tokens[at].column <= tokens.front().column &&
               !is_one_of(tokens[at], {"public", "private", "protected", "if", "else", "for", "while", "do",
                                       "return", "catch"});
    }

    static std::size_t indented_length(Tokens tokens, bool in_scope) {
        int depth = 0;
        for (std::size_t at = 1; at < tokens.size(); ++at) {
            depth += brace_change(tokens[at - 1]);
            const bool closed =
                depth == 0 && tokens[at - 1].text == "}" && tokens[at - 1].column <= tokens.front().column;
            if (closed && tokens[at].line > tokens[at - 1].line) return at;
            const bool may_start = tokens[at].is_word || (in_scope && tokens[at].text == "}" && depth == 0);
            if (may_start && starts_afresh(tokens, at) && is_one_of(tokens[at - 1], {"}", ";"})) return at;
        }
        return tokens.size();
    }

    /// Whether the compiler's errors show that what runs up to `at` ends there without its semicolon.
    bool breaks_off(Tokens tokens, std::size_t at) const {
        if (tokens[at].line == tokens[at - 1].line) return false;
        const bool clear_gap = tokens[at].line > tokens[at - 1].line + 1 || tokens[at - 1].text == "}" ||
                               is_one_of(tokens[at], {"using", "typedef", "template", "namespace"});
        return std::ranges::any_of(errors_, [&](const Diagnostic& error) {
            if (error.trail.empty() || error.trail.front().file != file_) return false;
            const int line = error.trail.front().line;
            if (line < tokens.front().line || line > tokens[at - 1].line) return false;
            return clear_gap ||
                   (line == tokens[at - 1].line && error.kind == Diagnostic::Kind::missing_semicolon);
        });
    }

    std::size_t declaration_length(Tokens tokens) const {
        const DeclarationHead head = read_head(tokens);
        int depth = 0;
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            if (depth == 0 && at > 0 && tokens[at].text != "{" && breaks_off(tokens, at)) return at;
            depth += brace_change(tokens[at]);
            if (depth < 0) return std::max<std::size_t>(at, 1);
            if (depth > 0) continue;
            const bool ends_body = head.is_function && at > head.body && tokens[at].text == "}";
            if (tokens[at].text == ";" ||
                (ends_body && (at + 1 == tokens.size() || tokens[at + 1].text != "catch")))
                return at + 1;
        }
        return tokens.size();
    }

    Span span_of(Tokens tokens) const { return {file_, tokens.front().begin, tokens.back().end}; }

    Piece bare_piece(Tokens tokens, const DeclarationHead& head) const {
        const OutlineToken& anchor = tokens[head.name.empty() ? 0 : head.name_at];
        return {.name = head.name,
                .scope = scope_of(tokens, head),
                .where = {file_, anchor.line, anchor.column},
                .whole = span_of(tokens)};
    }

    Piece piece_of(Tokens tokens, int classes_around) const {
        constexpr int deepest_class = 32;  // Each level takes stack, and reads its tokens again.
        const DeclarationHead head = read_head(tokens);
        Piece piece = bare_piece(tokens, head);
        if (head.body >= tokens.size()) return piece;
        const Tokens body = tokens.subspan(head.body);
        if (head.is_function) {
            piece.body = span_of(body);
            piece.is_stub = is_stub_body(body);
        } else if (head.is_class && classes_around < deepest_class) {
            piece.members = balanced(body.subspan(1), classes_around + 1);
        }
        return piece;
    }

    const std::string& file_;
    const std::vector<Diagnostic>& errors_;
};

}  // namespace

std::vector<Piece> outline_of(const std::string& file, const std::vector<OutlineToken>& tokens,
                              const std::vector<Diagnostic>& errors) {
    const Outliner outliner(file, errors);
    return errors.empty() || Outliner::braces_pair_up(tokens) ? outliner.balanced(tokens)
                                                              : outliner.by_indentation(tokens);
}

std::vector<Piece> outline_of_text(const std::string& file, std::string_view text) {
    std::vector<OutlineToken> tokens;
    for (const CodeToken& token : code_tokens(text)) {
        if (token.in_directive) continue;
        tokens.push_back({.text = std::string(token.text),
                          .is_word = token.kind == RoughToken::Kind::word,
                          .begin = token.offset,
                          .end = token.offset + token.text.size(),
                          .line = token.line,
                          .column = token.column});
    }
    const std::vector<Diagnostic> no_errors;
    const Outliner outliner(file, no_errors);
    return Outliner::braces_pair_up(tokens) ? outliner.balanced(tokens) : outliner.by_indentation(tokens);
}

bool defines_main(std::string_view text) {
    return std::ranges::any_of(outline_of_text("", text),
                               [](const Piece& piece) { return piece.name == "main" && piece.body; });
}

}  // namespace grader
