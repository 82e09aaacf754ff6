#pragma once

#include <map>
#include <optional>

#include "compile/salvage/salvage.h"

// Lines and columns never move. What is taken out, by what the compiler finds:
//
//   Braces that do not pair up           the declaration at fault, found by indentation, with a review
//   A stub beside the student's version  the stub
//   An error in a function's body        the body
//   An error elsewhere in a declaration  the declaration, and in the next round what uses it
//   Two definitions of one thing         both
//   An error that one call brings out    that call
//   A use of what is never defined       in a lone header, the user
//   A global that reaches any of those   the global, which would otherwise crash every question
//   A preprocessor line that fails       the line
//
// After a syntax error, later errors wait for the next round, because they may be false. All the rounds
// together may take twice the compile limit for each unit.

namespace grader {

/// One round of salvage at a time: reads a compile's report, and changes the recipe so that the next does
/// better.
class Repairs {
public:
    Repairs(const Assignment& assignment, Salvaged& salvaged)
        : assignment_(assignment), salvaged_(salvaged) {}

    /// Whether it changed anything. If not, the unit is either finished or beyond help.
    bool apply(const Compilation& report, const std::string& unit);

private:
    /// Whose code asked for what failed.
    enum class Side : std::uint8_t { student, suite };
    /// How much of a declaration must go.
    enum class Extent : std::uint8_t { body, whole };

    bool remove_unclosed_comment(const Compilation& report);
    bool remove_needless_stubs(const Compilation& report);
    bool remove_unbalanced(const Compilation& report);
    bool add_missing_headers(const Compilation& report);
    bool remove_faulty_code(const Compilation& report, Side side);
    bool remove_faulty_calls(const Compilation& report);
    bool remove_undefined_uses(const Compilation& report);
    bool remove_doomed_globals(const Compilation& report);

    /// Unless the place is the course's.
    void note_repair(const char* kind, const Location& place, const std::string& message);
    void remove_at(const Compilation& report, const Location& place, const CompileError& error);
    void remove(const Piece& piece, Extent extent, const CompileError& error);
    const Damage* cause_of(const Piece& piece, const CompileError& error) const;

    const Assignment& assignment_;
    Salvaged& salvaged_;
    Recipe& recipe_ = salvaged_.built;
    std::string compiled_;  ///< The unit that the report is about.
    std::map<Location, int> rounds_with_error_;
    std::optional<CompileError> unclosed_comment_;
    std::size_t earlier_damage_ = 0;  ///< How much of it is from rounds before this one.
};

}  // namespace grader
