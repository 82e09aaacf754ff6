#include "analysis/analysed.h"

#include <clang/Frontend/ASTUnit.h>
#include <clang/Tooling/Tooling.h>

#include <stdexcept>

#include "analysis/analyse.h"
#include "support/files.h"

namespace grader {

Analysis analysed(const std::map<std::string, std::string>& files, const std::string& adapter,
                  AnalysisRequest request) {
    const ScratchFolder scratch;
    const fs::path folder = scratch.path() / "student";
    for (const auto& [name, text] : files) write_file(folder / name, text);
    const fs::path llvm = LLVM_ROOT;
    request.student_folder = folder;
    request.file = "answer.h";
    const auto unit = clang::tooling::buildASTFromCodeWithArgs(
        "#include \"answer.h\"\nnamespace under_test {\n" + adapter + "\n}\n",
        {"-std=c++20", "-w", "-iquote", folder, "-resource-dir", llvm / "lib/clang/19"},
        (scratch.path() / "adapter.cpp").string(), (llvm / "bin/clang++").string());
    if (unit == nullptr || unit->getDiagnostics().hasErrorOccurred()) {
        throw std::runtime_error("the case does not compile");
    }
    return analyse(unit->getASTContext(), request);
}

QuestionRules question_named(const std::string& name, const std::vector<RuleSetting>& rules) {
    return {.id = name, .function = name, .file = "answer.h", .entries = {"call_" + name}, .rules = rules};
}

}  // namespace grader
