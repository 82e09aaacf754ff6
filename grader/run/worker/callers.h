#pragma once

#include <cstdint>
#include <vector>

namespace grader {

/// Names the code of the work and its tests: that in the file which holds this `function`.
void set_built_code(const void* function);

/// The calls in that code which are under way on this thread, as offsets into its file, innermost first. They
/// replace what `offsets` held.
void find_callers_in_built_code(std::vector<std::uint64_t>& offsets);

}  // namespace grader
