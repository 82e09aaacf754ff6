#include "analysis/plugin/error_log.h"

#include <clang/Basic/DiagnosticAST.h>
#include <clang/Basic/DiagnosticFrontend.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Sema/Sema.h>
#include <clang/Sema/SemaDiagnostic.h>
#include <clang/Tooling/Inclusions/StandardLibrary.h>

namespace grader {
namespace {

namespace id = clang::diag;
using Kind = Diagnostic::Kind;

constexpr std::size_t longest_message = 4000;

bool is_among(const clang::Diagnostic& error, std::initializer_list<unsigned> ids) {
    return llvm::is_contained(ids, error.getID());
}

std::string argument_of(const clang::Diagnostic& error, unsigned index) {
    const std::string format = "%" + std::to_string(index);
    llvm::SmallString<64> text;
    if (index < error.getNumArgs())
        error.FormatDiagnostic(format.data(), format.data() + format.size(), text);
    return text.str().str();
}

Kind kind_of(const clang::Diagnostic& error) {
    if (is_among(error,
                 {id::err_expected_semi_after_expr, id::err_expected_semi_after_stmt,
                  id::err_expected_semi_declaration, id::err_expected_semi_decl_list,
                  id::err_invalid_token_after_toplevel_declarator, id::err_expected_semi_after_static_assert,
                  id::err_expected_semi_after_namespace_name}) ||
        (error.getID() == id::err_expected_after && argument_of(error, 1) == "';'") ||
        (error.getID() == id::err_expected && argument_of(error, 0) == "';'"))
        return Kind::missing_semicolon;
    if (error.getID() == id::err_unterminated_block_comment) return Kind::unclosed_comment;
    if ((error.getID() >= id::DIAG_START_LEX && error.getID() < id::DIAG_START_AST) ||
        is_among(error, {id::err_expected, id::err_expected_after, id::err_expected_either,
                         id::err_expected_namespace_name}))
        return Kind::syntax;
    if (is_among(error, {id::err_redefinition, id::err_redefinition_different_type,
                         id::err_redefinition_different_kind, id::err_redefinition_of_enumerator,
                         id::err_param_default_argument_redefinition}))
        return Kind::redefinition;
    // These have no place, but are about the text of a file all the same.
    const bool is_about_the_code =
        is_among(error, {id::err_fe_inline_asm, id::err_fe_source_mgr, id::err_unsupported_bom,
                         id::err_file_too_large, id::err_sloc_space_too_large});
    return error.getLocation().isInvalid() && error.getID() < id::DIAG_START_LEX && !is_about_the_code
               ? Kind::machine_fault
               : Kind::other;
}

/// The name that the compiler could not find, if that is the error.
std::string name_missed_by(const clang::Diagnostic& error) {
    const bool is_member =
        is_among(error, {id::err_no_member, id::err_no_member_template, id::err_typename_nested_not_found});
    const bool is_incomplete = error.getID() == id::err_template_instantiate_undefined;
    if (!is_member && !is_incomplete &&
        !is_among(error, {id::err_undeclared_var_use, id::err_no_template, id::err_unknown_typename,
                          id::err_not_found_by_two_phase_lookup}))
        return "";
    std::string name = llvm::StringRef(argument_of(error, is_incomplete ? 1 : 0))
                           .split('\'')
                           .second.split('\'')
                           .first.split('<')
                           .first.str();
    if (!is_member) return name;
    const bool is_in_std = llvm::StringRef(argument_of(error, 1)).split('\'').second.starts_with("std") &&
                           error.getArgKind(1) == clang::DiagnosticsEngine::ak_declcontext &&
                           reinterpret_cast<const clang::DeclContext*>(error.getRawArg(1))->isNamespace();
    return (is_in_std ? "std::" : ".") + name;
}

namespace library = clang::tooling::stdlib;

/// Empty if Clang's table of the library does not have it.
std::string header_in_table(llvm::StringRef scope, llvm::StringRef name, library::Lang language) {
    const auto symbol = name.empty() ? std::nullopt : library::Symbol::named(scope, name, language);
    const auto header = symbol ? symbol->header() : std::nullopt;
    return header ? header->name().trim("<>").str() : "";
}

std::string header_in_c_for(llvm::StringRef name) { return header_in_table("", name, library::Lang::C); }

/// The standard header that declares a name.
std::string header_for(llvm::StringRef name) {
    const bool in_library = name.consume_front("std::");
    // Clang's table of the library has no entries for namespaces.
    if (name == "this_thread") return "thread";
    if (in_library && llvm::is_contained({"chrono", "execution", "filesystem", "numbers", "ranges"}, name))
        return name.str();
    if (in_library && name == "views") return "ranges";
    for (const char* scope : {"std::", "std::ranges::", "std::chrono::", ""}) {
        if (std::string header = header_in_table(scope, name, library::Lang::CXX); !header.empty())
            return header;
    }
    return "";
}

bool is_beyond_dispute(const clang::Diagnostic& error, Kind kind) {
    const std::string name = name_missed_by(error);
    // g++ knows a few names of its own.
    if (!name.empty()) return name.find("__") == std::string::npos && name != "typeof";
    return kind > Kind::syntax ||
           is_among(error, {id::err_expected, id::err_pp_file_not_found, id::err_pp_hash_error});
}

bool may_be_clash(const clang::Diagnostic& error, Kind kind) {
    return kind == Kind::redefinition ||
           is_among(
               error,
               {id::err_ambiguous_reference, id::err_ovl_ambiguous_call, id::err_ovl_ambiguous_oper_binary,
                id::err_ovl_ambiguous_oper_unary, id::err_ovl_ambiguous_init, id::err_addr_ovl_ambiguous,
                id::err_partial_spec_ordering_ambiguous, id::err_redefinition_different_typedef,
                id::err_conflicting_types, id::err_using_decl_conflict, id::err_using_decl_conflict_reverse,
                id::err_specialization_after_instantiation, id::err_template_param_default_arg_redefinition});
}

/// How much a note in a system header says about the error. Most only list what else was tried.
int worth_of(const clang::Diagnostic& note, const Diagnostic& error) {
    if (note.getID() == id::note_ovl_candidate_bad_conv) return error.id.ends_with("_in_call") ? 1 : 0;
    if (is_among(note, {id::note_ovl_candidate_bad_cvr_this, id::note_ambiguous_candidate,
                        id::note_ovl_candidate_inconsistent_deduction, id::note_previous_definition,
                        id::note_ovl_candidate_deleted, id::note_deleted_copy_user_declared_move}))
        return 2;
    return note.getID() == id::note_availability_specified_here ? 1 : 0;
}

}  // namespace

void ErrorLog::record(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic,
                      const clang::Sema* sema) {
    if (level != clang::DiagnosticsEngine::Note) {
        after_error_ = level >= clang::DiagnosticsEngine::Error;
        after_sighting_ =
            level == clang::DiagnosticsEngine::Warning && places_.locate(diagnostic.getLocation());
        if (after_sighting_)
            compilation_.sightings.push_back(
                {name_of_diagnostic(diagnostic.getID()), facts_of(diagnostic, sema, places_)});
    } else if (after_sighting_) {
        add_note(diagnostic, places_, compilation_.sightings.back().facts);
    }
    if (!after_error_ || diagnostic.getID() == id::fatal_too_many_errors) return;
    llvm::SmallString<256> text;
    diagnostic.FormatDiagnostic(text);
    const std::string message = text.substr(0, longest_message).str();
    if (level == clang::DiagnosticsEngine::Note) {
        record_note(diagnostic, message);
    } else {
        record_error(diagnostic, message, sema);
    }
}

void ErrorLog::record_error(const clang::Diagnostic& diagnostic, const std::string& message,
                            const clang::Sema* sema) {
    const clang::SourceLocation place = diagnostic.getLocation();
    Diagnostic error{.message = message, .kind = kind_of(diagnostic)};
    error.is_beyond_dispute = is_beyond_dispute(diagnostic, error.kind);
    if (const auto where = places_.locate(place)) {
        error.trail.push_back(*where);
        error.missing_name = name_missed_by(diagnostic);
        if (sema != nullptr && !sema->getLangOpts().CPlusPlus) {
            error.missing_header = header_in_c_for(error.missing_name);
        } else if (where->file != calls_location) {
            error.missing_header = header_for(error.missing_name);
        }
    }
    error.is_in_library = error.trail.empty();
    if (gathers_facts_) {
        error.id = name_of_diagnostic(diagnostic.getID());
        error.facts = facts_of(diagnostic, sema, places_);
        if (!error.missing_header.empty()) error.facts.texts["header"] = error.missing_header;
        sites_.emplace_back(site_of(diagnostic, sema, places_)).missed_name = name_missed_by(diagnostic);
    }
    library_note_worth_ = 0;
    for (std::size_t depth = sema == nullptr ? 0 : sema->CodeSynthesisContexts.size(); depth > 0; --depth) {
        if (const auto where = places_.locate(sema->CodeSynthesisContexts[depth - 1].PointOfInstantiation))
            error.trail.push_back(*where);
    }
    const bool in_library_macro =
        place.isMacroID() && !places_.locate(diagnostic.getSourceManager().getSpellingLoc(place));
    if (in_library_macro || may_be_clash(diagnostic, error.kind)) compilation_.may_be_clash = true;
    // After a failed write the compiler exits at once, with no report, and the grader must still learn why.
    if (error.kind == Kind::machine_fault) llvm::errs() << message << "\n";
    compilation_.errors.push_back(std::move(error));
}

void ErrorLog::record_note(const clang::Diagnostic& diagnostic, const std::string& message) {
    const auto where = places_.locate(diagnostic.getLocation());
    if (compilation_.errors.empty()) return;
    Diagnostic& error = compilation_.errors.back();
    if (gathers_facts_) add_note(diagnostic, places_, error.facts);
    if (!where) {
        const bool is_of_system = diagnostic.getLocation().isValid() &&
                                  diagnostic.getSourceManager().isInSystemHeader(diagnostic.getLocation());
        if (!is_of_system || worth_of(diagnostic, error) <= library_note_worth_) return;
        library_note_worth_ = worth_of(diagnostic, error);
        error.library_note = message;
        return;
    }
    const bool retells_the_trail =
        llvm::is_contained(error.trail, *where) && (where != error.trail.front() || error.is_in_library);
    if (error.note_place || where->file == calls_location || retells_the_trail ||
        diagnostic.getID() == id::note_constexpr_call_here)
        return;
    error.note_place = where;
    error.note = message;
}

}  // namespace grader
