#include "analysis/plugin/facts/diagnostic_facts.h"

#include <clang/Basic/CharInfo.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Sema/Sema.h>

#include "analysis/clang_versions.h"
#include "analysis/plugin/facts/written.h"

#include "model/owner.h"

namespace grader {
namespace {

constexpr std::size_t longest_fact = 300;

/// Calls `visit(first_id, names)` for each part of Clang. Its IDs run on from the first, and its names are
/// one text with a space after each, which costs nothing when the plugin is loaded.
void for_each_component(llvm::function_ref<void(unsigned, llvm::StringRef)> visit) {
#define DIAG(NAME, ...) #NAME " "
    // clang-format off
    visit(clang::diag::DIAG_START_COMMON + 1,
#include <clang/Basic/DiagnosticCommonKinds.inc>
    );
    visit(clang::diag::DIAG_START_LEX + 1,
#include <clang/Basic/DiagnosticLexKinds.inc>
    );
    visit(clang::diag::DIAG_START_PARSE + 1,
#include <clang/Basic/DiagnosticParseKinds.inc>
    );
    visit(clang::diag::DIAG_START_SEMA + 1,
#include <clang/Basic/DiagnosticSemaKinds.inc>
    );
    // clang-format on
#undef DIAG
}

const std::map<unsigned, llvm::StringRef>& diagnostic_names() {
    static const auto names = [] {
        std::map<unsigned, llvm::StringRef> by_id;
        for_each_component([&](unsigned id, llvm::StringRef all) {
            for (const llvm::StringRef name : llvm::split(all.rtrim(), ' '))
                by_id.emplace_hint(by_id.end(), id++, name);
        });
        return by_id;
    }();
    return names;
}

const clang::DeclContext* scope_argument(const clang::Diagnostic& diagnostic, unsigned index) {
    if (diagnostic.getArgKind(index) != clang::DiagnosticsEngine::ak_declcontext) return nullptr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<const clang::DeclContext*>(diagnostic.getRawArg(index));
}

/// A type, a name or the number of a choice, without the quotes and words that Clang puts around it.
std::string bare_argument(const clang::Diagnostic& diagnostic, unsigned index) {
    if (diagnostic.getArgKind(index) == clang::DiagnosticsEngine::ak_qualtype) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return spelling_of(
            clang::QualType::getFromOpaquePtr(reinterpret_cast<void*>(diagnostic.getRawArg(index))));
    }
    if (const clang::DeclContext* scope = scope_argument(diagnostic, index)) {
        if (const auto* type = llvm::dyn_cast<clang::TypeDecl>(scope))
            return spelling_of(type_declared_by(*type));
        const auto* named = llvm::dyn_cast<clang::NamedDecl>(scope);
        return named != nullptr ? named->getQualifiedNameAsString() : "";
    }
    // An argument that the message does not use may be a null pointer.
    if (diagnostic.getArgKind(index) > clang::DiagnosticsEngine::ak_qual && diagnostic.getRawArg(index) == 0)
        return "";
    const std::string format = "%" + std::to_string(index);
    llvm::SmallString<64> text;
    diagnostic.FormatDiagnostic(format.data(), format.data() + format.size(), text);
    const bool is_quoted = text.size() > 2 && text.front() == '\'' && text.back() == '\'';
    return (is_quoted ? text.substr(1, text.size() - 2) : text.str()).str();
}

void add_arguments(const clang::Diagnostic& diagnostic, const std::string& prefix, Facts& facts) {
    constexpr unsigned most_arguments = 10;  // A format has one digit for the index.
    for (unsigned index = 0; index < std::min(diagnostic.getNumArgs(), most_arguments); ++index)
        facts.texts[prefix + std::to_string(index)] =
            bare_argument(diagnostic, index).substr(0, longest_fact);
}

std::string types_among(const clang::Diagnostic& diagnostic) {
    std::string types;
    for (unsigned index = 0; index < diagnostic.getNumArgs(); ++index) {
        if (diagnostic.getArgKind(index) == clang::DiagnosticsEngine::ak_qualtype)
            types += (types.empty() ? "" : "; ") + bare_argument(diagnostic, index).substr(0, longest_fact);
    }
    return types;
}

void add_line(clang::SourceLocation place, Places& places, Facts& facts) {
    const clang::SourceManager& sources = places.sources();
    const auto [file, offset] = sources.getDecomposedLoc(sources.getFileLoc(place));
    const llvm::StringRef text = sources.getBufferData(file);
    const llvm::StringRef before = text.take_front(offset).take_back(longest_fact);
    facts.texts["before"] = before.substr(before.rfind('\n') + 1).ltrim();
    facts.texts["after"] = text.substr(offset, longest_fact).take_until(clang::isVerticalWhitespace).rtrim();
}

std::string standard_of(const clang::LangOptions& language) {
    if (language.CPlusPlus23) return "23";
    if (language.CPlusPlus20) return "20";
    if (language.CPlusPlus17) return "17";
    if (language.CPlusPlus14) return "14";
    if (language.CPlusPlus11) return "11";
    return "98";
}

std::string kind_of_function(const clang::FunctionDecl& function) {
    const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&function);
    if (method == nullptr) return "free";
    return method->isConst() ? "const member" : "member";
}

