#pragma once

#include <string>
#include <string_view>

#include "model/watch.h"

namespace grader {

/// "`i` is 3, and `v` has 3 elements", of the variables that the code mentions. Empty if it mentions none.
std::string values_in(std::string_view code, const StepSeen& step);

/// The same with the line on which each was last set, where that is another: "`sum` is 7 (set on line 9)".
std::string values_and_origins_in(std::string_view code, int line, const StepSeen& step);

/// The variables of the running function, and the globals, that the code mentions, in that order.
std::vector<const HeldVariable*> variables_mentioned(std::string_view code, const StepSeen& step);

}  // namespace grader
