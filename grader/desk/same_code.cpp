#include "desk/same_code.h"

#include <algorithm>

#include "analysis/outline/outline.h"
#include "support/hash.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// One function with the comments above it, or all that lies between two such.
struct Slice {
    std::string_view text;
    std::string function;  ///< Empty for what lies between.
    bool is_reached = true;
};

/// Whether it is a function that runs only where its name is written. An operator is not, nor a member, nor
/// what a macro defines.
bool is_called_by_name(const Piece& piece, std::string_view text) {
    if (!piece.body) return false;
    const std::vector<CodeToken> tokens =
        code_tokens(text.substr(piece.whole.begin, piece.whole.end - piece.whole.begin));
    const auto name = std::ranges::find(tokens, piece.name, &CodeToken::text);
    if (name == tokens.begin() || name == tokens.end() || name[-1].text == "::") return false;
    return std::ranges::none_of(
        tokens, [](const CodeToken& token) { return token.in_directive || token.text == "__attribute__"; });
}

void add_slices(const std::string& file, std::string_view text, const std::vector<Location>& places,
                std::vector<Slice>& slices) {
    const std::vector<CodeToken> tokens = code_tokens(text);
    std::size_t done = 0;
    for (const Piece& piece : outline_of_text(file, text)) {
        if (!is_called_by_name(piece, text)) continue;
        const auto first = std::ranges::lower_bound(tokens, piece.whole.begin, {}, &CodeToken::offset);
        const auto last = std::ranges::lower_bound(tokens, piece.whole.end, {}, &CodeToken::offset) - 1;
        const auto is_here = [&](const Location& place) {
            return place.file == file &&
                   (place.line == 0 || (first->line <= place.line && place.line <= last->line));
        };
        const std::size_t start = first == tokens.begin() ? 0 : first[-1].offset + first[-1].text.size();
        slices.push_back({.text = text.substr(done, start - done)});
        slices.push_back({.text = text.substr(start, piece.whole.end - start),
                          .function = piece.name,
                          .is_reached = places.empty() || std::ranges::any_of(places, is_here)});
        done = piece.whole.end;
    }
    slices.push_back({.text = text.substr(done)});
}

void reach_named_functions(std::vector<Slice>& slices) {
    std::multimap<std::string_view, Slice*> unreached;
    std::vector<const Slice*> to_read;
    for (Slice& slice : slices) {
        if (slice.is_reached) {
            to_read.push_back(&slice);
        } else {
            unreached.emplace(slice.function, &slice);
        }
    }
    for (std::size_t index = 0; index < to_read.size(); ++index) {
        for (const CodeToken& token : code_tokens(to_read[index]->text)) {
            while (const auto named = unreached.extract(token.text)) {
                named.mapped()->is_reached = true;
                to_read.push_back(named.mapped());
            }
        }
    }
}

}  // namespace

std::string digest_of_code(const std::map<std::string, std::string>& sources,
                           const std::vector<Location>& places, bool with_layout) {
    std::vector<Slice> slices;
    for (const auto& [file, text] : sources) add_slices(file, text, places, slices);
    reach_named_functions(slices);
    std::string code;
    for (const Slice& slice : slices) {
        if (!slice.is_reached) continue;
        if (with_layout) code += trimmed(slice.text);
        for (const CodeToken& token : code_tokens(slice.text)) code.append(token.text).push_back(' ');
    }
    return Hash().add(code).hex();
}

}  // namespace grader
