#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace grader {

/// How well a file's name fits the one asked for, best first.
enum class Likeness : std::uint8_t {
    exact,
    respelled,  ///< Other letter case, another ending for the same language, an added ".txt" or a copy's
                ///< number.
    near,       ///< Probably meant, but a person should say: a slip, an added word, the wrong ending.
    none,
};

/// A file's name without what editors, browsers and platforms add to it.
class FileName {
public:
    explicit FileName(std::string_view name);

    Likeness likeness_to(const FileName& wanted) const;

private:
    std::string name_;
    std::string stem_;       ///< In lower case.
    std::string bare_stem_;  ///< And without the marks of a copy.
    std::string ending_;     ///< ".h" for any C++ header, ".cpp" for any C++ source.
};

}  // namespace grader
