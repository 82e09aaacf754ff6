#pragma once

#include <clang/Basic/Diagnostic.h>

#include "analysis/plugin/places.h"
#include "model/sighting.h"

namespace clang {
class DeclContext;
class FunctionDecl;
class Sema;
}  // namespace clang

// What can be read from a diagnostic at the moment when Clang gives it.

namespace grader {

/// What to look for in the AST once it is finished.
struct ErrorSite {
    clang::SourceLocation place;  ///< The innermost that may be quoted.
    const clang::FunctionDecl* entered =
        nullptr;  ///< The library's function that was called there and failed.
    const clang::DeclContext* searched = nullptr;  ///< The class in which a member was not found.
    std::string missed_name;  ///< With "." before a member's, and "std::" before the library's.
};

/// As in Clang's source: "err_no_member".
std::string name_of_diagnostic(unsigned id);

/// Makes warnings of the diagnostics with these names, whatever the command line says.
void turn_on(const std::vector<std::string>& names, clang::DiagnosticsEngine& engine);

Facts facts_of(const clang::Diagnostic& diagnostic, const clang::Sema* sema, Places& places);
ErrorSite site_of(const clang::Diagnostic& error, const clang::Sema* sema, Places& places);

/// Adds the first note of each ID, under the ID's name; with "library." before it if it cannot be quoted.
void add_note(const clang::Diagnostic& note, Places& places, Facts& facts);

}  // namespace grader
