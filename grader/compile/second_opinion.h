#pragma once

#include "compile/salvage/salvage.h"

namespace grader {

/// Review notes for those of the errors that cost marks which the student's own machine may not have had:
/// with g++, or with a library of their own.
std::vector<Note> second_opinions(Workbench& bench, const Salvaged& salvaged,
                                  const std::vector<CompileError>& costly);

}  // namespace grader
