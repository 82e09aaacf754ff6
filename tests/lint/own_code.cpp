// scripts/lint loads this into clang-tidy, so that it reads and checks the project's own code alone.
// Otherwise most of its time goes on system headers, whose findings are never shown.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

bool is_own(const clang::Decl& declaration) {
    const clang::SourceLocation place = declaration.getLocation();
    return place.isValid() && !declaration.getASTContext().getSourceManager().isInSystemHeader(place);
}

class OwnCode : public clang::ASTConsumer {
    bool shouldSkipFunctionBody(clang::Decl* function) override { return !is_own(*function); }

    void HandleTranslationUnit(clang::ASTContext& context) override {
        std::vector<clang::Decl*> own;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->noload_decls()) {
            if (is_own(*declaration)) own.push_back(declaration);
        }
        context.setTraversalScope(own);
    }
};

class OwnCodeAction : public clang::PluginASTAction {
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        compiler.getFrontendOpts().SkipFunctionBodies = true;
        return std::make_unique<OwnCode>();
    }

    bool ParseArgs(const clang::CompilerInstance& /*compiler*/,
                   const std::vector<std::string>& /*arguments*/) override {
        return true;
    }

    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<OwnCodeAction> registration("own-code", "Skips system headers");

}  // namespace
