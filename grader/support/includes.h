#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

/// A file's name in an #include.
struct IncludeName {
    std::string name;
    std::size_t offset = 0;  ///< Of the name's first byte.
    bool angled = false;
    bool guessed = false;  ///< It is a macro's text, which an `#include MACRO` may or may not use.
};

/// Every name that the source may include, in order. Conditions are not evaluated, so there may be too many.
std::vector<IncludeName> includes_in(std::string_view source);

}  // namespace grader
