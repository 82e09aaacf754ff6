#pragma once

#include <clang/AST/ASTContext.h>

#include <set>

#include "analysis/plugin/places.h"
#include "model/compilation.h"

// The prelude declares names that the student never asked for. These find out when that matters.

namespace grader {

struct OwnNames {
    std::set<std::string> declared;  ///< By the student.
    std::set<std::string> asked;     ///< By the tests, whether or not the student has written them.

    /// Whether the name, used in this file without a qualifier, was meant for the student's code.
    bool has(const std::string& name, const std::string& file) const;
};

/// Whether the prelude also declares one of the student's names, and so may be to blame for an error.
bool may_clash(clang::ASTContext& context, const OwnNames& own);

/// Whether a use of one of these names has come to mean something in the prelude.
bool is_shadowed(clang::ASTContext& context, Places& places, const OwnNames& own);

/// Keeps a standard header from being supplied for one of these names.
void withhold_namesake(const OwnNames& own, Diagnostic& error);

}  // namespace grader
