#include "analysis/plugin/meddling.h"

#include <clang/AST/Mangle.h>

#include "analysis/outline/declaration_head.h"
#include "model/owner.h"
#include "support/file_endings.h"

namespace grader {
namespace {

Note meddling_note(const std::string& file, int line, const std::string& what) {
    return placed_at({file, line}, {.kind = "meddling",
                                    .message = what + ", which could change what the tests check",
                                    .review = true,
                                    .file = file});
}

bool is_linked_definition(const clang::NamedDecl& declaration) {
    const auto* function = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
    const auto* variable = llvm::dyn_cast<clang::VarDecl>(&declaration);
    const bool is_definition = (function != nullptr && function->isThisDeclarationADefinition()) ||
                               (variable != nullptr && variable->isThisDeclarationADefinition() != 0);
    return is_definition && !declaration.isTemplated() && declaration.isExternallyVisible();
}

void add_definitions(const clang::DeclContext& scope, Places& places,
                     std::vector<const clang::NamedDecl*>& found) {
    for (const clang::Decl* each : scope.noload_decls()) {
        if (!places.locate(each->getLocation())) continue;
        if (llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl, clang::CXXRecordDecl>(each))
            add_definitions(*llvm::cast<clang::DeclContext>(each), places, found);
        const auto* named = llvm::dyn_cast<clang::NamedDecl>(each);
        if (named != nullptr && is_linked_definition(*named)) found.push_back(named);
    }
}

}  // namespace

std::optional<Location> MacroGuard::students_place(clang::SourceLocation place) {
    const std::optional<Location> found = places_.locate(place);
    if (!found || is_test_file(found->file) || llvm::is_contained(request_.given_files, found->file))
        return std::nullopt;
    return found;
}

bool MacroGuard::is_in_framework(clang::SourceLocation place) const {
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    const llvm::StringRef path = sources.getFilename(sources.getSpellingLoc(place));
    const llvm::StringRef file = path.rsplit('/').second;
    return path.contains("/catch2/") ||
           llvm::any_of(std::array{"gtest", "gmock", "catch", "doctest", "framework"},
                        [&](const char* name) { return file.starts_with(name); });
}

bool MacroGuard::is_precompiled(const clang::MacroInfo& macro) const {
    return preprocessor_.getSourceManager().isLoadedSourceLocation(macro.getDefinitionLoc());
}

void MacroGuard::add_note(const Location& place, const std::string& name) {
    const Note note = meddling_note(place.file, place.line, "it redefines '" + name + "'");
    constexpr std::size_t most_notes = 5;
    std::vector<Note>& notes = report_.meddling;
    if (notes.size() < most_notes && !llvm::is_contained(notes, note)) notes.push_back(note);
}

void MacroGuard::see_change(const clang::Token& name, const clang::MacroInfo* before) {
    const std::optional<Location> place = students_place(name.getLocation());
    clang::IdentifierInfo* word = name.getIdentifierInfo();
    if (!place) return;
    const bool is_frameworks = before != nullptr && !students_place(before->getDefinitionLoc()) &&
                               is_in_framework(before->getDefinitionLoc());
    if (!is_frameworks && !word->isKeyword(preprocessor_.getLangOpts()) &&
        !llvm::is_contained({"main", "assert", "NDEBUG"}, word->getName()))
        return;
    if (is_frameworks && is_precompiled(*before)) report_.is_shadowed = true;
    add_note(*place, word->getName().str());
    to_restore_.try_emplace(word, before);
    // With NDEBUG, including <cassert> again turns `assert` off.
    clang::IdentifierInfo* assertion = preprocessor_.getIdentifierInfo("assert");
    if (word->getName() == "NDEBUG")
        to_restore_.try_emplace(assertion, preprocessor_.getMacroInfo(assertion));
}

void MacroGuard::MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) {
    const clang::MacroDirective* previous = directive->getPrevious();
    see_change(name, previous != nullptr && previous->isDefined() ? previous->getMacroInfo() : nullptr);
}

void MacroGuard::MacroUndefined(const clang::Token& name, const clang::MacroDefinition& definition,
                                const clang::MacroDirective* /*undefinition*/) {
    if (definition) see_change(name, definition.getMacroInfo());
}

void MacroGuard::MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition,
                              clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) {
    const clang::MacroInfo& macro = *definition.getMacroInfo();
    if (name.getLocation().isFileID() && is_precompiled(macro) && students_place(name.getLocation()) &&
        is_in_framework(macro.getDefinitionLoc()))
        report_.is_shadowed = true;
    if (!name.getLocation().isMacroID()) return;
    const std::optional<Location> place = students_place(macro.getDefinitionLoc());
    const clang::SourceLocation spelling =
        preprocessor_.getSourceManager().getSpellingLoc(name.getLocation());
    if (place && !places_.locate(spelling) && is_in_framework(spelling))
        add_note(*place, name.getIdentifierInfo()->getName().str());
}

void MacroGuard::FileChanged(clang::SourceLocation place, FileChangeReason reason,
                             clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/) {
    const std::optional<Location> now =
        reason == ExitFile && !to_restore_.empty() ? places_.locate(place) : std::nullopt;
    if (!now || !is_test_file(now->file)) return;
    for (const auto& [word, before] : to_restore_) {
        if (before != nullptr) {
            preprocessor_.appendDefMacroDirective(word, const_cast<clang::MacroInfo*>(before), place);
        } else {
            preprocessor_.appendMacroDirective(
                word, new (preprocessor_.getPreprocessorAllocator()) clang::UndefMacroDirective(place));
        }
    }
    to_restore_.clear();
}

std::optional<Note> use_of_framework(const std::string& file, const std::vector<OutlineToken>& tokens) {
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        const bool is_namespace =
            tokens[at + 1].text == "::" || tokens[at - 1].text == "namespace" ||
            (at > 2 && tokens[at - 3].text == "namespace" && tokens[at - 1].text == "=");
        if (is_namespace && is_one_of(tokens[at], {"testing", "Catch", "doctest"}))
            return meddling_note(file, tokens[at].line, "it uses the test framework");
    }
    return std::nullopt;
}

void add_symbols(clang::ASTContext& context, Places& places, const AnalysisRequest& request,
                 Compilation& report) {
    std::vector<const clang::NamedDecl*> definitions;
    add_definitions(*context.getTranslationUnitDecl(), places, definitions);
    clang::ASTNameGenerator names(context);
    for (const clang::NamedDecl* definition : definitions) {
        const Location place = places.locate(definition->getLocation()).value();
        const std::string symbol = names.getName(definition);
        const Owner owner = owner_of(place.file, request.given_files);
        if (owner == Owner::student && is_frameworks_symbol(symbol))
            report.meddling.push_back(
                meddling_note(place.file, place.line, "it defines a part of the test framework"));
        // A harness that is all in one header has the tests' main in it.
        const bool is_main_of_harness =
            symbol == "main" && owner == Owner::given && !is_source_file(place.file);
        if (owner != Owner::tests && !is_main_of_harness) continue;
        report.suites_symbols.push_back(symbol);
        // A constructor or a destructor has several.
        if (llvm::isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(definition))
            llvm::append_range(report.suites_symbols, names.getAllManglings(definition));
    }
}

}  // namespace grader
