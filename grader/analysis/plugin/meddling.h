#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>

#include "analysis/outline/outline.h"
#include "analysis/plugin/places.h"
#include "model/analysis.h"

// A linked suite is compiled after the student's header, which could therefore change what its assertions
// mean. Each sign of that is a note that asks for review.

namespace grader {

/// Watches the student's macros. One that replaces a keyword or a macro of the framework is undone where the
/// suite's own text begins again.
class MacroGuard : public clang::PPCallbacks {
public:
    MacroGuard(clang::Preprocessor& preprocessor, Places& places, const AnalysisRequest& request,
               Compilation& report)
        : preprocessor_(preprocessor), places_(places), request_(request), report_(report) {}

    void MacroDefined(const clang::Token& name, const clang::MacroDirective* directive) override;
    void MacroUndefined(const clang::Token& name, const clang::MacroDefinition& definition,
                        const clang::MacroDirective* undefinition) override;
    void MacroExpands(const clang::Token& name, const clang::MacroDefinition& definition,
                      clang::SourceRange range, const clang::MacroArgs* arguments) override;
    void FileChanged(clang::SourceLocation place, FileChangeReason reason,
                     clang::SrcMgr::CharacteristicKind kind, clang::FileID previous) override;

private:
    std::optional<Location> students_place(clang::SourceLocation place);
    bool is_in_framework(clang::SourceLocation place) const;
    bool is_precompiled(const clang::MacroInfo& macro) const;
    void see_change(const clang::Token& name, const clang::MacroInfo* before);
    void add_note(const Location& place, const std::string& name);

    clang::Preprocessor& preprocessor_;
    Places& places_;
    const AnalysisRequest& request_;
    Compilation& report_;
    llvm::DenseMap<clang::IdentifierInfo*, const clang::MacroInfo*> to_restore_;
};

/// Whether one of the student's files names a framework's namespace, and so could reach into its workings.
std::optional<Note> use_of_framework(const std::string& file, const std::vector<OutlineToken>& tokens);

/// Lists the symbols that the suite's files define, and notes any of the framework's that the student's do.
void add_symbols(clang::ASTContext& context, Places& places, const AnalysisRequest& request,
                 Compilation& report);

}  // namespace grader
