// A compiler plugin that says what each of its arguments names, one a line: the members of a NameMeaning,
// with spaces between. It answers even after errors, since the course's files need not compile as one.

#include <clang/AST/ASTConsumer.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <llvm/Support/raw_ostream.h>

#include "analysis/name_meanings.h"

namespace grader {
namespace {

class MeaningLister : public clang::ASTConsumer {
public:
    explicit MeaningLister(std::vector<std::string> names) : names_(std::move(names)) {}

    void HandleTranslationUnit(clang::ASTContext& context) override {
        for (const auto& [is_function, is_type, is_in_course, nearest] : meanings_of(names_, context))
            llvm::outs() << is_function << ' ' << is_type << ' ' << is_in_course << ' ' << nearest << '\n';
        llvm::outs().flush();
    }

private:
    std::vector<std::string> names_;
};

class ListMeanings : public clang::PluginASTAction {
protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        compiler.getFrontendOpts().SkipFunctionBodies = true;
        return std::make_unique<MeaningLister>(names_);
    }
    bool ParseArgs(const clang::CompilerInstance& /*compiler*/,
                   const std::vector<std::string>& arguments) override {
        names_ = arguments;
        return true;
    }
    ActionType getActionType() override { return AddAfterMainAction; }

private:
    std::vector<std::string> names_;
};

const clang::FrontendPluginRegistry::Add<ListMeanings> registration("names", "Says what some names mean");

}  // namespace
}  // namespace grader
