#include "analysis/plugin/module_pass.h"

#include <llvm/Passes/PassBuilder.h>

namespace grader {
namespace {

struct ChangePass : llvm::PassInfoMixin<ChangePass> {
    std::function<void(llvm::Module&)> change;

    llvm::PreservedAnalyses run(llvm::Module& module, llvm::ModuleAnalysisManager& /*analyses*/) const {
        change(module);
        return llvm::PreservedAnalyses::none();
    }
};

}  // namespace

void add_module_pass(clang::CodeGenOptions& options, std::function<void(llvm::Module&)> change) {
    options.PassBuilderCallbacks.emplace_back(
        [pass = ChangePass{.change = std::move(change)}](llvm::PassBuilder& builder) {
            builder.registerPipelineStartEPCallback(
                [pass](llvm::ModulePassManager& passes, llvm::OptimizationLevel /*level*/) {
                    passes.addPass(ChangePass(pass));
                });
        });
}

}  // namespace grader
