#pragma once

#include <optional>
#include <span>

#include "similarity/code/lexemes.h"

namespace grader {

/// The macros of one piece of work. Each holds in all its files, and the last definition of a name wins.
class Macros {
public:
    /// From what follows `#define`.
    void define(std::span<const Lexeme> definition);

    /// A macro's text stands where the macro was used. Expansion stops once the code has grown too much.
    Lexemes expanded(std::span<const Lexeme> code);

private:
    struct Macro {
        std::optional<std::vector<std::string_view>> parameters;
        Lexemes body;
        bool is_expanding = false;
    };

    std::map<std::string_view, Macro> macros_;
    std::ptrdiff_t room_ = 200'000;
    int depth_ = 0;
};

}  // namespace grader
