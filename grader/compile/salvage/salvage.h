#pragma once

#include "compile/workbench.h"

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

/// An error that another compiler might not find.
struct Disputable {
    CompileError error;
    std::string unit;
};

/// What is left of a recipe once it compiles.
struct Salvaged {
    Texts texts;                 ///< As they were before any blanking.
    Recipe built;                ///< What is left, with the calls that do not compile refused.
    Compilation report;          ///< Of the clean compiles, joined.
    std::vector<Piece> outline;  ///< Of the first compile that saw all of each file.
    std::vector<Damage> damage;
    std::vector<Disputable> disputable;
    std::vector<CompileError> of_linking;  ///< The errors that a build with more libraries would not have.
    std::vector<Note> repairs;             ///< Of those that cost nothing.
    Linked linked;
    Effort effort;
    bool met_a_limit = false;                    ///< In any try, so another run might go differently.
    std::optional<CompileError> beyond_salvage;  ///< Set if nothing could be built.
};

/// Compiles the units of `start.built`, takes out the declarations and calls at fault, and repeats until they
/// all compile clean, and link. `start` may bring the damage of an earlier build.
Salvaged salvage(Workbench& bench, const Salvaged& start);

}  // namespace grader
