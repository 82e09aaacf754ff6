#include "intake/text/definitions.h"

#include <algorithm>
#include <array>
#include <set>

#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// Files that have nothing to do with each other may well have these in common.
constexpr std::array words_of_any_file = {"main", "operator", "if",     "constexpr",
                                          "for",  "while",    "switch", "catch"};

}  // namespace

std::vector<std::string> functions_defined_in(std::string_view text) {
    std::set<std::string> names;
    std::string_view word;
    std::string_view candidate;
    int brackets = 0;
    for (RoughToken token; !text.empty(); text.remove_prefix(token.size)) {
        token = first_token(text);
        if (token.kind == RoughToken::Kind::word) word = text.substr(0, token.size);
        if (token.kind != RoughToken::Kind::other) continue;
        if (text.front() == '(' && candidate.empty()) candidate = word;
        brackets = std::max(
            0, brackets + static_cast<int>(text.front() == '(') - static_cast<int>(text.front() == ')'));
        if (brackets > 0) continue;
        if (text.front() == '{' && !candidate.empty()) names.emplace(candidate);
        if (contains(std::string_view("{};#"), text.front())) candidate = word = {};
    }
    return {names.begin(), names.end()};
}

bool share_a_definition(std::string_view one, std::string_view other) {
    const std::vector<std::string> others = functions_defined_in(other);
    return std::ranges::any_of(functions_defined_in(one), [&](const std::string& name) {
        return !contains(words_of_any_file, name) && std::ranges::binary_search(others, name);
    });
}

}  // namespace grader
