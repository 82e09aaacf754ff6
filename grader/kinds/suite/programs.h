#pragma once

#include "compile/recipe.h"
#include "kinds/context.h"

namespace grader {

/// The ordinary programs that a linked suite's tests start, as a plain build makes them of one student's
/// work.
struct TestedPrograms {
    std::map<std::string, std::string> bytes;  ///< By name.
    std::vector<std::string> remarks;          ///< Why each of the others was not built.
    bool gave_up = false;                      ///< A tool met a limit.

    void add_to(Built& built) const;
};

/// Those of `recipe`'s units that go into the program.
std::vector<SourceUnit> units_of_program(const std::string& name, const Recipe& recipe);

TestedPrograms build_programs(Context& context, const Target& target, const Texts& texts);

}  // namespace grader
