#include "analysis/inclusions.h"

#include <clang/Lex/PPCallbacks.h>
#include <clang/Lex/Preprocessor.h>

#include "analysis/rules/rules.h"

namespace grader {
namespace {

class InclusionRecorder : public clang::PPCallbacks {
public:
    InclusionRecorder(const clang::HeaderSearch& search, Inclusions& seen) : search_(search), seen_(seen) {}

    void InclusionDirective(clang::SourceLocation hash, const clang::Token& /*keyword*/, llvm::StringRef name,
                            bool is_angled, clang::CharSourceRange /*name_range*/,
                            clang::OptionalFileEntryRef file, llvm::StringRef /*search_path*/,
                            llvm::StringRef /*relative_path*/, const clang::Module* /*module*/,
                            bool /*is_imported*/, clang::SrcMgr::CharacteristicKind /*kind*/) override {
        if (file) seen_.push_back({hash, name.str(), is_angled, *file, &search_});
    }

private:
    const clang::HeaderSearch& search_;
    Inclusions& seen_;
};

bool judges_inclusions(const std::vector<RuleSetting>& settings) {
    return llvm::any_of(settings, [](const RuleSetting& setting) {
        return setting.effect != Effect::off && inclusion_rule_named(setting.rule) != nullptr;
    });
}

}  // namespace

void record_inclusions(clang::Preprocessor& preprocessor, const AnalysisRequest& request, Inclusions& seen) {
    const auto needs_them = [](const QuestionRules& question) { return judges_inclusions(question.rules); };
    if (!judges_inclusions(request.rules) && llvm::none_of(request.questions, needs_them)) return;
    preprocessor.addPPCallbacks(
        std::make_unique<InclusionRecorder>(preprocessor.getHeaderSearchInfo(), seen));
}

}  // namespace grader
