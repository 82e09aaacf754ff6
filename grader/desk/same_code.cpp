#include "desk/same_code.h"

#include <algorithm>
#include <array>

#include "support/hash.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// What stands outside any braces, from the end of the last such piece to its own closing brace or semicolon.
struct Piece {
    std::string_view text;
    std::vector<std::string_view> tokens;
    std::string_view function;  ///< Empty unless it plainly defines one.
    int first_line = 0;         ///< Of its tokens.
    int last_line = 0;
    bool is_reached = false;
};

/// The name before the first bracket, if a body follows it and nothing else can be meant.
std::string_view function_defined_by(const std::vector<std::string_view>& tokens) {
    const auto bracket = std::ranges::find(tokens, "(");
    const auto is_more_than_a_name = [](std::string_view token) {
        return contains(
            std::array{"{", "=", "#", ":", "~", "operator", "decltype", "requires", "__attribute__"}, token);
    };
    // A qualified result, as in std::pair, has colons too. Only one just before the name makes it a member's.
    const auto head = std::ranges::subrange(tokens.begin(), bracket);
    if (bracket == tokens.end() || head.size() < 2 || tokens.back() != "}" ||
        is_more_than_a_name(bracket[-2]) || std::ranges::any_of(head, [&](std::string_view token) {
            return token != ":" && is_more_than_a_name(token);
        }))
        return {};
    return bracket[-1];
}

std::vector<Piece> pieces_of(std::string_view text) {
    std::vector<Piece> pieces(1);
    std::size_t start = 0;
    int line = 1;
    int depth = 0;
    bool in_directive = false;
    for (std::size_t at = 0; at < text.size();) {
        const RoughToken token = first_token(text.substr(at));
        const std::string_view spelling = text.substr(at, token.size);
        at += token.size;
        Piece& piece = pieces.back();
        in_directive = in_directive || (spelling == "#" && depth == 0);
        const bool ends_directive = in_directive && spelling == "\n" && piece.tokens.back() != "\\";
        if (token.kind != RoughToken::Kind::comment &&
            (ends_directive || std::isspace(static_cast<unsigned char>(spelling[0])) == 0))
            piece.tokens.push_back(spelling);
        if (!in_directive) depth = std::max(0, depth + (spelling == "{" ? 1 : 0) - (spelling == "}" ? 1 : 0));
        piece.text = text.substr(start, at - start);
        if (piece.first_line == 0 && !piece.tokens.empty()) piece.first_line = line;
        piece.last_line = line;
        line += static_cast<int>(std::ranges::count(spelling, '\n'));
        if (!ends_directive && (in_directive || depth > 0 || (spelling != "}" && spelling != ";"))) continue;
        piece.function = function_defined_by(piece.tokens);
        pieces.emplace_back();
        start = at;
        in_directive = false;
    }
    return pieces;
}

void reach_named_functions(std::vector<Piece>& pieces) {
    std::multimap<std::string_view, Piece*> unreached;
    std::vector<const Piece*> to_read;
    for (Piece& piece : pieces) {
        if (piece.is_reached) {
            to_read.push_back(&piece);
        } else {
            unreached.emplace(piece.function, &piece);
        }
    }
    for (std::size_t index = 0; index < to_read.size(); ++index) {
        for (const std::string_view token : to_read[index]->tokens) {
            while (const auto named = unreached.extract(token)) {
                named.mapped()->is_reached = true;
                to_read.push_back(named.mapped());
            }
        }
    }
}

}  // namespace

std::string digest_of_code(const std::map<std::string, std::string>& sources,
                           const std::vector<Location>& places, bool with_layout) {
    std::vector<Piece> all;
    for (const auto& source : sources) {
        for (Piece& piece : pieces_of(source.second)) {
            const auto is_in_piece = [&](const Location& place) {
                return place.file == source.first &&
                       (place.line == 0 || (piece.first_line <= place.line && place.line <= piece.last_line));
            };
            piece.is_reached =
                places.empty() || piece.function.empty() || std::ranges::any_of(places, is_in_piece);

            all.push_back(std::move(piece));
        }
    }
    reach_named_functions(all);
    std::string code;
    for (const Piece& piece : all) {
        if (!piece.is_reached) continue;
        if (with_layout) code += trimmed(piece.text);
        for (const std::string_view token : piece.tokens) code.append(token).push_back(' ');
    }
    return Hash().add(code).hex();
}

}  // namespace grader