void add_function(const clang::Sema& sema, Places& places, Facts& facts) {
    const clang::FunctionDecl* function = sema.getCurFunctionDecl();
    if (function == nullptr || !places.is_quotable(function->getLocation())) return;
    add_code(facts, "function", function->getLocation(), places);
    facts.texts["function"] = function->getNameAsString();
    const bool is_in_lambda = function != sema.getCurFunctionDecl(/*AllowLambda=*/true);
    facts.texts["function.kind"] = is_in_lambda ? "lambda" : kind_of_function(*function);
}

}  // namespace

std::string name_of_diagnostic(unsigned id) {
    const auto found = diagnostic_names().find(id);
    return found == diagnostic_names().end() ? "" : found->second.str();
}

void turn_on(const std::vector<std::string>& names, clang::DiagnosticsEngine& engine) {
    engine.setIgnoreAllWarnings(false);
    for (const auto& [id, name] : diagnostic_names()) {
        if (llvm::is_contained(names, name) && is_warning(id, engine))
            engine.setSeverity(id, clang::diag::Severity::Warning, {});
    }
}

ErrorSite site_of(const clang::Diagnostic& error, const clang::Sema* sema, Places& places) {
    ErrorSite site{.place = error.getLocation()};
    for (unsigned index = 0; index < error.getNumArgs() && site.searched == nullptr; ++index)
        site.searched = scope_argument(error, index);
    if (sema == nullptr) return site;
    for (const auto& request : llvm::reverse(sema->CodeSynthesisContexts)) {
        if (places.locate(site.place)) break;
        site.place = request.PointOfInstantiation;
        const bool is_instance = request.Kind == clang::Sema::CodeSynthesisContext::TemplateInstantiation;
        site.entered = is_instance ? llvm::dyn_cast_or_null<clang::FunctionDecl>(request.Entity) : nullptr;
    }
    return site;
}

Facts facts_of(const clang::Diagnostic& diagnostic, const clang::Sema* sema, Places& places) {
    Facts facts;
    add_arguments(diagnostic, "", facts);
    facts.texts["types"] = types_among(diagnostic);
    for (unsigned index = 0; index < diagnostic.getNumRanges(); ++index)
        add_code(facts, "range" + std::to_string(index), diagnostic.getRange(index).getAsRange(), places);
    const ErrorSite site = site_of(diagnostic, sema, places);
    if (const auto own = places.locate(diagnostic.getLocation()); !own) {
        facts.texts["origin"] = "library";
    } else {
        facts.texts["origin"] = own->file == calls_location || is_test_file(own->file) ? "tests" : "student";
    }
    if (site.entered != nullptr) facts.texts["entered"] = site.entered->getNameAsString();
    if (places.is_quotable(site.place)) {
        add_code(facts, "here", site.place, places);
        add_line(site.place, places, facts);
    }
    if (sema == nullptr) return facts;
    facts.texts["standard"] = standard_of(sema->getLangOpts());
    add_function(*sema, places, facts);
    return facts;
}

void add_note(const clang::Diagnostic& note, Places& places, Facts& facts) {
    const bool is_quotable = places.is_quotable(note.getLocation());
    const std::string name = (is_quotable ? "" : "library.") + name_of_diagnostic(note.getID());
    if (!facts.texts.try_emplace(name).second) return;
    if (const std::string types = types_among(note); !types.empty())
        facts.texts.try_emplace("note_types", types);
    add_code(facts, name, note.getLocation(), places);
    add_arguments(note, name + ".", facts);
}

}  // namespace grader
