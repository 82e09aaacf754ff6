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
    bool is_guess = false;     ///< Its braces do not pair up, so its extent was read from the indentation.
};

/// What is left of a unit once it compiles.
struct Salvaged {
    Texts texts;                 ///< As they were before any blanking.
    Compilation report;          ///< Of the clean compile.
    std::vector<Piece> outline;  ///< Of the first compile that saw all of the text.
    std::vector<Damage> damage;
    std::map<std::string, CompileError> dropped_calls;
    SourceUnit built;                      ///< What is left.
    std::vector<CompileError> disputable;  ///< The errors that another compiler might not find.
    std::vector<CompileError> of_linking;  ///< Those that a build with more libraries would not have.
    bool met_a_limit = false;              ///< In any try, so another run might go differently.
    /// Set if nothing could be built. `error` then says why.
    std::optional<CompileError> beyond_salvage;
};

/// Compiles the unit, takes out the declarations and calls at fault, and repeats until it compiles clean
/// and links. The result is the workbench's library.
Salvaged salvage(Workbench& bench, const Assignment& assignment, const CourseBuilds& builds,
                 const SourceUnit& unit);

/// Asks for review of a file of which nothing could be built.
Note beyond_salvage_note(const std::string& file);

/// A diagnostic as a student should see it: at the innermost place that is their own.
CompileError student_view_of(const Diagnostic& error, const std::string& file);

}  // namespace grader
