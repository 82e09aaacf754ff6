#include "support/includes.h"

#include <optional>

#include "support/tokens.h"

namespace grader {
namespace {

/// The position after any spaces, comments and line splices.
std::size_t after_blanks(std::string_view source, std::size_t at) {
    while (at < source.size()) {
        const std::string_view rest = source.substr(at);
        if (rest.starts_with("\\\n")) {
            at += 2;
        } else if (rest.starts_with("/*") || rest.starts_with(' ') || rest.starts_with('\t')) {
            at += first_token(rest).size;
        } else {
            break;
        }
    }
    return at;
}

/// Takes the next token of a directive, and moves on to the one after it.
std::string_view take_word(std::string_view source, std::size_t& at) {
    at = after_blanks(source, at);
    if (at == source.size()) return {};
    const std::string_view word = source.substr(at, first_token(source.substr(at)).size);
    at = after_blanks(source, at + word.size());
    return word;
}

std::optional<IncludeName> name_at(std::string_view source, std::size_t at) {
    constexpr std::size_t longest_name = 1000;
    const std::string_view rest = source.substr(at, longest_name);
    if (!rest.starts_with('"') && !rest.starts_with('<')) return std::nullopt;
    const bool angled = rest.front() == '<';
    const std::size_t end = rest.find_first_of(angled ? ">\n" : "\"\n", 1);
    if (end == std::string_view::npos || end == 1 || rest[end] == '\n') return std::nullopt;
    return IncludeName{.name = std::string(rest.substr(1, end - 1)), .offset = at + 1, .angled = angled};
}

}  // namespace

std::vector<IncludeName> includes_in(std::string_view source) {
    std::vector<IncludeName> names;
    bool includes_a_macro = false;
    for (std::size_t at = 0; at < source.size();) {
        const std::string_view rest = source.substr(at);
        if (rest.front() != '#' && !rest.starts_with("%:")) {
            at += first_token(rest).size;
            continue;
        }
        at += rest.front() == '#' ? 1 : 2;
        const std::string_view directive = take_word(source, at);
        const bool defines = directive == "define";
        if (!defines && directive != "include" && directive != "include_next" && directive != "import")
            continue;
        if (defines) take_word(source, at);
        std::optional<IncludeName> found = name_at(source, at);
        includes_a_macro = includes_a_macro || (!found && !defines);
        if (!found) continue;
        found->guessed = defines;
        if (!defines) at = found->offset + found->name.size() + 1;
        names.push_back(std::move(*found));
    }
    if (!includes_a_macro) std::erase_if(names, [](const IncludeName& each) { return each.guessed; });
    return names;
}

}  // namespace grader
