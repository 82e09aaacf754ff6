#pragma once

#include <functional>

#include "kinds/context.h"
#include "kinds/work.h"

namespace grader {

/// Whether what was seen of the same text before may be used.
enum class Reuse : std::uint8_t { allowed, never };

/// What `look` sees. The `inputs` must be all that it reads of the student's work.
Observations remembered(Context& context, const std::string& kind, const Words& inputs, Reuse reuse,
                        const std::function<Observations()>& look);

/// Those for one target.
Words inputs_of(const TargetWork& work);

}  // namespace grader
