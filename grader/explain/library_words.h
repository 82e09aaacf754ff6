#pragma once

#include <string>

namespace grader {

/// With the standard library's types and complaints as a student would write them:
/// std::vector<int>::iterator, and not __gnu_cxx::__normal_iterator<int *, std::vector<int,
/// std::allocator<int>>>.
std::string in_students_words(std::string text);

/// Whether the text has a name that only the library's authors use, such as __first or _Tp.
bool shows_library_insides(const std::string& text);

}  // namespace grader
