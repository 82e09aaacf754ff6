// The style rules as checks for `clang-tidy --load`: grader-no-loops and so on.

#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang/Basic/Version.h>
#include <llvm/Support/Path.h>
#if CLANG_VERSION_MAJOR < 22
#include <clang-tidy/ClangTidyModuleRegistry.h>
#endif

#include "analysis/analyse.h"
#include "analysis/tidy/options.h"

namespace grader {
namespace {

namespace tidy = clang::tidy;

constexpr llvm::StringLiteral check_prefix = "grader-";
constexpr llvm::StringLiteral allow_option = "grader-no-loops.Allow";

/// An option of any check, by its full name.
std::string option_named(llvm::StringRef name, const tidy::ClangTidyContext& context) {
    return context.getOptions().CheckOptions.lookup(name).Value;
}

/// Whether the question is declared at all and, if it names a file, in a file of that name.
bool is_answered(const QuestionRules& question, const QuestionAnalysis& found) {
    return llvm::any_of(found.declarations, [&](const Location& place) {
        return question.file.empty() || llvm::sys::path::filename(place.file) == question.file;
    });
}

/// Every breach of the `rules`, whatever reaches it.
std::vector<Finding> findings_anywhere(clang::ASTContext& context, const AnalysisRequest& request,
                                       const std::vector<RuleSetting>& rules, const Inclusions& inclusions) {
    std::vector<Finding> findings =
        analyse(context, {.given_files = request.given_files, .rules = rules}, {}, inclusions).unreached;
    for (Finding& finding : findings) finding.message.erase(finding.message.rfind(';'));
    return findings;
}

/// What would cost marks or ask for review, in questions about functions.
std::vector<Finding> findings_for_functions(clang::ASTContext& context, const AnalysisRequest& request,
                                            const Inclusions& inclusions) {
    if (request.questions.empty()) return {};
    AnalysisRequest in_any_file = request;
    for (auto& question : in_any_file.questions) question.file.clear();
    const Analysis analysis = analyse(context, in_any_file, {}, inclusions);
    std::vector<Finding> findings;
    bool is_coursework = false;
    for (const auto& question : request.questions) {
        const QuestionAnalysis& found = analysis.questions.at(question.id);
        if (!is_answered(question, found)) continue;
        is_coursework = true;
        llvm::append_range(findings, found.findings);
    }
    for (const Finding& finding : analysis.unreached) {
        if (is_coursework && finding.effect > Effect::note) findings.push_back(finding);
    }
    return findings;
}

/// A question may be a whole file, as under a linked suite. No function has a dot in its name.
bool is_whole_file(const QuestionRules& question) { return llvm::is_contained(question.id, '.'); }

/// With no questions listed, all the code is judged alike.
std::vector<Finding> findings_in(clang::ASTContext& context, const AnalysisRequest& request,
                                 const Inclusions& inclusions) {
    if (request.questions.empty()) return findings_anywhere(context, request, request.rules, inclusions);
    AnalysisRequest functions = request;
    llvm::erase_if(functions.questions, is_whole_file);
    std::vector<Finding> findings = findings_for_functions(context, functions, inclusions);
    for (const QuestionRules& file : llvm::make_filter_range(request.questions, is_whole_file)) {
        for (const Finding& finding : findings_anywhere(context, request, file.rules, inclusions)) {
            if (llvm::sys::path::filename(finding.where.file) == file.id) findings.push_back(finding);
        }
    }
    return findings;
}

class RuleCheck : public tidy::ClangTidyCheck {
public:
    RuleCheck(llvm::StringRef name, tidy::ClangTidyContext* context)
        : ClangTidyCheck(name, context),
          rule_(name.drop_front(check_prefix.size())),
          options_{.questions = Options.getLocalOrGlobal("Questions", "").str(),
                   .given_files = Options.getLocalOrGlobal("GivenFiles", "").str(),
                   .applies_to = Options.get("AppliesTo", "").str(),
                   .functions = Options.get("Functions", "").str(),
                   .recursion = Options.get("Recursion", "").str(),
                   .types = Options.get("Types", "").str(),
                   .headers = Options.get("Headers", "").str()} {
        if (heeds_allow()) options_.allow = option_named(allow_option, *context);
        if (context->isCheckEnabled("grader-no-for-each")) {
            options_.for_each_applies_to = option_named("grader-no-for-each.AppliesTo", *context);
        }
        for (const auto& mistake : mistakes_in(options_)) configurationDiag("%0: %1") << name << mistake;
    }

    void storeOptions(tidy::ClangTidyOptions::OptionMap& stored) override {
        Options.store(stored, "Questions", options_.questions);
        Options.store(stored, "GivenFiles", options_.given_files);
        Options.store(stored, "AppliesTo", options_.applies_to);
        if (heeds_allow()) stored[allow_option] = llvm::StringRef(options_.allow);
        if (rule_ == "must-use" || rule_ == "no-calls")
            Options.store(stored, "Functions", options_.functions);
        if (rule_ == "must-use") Options.store(stored, "Recursion", options_.recursion);
        if (rule_ == "no-types") Options.store(stored, "Types", options_.types);
        if (rule_ == "no-includes") Options.store(stored, "Headers", options_.headers);
    }

    void registerPPCallbacks(const clang::SourceManager& /*sources*/, clang::Preprocessor* preprocessor,
                             clang::Preprocessor* /*module_expander*/) override {
        record_inclusions(*preprocessor, request_for(rule_, options_), inclusions_);
    }

    void registerMatchers(clang::ast_matchers::MatchFinder* finder) override {
        finder->addMatcher(clang::ast_matchers::translationUnitDecl(), this);
    }

    void check(const clang::ast_matchers::MatchFinder::MatchResult& match) override {
        // A tree recovered from errors has lost code, and clang-tidy reports the errors themselves.
        if (match.Context->getDiagnostics().hasUncompilableErrorOccurred()) return;
        const clang::SourceManager& sources = *match.SourceManager;
        for (const Finding& finding :
             findings_in(*match.Context, request_for(rule_, options_), inclusions_)) {
            const auto file = sources.getFileManager().getOptionalFileRef(finding.where.file);
            if (!file || finding.rule != rule_) continue;
            const auto where = sources.translateFileLineCol(*file, finding.where.line, finding.where.column);
            diag(where, "%0") << finding.message;
            diag(where, "%0", clang::DiagnosticIDs::Note) << finding.hint;
        }
    }

private:
    bool heeds_allow() const { return rule_ == "no-loops" || rule_ == "disguised-loop"; }

    std::string rule_;
    TidyOptions options_;
    Inclusions inclusions_;
};

class RulesModule : public tidy::ClangTidyModule {
public:
    void addCheckFactories(tidy::ClangTidyCheckFactories& factories) override {
        for (const auto rule : rule_names)
            factories.registerCheck<RuleCheck>(check_prefix.str().append(rule));
    }
};

const tidy::ClangTidyModuleRegistry::Add<RulesModule> registration("grader-module",
                                                                   "The coursework's style rules");

}  // namespace
}  // namespace grader
