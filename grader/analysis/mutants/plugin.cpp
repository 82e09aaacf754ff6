// A compiler plugin that lists the faults that can be planted beneath the current folder, one a line:
// file, line, column, length, whether it is of a result, and replacement, with tabs between.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <llvm/Support/raw_ostream.h>

#include "analysis/mutants/mutations.h"

namespace grader {
namespace {

class MutationLister : public clang::ASTConsumer {
public:
    void HandleTranslationUnit(clang::ASTContext& context) override {
        if (context.getDiagnostics().hasErrorOccurred()) return;
        for (const auto& [where, length, replacement, is_of_result] : mutations_of(context, ".")) {
            llvm::outs() << where.file << '\t' << where.line << '\t' << where.column << '\t' << length << '\t'
                         << (is_of_result ? 1 : 0) << '\t' << replacement << '\n';
        }
        llvm::outs().flush();
    }
};

class ListMutations : public clang::PluginASTAction {
protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& /*compiler*/,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<MutationLister>();
    }
    bool ParseArgs(const clang::CompilerInstance& /*compiler*/,
                   const std::vector<std::string>& /*arguments*/) override {
        return true;
    }
    ActionType getActionType() override { return AddAfterMainAction; }
};

const clang::FrontendPluginRegistry::Add<ListMutations> registration("mutants",
                                                                     "Lists small faults to plant");

}  // namespace
}  // namespace grader
