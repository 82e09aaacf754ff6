#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "code.h"

namespace disguise {

/// A file's directives, declarations and definitions.
std::vector<Code> items_of(const Code& file);

/// The name of the function that an item defines. Empty for an operator, and for any other item.
std::string function_name(const Code& item);

/// The place after the statement that starts at `at`.
std::size_t after_statement(const Code& code, std::size_t at);

using BlockEdit = std::function<void(std::vector<Code>& statements)>;

/// With `edit` applied to each block of statements, innermost first: lambdas' too, but not a switch's.
Code with_blocks_edited(const Code& code, const BlockEdit& edit);

}  // namespace disguise
