#include "analysis/analysed.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Tooling/Tooling.h>

#include <optional>
#include <stdexcept>

#include "analysis/analyse.h"
#include "support/files.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

class Analyser : public clang::ASTConsumer {
public:
    Analyser(clang::Preprocessor& preprocessor, const AnalysisRequest& request,
             std::optional<Analysis>& result)
        : request_(request), result_(result) {
        record_inclusions(preprocessor, request, inclusions_);
    }

    void HandleTranslationUnit(clang::ASTContext& context) override {
        if (!context.getDiagnostics().hasErrorOccurred())
            result_ = analyse(context, request_, {}, inclusions_);
    }

private:
    const AnalysisRequest& request_;
    std::optional<Analysis>& result_;
    Inclusions inclusions_;
};

class AnalyseAction : public clang::ASTFrontendAction {
public:
    AnalyseAction(const AnalysisRequest& request, std::optional<Analysis>& result)
        : request_(request), result_(result) {}

    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        return std::make_unique<Analyser>(compiler.getPreprocessor(), request_, result_);
    }

private:
    const AnalysisRequest& request_;
    std::optional<Analysis>& result_;
};

}  // namespace

std::vector<std::string> tooling_flags() {
    const ToolLayout& layout = tool_layout();
    return {"-std=c++20",
            "-w",
            "-resource-dir",
            layout.sanitizers.parent_path(),
            "--gcc-install-dir=" + layout.gcc_folder.string(),
            "--sysroot=" + layout.sysroot.string()};
}

Analysis analysed(const std::map<std::string, std::string>& files, const std::string& adapter,
                  AnalysisRequest request) {
    const ScratchFolder scratch;
    const fs::path folder = scratch.path() / "student";
    for (const auto& [name, text] : files) write_file(folder / name, text);
    request.student_folder = folder;
    request.file = "answer.h";
    std::optional<Analysis> analysis;
    std::vector<std::string> flags = tooling_flags();
    flags.insert(flags.end(), {"-iquote", folder});
    clang::tooling::runToolOnCodeWithArgs(
        std::make_unique<AnalyseAction>(request, analysis),
        "#include \"answer.h\"\nnamespace under_test {\n" + adapter + "\n}\n", flags,
        (scratch.path() / "adapter.cpp").string(), tool_layout().compiler.string());
    if (!analysis) throw std::runtime_error("the case does not compile");
    return *analysis;
}

QuestionRules question_named(const std::string& name, const std::vector<RuleSetting>& rules) {
    return {.id = name, .function = name, .file = "answer.h", .entries = {"call_" + name}, .rules = rules};
}

}  // namespace grader
