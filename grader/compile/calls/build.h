#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

struct CallsBuild {
    Built built;
    Salvaged salvaged;
};

/// Builds a header with the calls of the target's questions. `stand_ins` are the questions that `texts` only
/// declare, and that the solution supplies.
CallsBuild build_calls(Workbench bench, const Target& target, Texts texts,
                       const std::vector<const Question*>& stand_ins = {});

}  // namespace grader
