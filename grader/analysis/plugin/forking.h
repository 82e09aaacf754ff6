#pragma once

#include <clang/Lex/Preprocessor.h>

#include <functional>
#include <string>
#include <vector>

namespace grader {

/// Makes the compiler a zygote when it first meets `fork_pragma`, by when it has loaded the prelude. Each
/// child sends its object to the file that its last argument names, gives the others to `begin`, and reads
/// on.
void fork_at_pragma(clang::Preprocessor& preprocessor,
                    std::function<void(const std::vector<std::string>&)> begin);

}  // namespace grader
