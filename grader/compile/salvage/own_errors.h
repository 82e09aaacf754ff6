#pragma once

#include "compile/salvage/salvage.h"

// The errors that salvage finds for itself, with the facts that the catalogue needs to explain them.

namespace grader {

/// `name` is qualified, and may have its parameters.
CompileError never_defined(const std::string& name, const Location& where, const Salvaged& salvaged);

CompileError unpaired_braces(const Piece& piece, const Texts& texts);

}  // namespace grader
