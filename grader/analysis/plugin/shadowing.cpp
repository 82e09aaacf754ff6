#include "analysis/plugin/shadowing.h"

#include <clang/AST/RecursiveASTVisitor.h>

#include "model/owner.h"

namespace grader {
namespace {

/// Whether the prelude declares a name, globally or in std.
bool library_declares(clang::ASTContext& context, const std::string& name) {
    const auto declares = [&](const clang::DeclContext* scope) {
        return llvm::any_of(scope->lookup(&context.Idents.get(name)),
                            [](const clang::Decl* found) { return found->isFromASTFile(); });
    };
    const clang::DeclContext* global = context.getTranslationUnitDecl();
    const auto* standard = global->lookup(&context.Idents.get("std")).find_first<clang::NamespaceDecl>();
    return declares(global) || (standard != nullptr && declares(standard));
}

bool declares_any(clang::ASTContext& context, const std::set<std::string>& names) {
    return llvm::any_of(names, [&](const std::string& name) { return library_declares(context, name); });
}

class ShadowSearch : public clang::RecursiveASTVisitor<ShadowSearch> {
public:
    ShadowSearch(Places& places, const OwnNames& own) : places_(places), own_(own) {}

    // NOLINTBEGIN(readability-identifier-naming)
    static bool shouldVisitTemplateInstantiations() { return true; }

    /// False, which ends the search, at a use that is shadowed.
    bool VisitDeclRefExpr(const clang::DeclRefExpr* use) {
        const clang::IdentifierInfo* name = use->getDecl()->getIdentifier();
        if (name == nullptr || use->hasQualifier()) return true;
        const clang::SourceManager& sources = places_.sources();
        if (!sources.isLoadedSourceLocation(use->getDecl()->getLocation())) return true;
        const std::optional<Location> place = places_.locate(sources.getSpellingLoc(use->getLocation()));
        return !place || !own_.has(name->getName().str(), place->file);
    }
    // NOLINTEND(readability-identifier-naming)

private:
    Places& places_;
    const OwnNames& own_;
};

}  // namespace

bool OwnNames::has(const std::string& name, const std::string& file) const {
    const bool is_in_tests = file == calls_location || is_test_file(file);
    return declared.contains(name) || (is_in_tests && asked.contains(name));
}

bool may_clash(clang::ASTContext& context, const OwnNames& own) {
    return declares_any(context, own.declared);
}

bool is_shadowed(clang::ASTContext& context, Places& places, const OwnNames& own) {
    if (!declares_any(context, own.declared) && !declares_any(context, own.asked)) return false;
    ShadowSearch search(places, own);
    return llvm::any_of(context.getTranslationUnitDecl()->noload_decls(), [&](clang::Decl* declaration) {
        return places.locate(declaration->getLocation()) && !search.TraverseDecl(declaration);
    });
}

void withhold_namesake(const OwnNames& own, Diagnostic& error) {
    if (error.trail.empty() || !own.has(error.missing_name, error.trail.front().file)) return;
    error.missing_header.clear();
    error.facts.texts.erase("header");
}

}  // namespace grader
