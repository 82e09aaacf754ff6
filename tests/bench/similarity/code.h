#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace disguise {

/// Tokens, without comments. A directive is one token. Brackets must balance.
using Code = std::vector<std::string>;

/// How a template's angle brackets are held, so that they nest and are not taken for comparisons.
inline const std::string open_angle = "<|";
inline const std::string close_angle = "|>";

Code code_of(std::string_view text);

/// Whether `token` is one of `choices`, which spaces separate.
bool is_among(const std::string& token, std::string_view choices);

/// A name or a keyword.
bool is_word(const std::string& token);
bool is_opening(const std::string& token);
bool is_closing(const std::string& token);

/// The place after the token at `at`, or after its partner if it is an opening bracket.
std::size_t after(const Code& code, std::size_t at);

/// The first of `choices` from `from` that is not inside brackets, or the size of the code.
std::size_t find_outer(const Code& code, std::string_view choices, std::size_t from = 0);

/// Whether any of `choices` occurs, at any depth.
bool has_any(const Code& code, std::string_view choices);

Code slice(const Code& code, std::size_t from, std::size_t to);
Code chained(std::initializer_list<Code> pieces);
Code flattened(const std::vector<Code>& pieces);

}  // namespace disguise
