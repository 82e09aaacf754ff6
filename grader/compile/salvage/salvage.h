#pragma once

#include <map>
#include <string>
#include <vector>

#include "compile/workbench.h"
#include "model/result.h"

namespace grader {

/// Code that was taken out, and the student's error that made that necessary.
struct Damage {
    std::string name;  ///< Of the declaration; empty for a line that is in none.
    Span span;
    CompileError error;
    bool is_knock_on = false;  ///< It only depends on something else that was taken out.
    bool is_deduced = false;   ///< It returns `auto`, so without its body it has lost its type.
    bool is_guess = false;     ///< Its braces do not pair up, so its extent was read from the indentation.
};

/// What is left of a unit once it compiles.
struct Salvaged {
    Texts texts;                 ///< As they were before any blanking.
    Compilation report;          ///< Of the clean compile.
    std::vector<Piece> outline;  ///< Of the first compile that saw all of the text.
    std::vector<Damage> damage;
    SourceUnit built;                      ///< What is left, with the calls that do not compile refused.
    std::vector<CompileError> disputable;  ///< The errors that another compiler might not find.
    std::vector<CompileError> of_linking;  ///< Those that a build with more libraries would not have.
    bool met_a_limit = false;              ///< In any try, so another run might go differently.
    /// Set if nothing could be built. `error` then says why.
    std::optional<CompileError> beyond_salvage;
};

/// Compiles the unit, takes out the declarations and calls at fault, and repeats until it compiles clean
/// and links. The result is the workbench's library.
Salvaged salvage(Workbench& bench, const SourceUnit& unit);

/// What salvage did that the errors already `shown` do not tell.
std::vector<Note> notes_on(const Salvaged& salvaged, const std::vector<CompileError>& shown);

}  // namespace grader
