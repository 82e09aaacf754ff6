#pragma once

// The steps of a disguise. They work on tokens and know only as much C and C++ as the benchmark's answers
// use. Each keeps an answer's behaviour and its marks, and relies on the steps of lower levels.

#include <string>

#include "chance.h"
#include "code.h"

namespace disguise {

struct Source {
    Code code;
    bool is_c = false;
    bool may_have_helpers = true;
};

/// Level 1: the text, in a new layout and with new comments.
std::string laid_out(const Code& code, Chance& chance);

/// Level 2: changes every name but the library's and those that the task gives.
void rename(Source& source, Chance& chance);

/// Level 3: adds or removes `std::`, and gives aliases to types.
void respell(Source& source, Chance& chance);

/// Level 4: shuffles functions, and swaps neighbouring statements that are independent.
void reorder(Source& source, Chance& chance);

/// Level 5: adds unused variables, branches that are never taken and functions that are never called.
void pad(Source& source, Chance& chance);

/// Level 6: turns comparisons, updates, branches, loops and returns into equivalent ones.
void rewrite(Source& source, Chance& chance);

}  // namespace disguise
