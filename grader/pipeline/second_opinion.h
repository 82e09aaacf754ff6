#pragma once

#include "compile/salvage/salvage.h"
#include "run/calls/relay.h"

namespace grader {

/// Review notes for the refusals of code that may well have built on the student's own machine: with g++, or
/// with a library of their own. `refusals` are by the CALL's name.
std::vector<Note> disputed_refusals(const Workbench& bench, const Salvaged& salvaged,
                                    const std::map<std::string, Refusal>& refusals);

Note only_gcc_note(const std::string& file, const CompileError& error);

}  // namespace grader
