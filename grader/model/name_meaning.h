#pragma once

#include <string>

namespace grader {

/// What the compiler finds for a name that a rule's setting lists. It may be several things, as `stat` is.
struct NameMeaning {
    bool is_function = false;
    bool is_type = false;
    bool is_in_course = false;  ///< The solution or a given file declares something by that name.
    std::string nearest;        ///< If it is neither function nor type, a name that is spelled much the same.
};

}  // namespace grader
