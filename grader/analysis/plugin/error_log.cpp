#include "analysis/plugin/error_log.h"

#include <clang/Basic/DiagnosticFrontend.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Tooling/Inclusions/StandardLibrary.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <array>
#include <initializer_list>

namespace grader {
namespace {

constexpr std::size_t longest_message = 4000;

bool mentions_any(llvm::StringRef message, std::initializer_list<llvm::StringRef> phrases) {
    return std::ranges::any_of(phrases, [&](llvm::StringRef phrase) { return message.contains(phrase); });
}

/// The standard header for the name that an error such as "no member named 'x' in namespace 'std'" misses.
std::string header_missed_by(llvm::StringRef message) {
    const bool in_library = message.contains("in namespace 'std");
    if (!in_library &&
        !mentions_any(message, {"undeclared identifier", "no template named", "unknown type name",
                                "undefined template 'std::", "neither visible in the template"})) {
        return "";
    }
    llvm::StringRef name = message.split('\'').second.split('\'').first.split('<').first;
    name.consume_front("std::");
    // Clang's table of the library has no entries for namespaces.
    if (name == "this_thread") return "thread";
    if (in_library && llvm::is_contained({"chrono", "execution", "filesystem", "numbers", "ranges"}, name))
        return name.str();
    if (in_library && name == "views") return "ranges";
    for (const char* scope : {"std::", "std::ranges::", "std::chrono::", ""}) {
        const auto symbol = clang::tooling::stdlib::Symbol::named(scope, name);
        if (const auto header = symbol ? symbol->header() : std::nullopt)
            return header->name().trim("<>").str();
    }
    return "";
}

bool is_beyond_dispute(const clang::Diagnostic& diagnostic, llvm::StringRef message) {
    namespace id = clang::diag;
    constexpr std::array<unsigned, 13> everyday_slips = {id::err_expected,
                                                         id::err_expected_after,
                                                         id::err_expected_semi_after_expr,
                                                         id::err_expected_semi_after_stmt,
                                                         id::err_expected_semi_declaration,
                                                         id::err_unterminated_block_comment,
                                                         id::err_pp_file_not_found,
                                                         id::err_undeclared_var_use,
                                                         id::err_unknown_typename,
                                                         id::err_no_member,
                                                         id::err_no_template,
                                                         id::err_redefinition,
                                                         id::err_pp_hash_error};
    // g++ knows a few names of its own.
    return llvm::is_contained(everyday_slips, diagnostic.getID()) &&
           !mentions_any(message, {"'__", "'typeof'"});
}

/// Whether it is about the text of a file, although it has no place in one.
bool is_about_a_whole_file(unsigned id) {
    return id == clang::diag::err_unsupported_bom || id == clang::diag::err_file_too_large ||
           id == clang::diag::err_sloc_space_too_large;
}

}  // namespace

void ErrorLog::record(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic) {
    if (level != clang::DiagnosticsEngine::Note) after_error_ = level >= clang::DiagnosticsEngine::Error;
    if (!after_error_ || diagnostic.getID() == clang::diag::fatal_too_many_errors) return;
    llvm::SmallString<256> text;
    diagnostic.FormatDiagnostic(text);
    const std::string message = text.substr(0, longest_message).str();
    if (level == clang::DiagnosticsEngine::Note) {
        record_note(diagnostic, message);
    } else {
        record_error(diagnostic, message);
    }
}

void ErrorLog::record_error(const clang::Diagnostic& diagnostic, const std::string& message) {
    const unsigned id = diagnostic.getID();
    const clang::SourceLocation place = diagnostic.getLocation();
    const bool from_back_end = id == clang::diag::err_fe_inline_asm || id == clang::diag::err_fe_source_mgr;
    Diagnostic error{.message = message,
                     .is_syntax = (id >= clang::diag::DIAG_START_LEX && id < clang::diag::DIAG_START_AST) ||
                                  message.starts_with("expected "),
                     .is_redefinition = message.starts_with("redefinition of"),
                     .is_beyond_dispute = is_beyond_dispute(diagnostic, message),
                     .is_machine_fault = place.isInvalid() && !from_back_end && !is_about_a_whole_file(id) &&
                                         id < clang::diag::DIAG_START_LEX};
    if (const auto where = places_.locate(place)) {
        error.trail.push_back(*where);
        if (where->file != calls_location) error.missing_header = header_missed_by(message);
    }
    const bool in_library_macro =
        place.isMacroID() && !places_.locate(diagnostic.getSourceManager().getSpellingLoc(place));
    if (in_library_macro ||
        mentions_any(message, {"ambiguous", "redefinition", "redeclar", "conflict", "after instantiation"})) {
        compilation_.may_be_clash = true;
    }
    // After a failed write the compiler exits at once, with no report, and the grader must still learn why.
    if (error.is_machine_fault) llvm::errs() << message << "\n";
    compilation_.errors.push_back(std::move(error));
}

void ErrorLog::record_note(const clang::Diagnostic& diagnostic, const std::string& message) {
    const auto where = places_.locate(diagnostic.getLocation());
    if (!where || compilation_.errors.empty()) return;
    Diagnostic& error = compilation_.errors.back();
    if (message.starts_with("in ") || message.starts_with("while ") || message.starts_with("during ")) {
        error.trail.push_back(*where);
    } else if (!error.note_place && where->file != calls_location) {
        error.note_place = where;
        error.note = message;
    }
}

}  // namespace grader
