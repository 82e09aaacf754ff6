#include "analysis/plugin/meddling.h"

#include "analysis/outline/declaration_head.h"

namespace grader {
namespace {

Note meddling_note(const std::string& file, int line, const std::string& what) {
    return {.kind = "meddling",
            .message =
                file + ":" + std::to_string(line) + ": " + what + ", which could change what the tests check",
            .review = true,
            .file = file};
}

}  // namespace

std::optional<Location> MacroGuard::students_place(clang::SourceLocation place) {
    const std::optional<Location> found = places_.locate(place);
    if (!found || found->file.starts_with(suite_folder) ||
        llvm::is_contained(request_.given_files, found->file))
        return std::nullopt;
    return found;
}

bool MacroGuard::is_in_framework(clang::SourceLocation place) const {
    const clang::SourceManager& sources = preprocessor_.getSourceManager();
    const llvm::StringRef path = sources.getFilename(sources.getSpellingLoc(place));
    const llvm::StringRef file = path.rsplit('/').second;
    return path.contains("/catch2/") ||
           llvm::any_of(std::array{"gtest", "gmock", "catch", "doctest"},
                        [&](const char* name) { return file.starts_with(name); });
}

void MacroGuard::add_note(const Location& place, const std::string& name) {
    const Note note = meddling_note(place.file, place.line, "it redefines '" + name + "'");
    constexpr std::size_t most_notes = 5;
    if (notes_.size() < most_notes && !llvm::is_contained(notes_, note)) notes_.push_back(note);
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
    if (!name.getLocation().isMacroID()) return;
    const std::optional<Location> place = students_place(definition.getMacroInfo()->getDefinitionLoc());
    const clang::SourceLocation spelling =
        preprocessor_.getSourceManager().getSpellingLoc(name.getLocation());
    if (place && !places_.locate(spelling) && is_in_framework(spelling))
        add_note(*place, name.getIdentifierInfo()->getName().str());
}

void MacroGuard::FileChanged(clang::SourceLocation place, FileChangeReason reason,
                             clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/) {
    const std::optional<Location> now =
        reason == ExitFile && !to_restore_.empty() ? places_.locate(place) : std::nullopt;
    if (!now || !now->file.starts_with(suite_folder)) return;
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

}  // namespace grader
