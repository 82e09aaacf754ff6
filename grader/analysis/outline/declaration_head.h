#pragma once

#include <initializer_list>
#include <limits>
#include <span>
#include <string_view>

#include "analysis/outline/outline.h"

namespace grader {

using Tokens = std::span<const OutlineToken>;

/// What the tokens before a declaration's body or initialiser say about it.
struct DeclarationHead {
    std::string name;
    std::size_t name_at = 0;
    std::size_t body = std::numeric_limits<std::size_t>::max();  ///< The index of the brace that opens it.
    bool is_function = false;                                    ///< A definition, with a body.
    bool is_class = false;
};

/// Reads the declaration that `tokens` start with. It gives some answer for any tokens at all.
DeclarationHead read_head(Tokens tokens);

/// The name before the last "::" in front of the declared name. Empty if there is none.
std::string scope_of(Tokens tokens, const DeclarationHead& head);

bool is_one_of(const OutlineToken& token, std::initializer_list<std::string_view> texts);

}  // namespace grader
