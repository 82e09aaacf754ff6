#pragma once

#include <cstddef>

#include "code.h"

namespace disguise {

/// Whether the token at `at` is a name from namespace std that is written without `std::`.
bool is_bare_std_name(const Code& code, std::size_t at);

/// Whether the token at `at` is a name that the answer's author was free to choose.
bool is_own_name(const Code& code, std::size_t at, bool is_c);

}  // namespace disguise
