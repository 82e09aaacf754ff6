// The compiler plugin. It judges the very translation unit that is being compiled, and reports on it.
// Its arguments are the request's file, the report's file and the adapter's calls file. Without any, the
// compiler is a zygote, and each child is told them.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendPluginRegistry.h>
#include <clang/Lex/Lexer.h>
#include <clang/Lex/Preprocessor.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <map>
#include <sstream>

#include "analysis/analyse.h"
#include "analysis/outline/outline.h"
#include "analysis/plugin/error_log.h"
#include "analysis/plugin/facts/examination.h"
#include "analysis/plugin/facts/search.h"
#include "analysis/plugin/fill.h"
#include "analysis/plugin/forking.h"
#include "analysis/plugin/meddling.h"
#include "analysis/plugin/shadowing.h"
#include "analysis/plugin/tripwires.h"
#include "analysis/plugin/warning_screen.h"
#include "analysis/plugin/watch/passes.h"
#include "model/compilation_json.h"
#include "model/owner.h"

namespace grader {
namespace {

/// C allows `void main`, whose exit code is then whatever a register holds. It becomes 0.
void give_main_a_status(clang::Decl& declaration) {
    auto* main = llvm::dyn_cast<clang::FunctionDecl>(&declaration);
    if (main == nullptr || !main->isMain() || !main->getReturnType()->isVoidType() || main->isInvalidDecl())
        return;
    const clang::ASTContext& context = main->getASTContext();
    llvm::SmallVector<clang::QualType> parameters;
    for (const clang::ParmVarDecl* parameter : main->parameters()) parameters.push_back(parameter->getType());
    main->setType(context.getFunctionType(context.IntTy, parameters, {}));
    main->setHasImplicitReturnZero(true);
}

/// Gathers the report. It is the diagnostics' consumer because that is the last to hear from the compiler.
class Reporter : public clang::DiagnosticConsumer {
public:
    Reporter(clang::CompilerInstance& compiler, AnalysisRequest request, std::string report_file,
             std::string calls_file)
        : compiler_(compiler),
          request_(std::move(request)),
          report_file_(std::move(report_file)),
          places_(compiler.getSourceManager(), request_.student_folder, std::move(calls_file)) {
        record_inclusions(compiler.getPreprocessor(), request_, inclusions_);
        if (request_.is_watched) tell_watcher(compiler, watch_plan_);
        if (request_.tells_failed_reads) tell_failed_reads(compiler.getCodeGenOpts());
        if (request_.can_fill_with_zeros) heed_zero_fill(compiler.getCodeGenOpts());
        if (request_.clue_search) turn_on(request_.clue_search->warnings, compiler.getDiagnostics());
        if (request_.screens_warnings) screen_warnings(compiler, places_, is_clear_of_warnings_);
    }

    void HandleDiagnostic(clang::DiagnosticsEngine::Level level,
                          const clang::Diagnostic& diagnostic) override {
        DiagnosticConsumer::HandleDiagnostic(level, diagnostic);
        if (request_.screens_warnings && level == clang::DiagnosticsEngine::Warning) {
            is_clear_of_warnings_ = false;
            level = clang::DiagnosticsEngine::Ignored;
        }
        log_.record(level, diagnostic, compiler_.hasSema() ? &compiler_.getSema() : nullptr);
    }

    void see_token(const clang::Token& token) {
        if (token.isAnnotation() || token.is(clang::tok::eof) || token.getLocation().isInvalid()) return;
        const clang::SourceManager& sources = compiler_.getSourceManager();
        const clang::CharSourceRange range = sources.getExpansionRange(token.getLocation());
        const auto [id, begin] = sources.getDecomposedLoc(range.getBegin());
        const std::string file = places_.file_of(id);
        if (file.empty() || file == calls_location ||
            first_inclusion_.try_emplace(file, id).first->second != id)
            return;
        const unsigned last_length =
            token.getLocation().isFileID()
                ? token.getLength()
                : clang::Lexer::MeasureTokenLength(range.getEnd(), sources, compiler_.getLangOpts());
        tokens_[file].push_back(
            {.text = compiler_.getPreprocessor().getSpelling(token),
             .is_word = token.getIdentifierInfo() != nullptr,
             .is_keyword = token.getIdentifierInfo() != nullptr && !token.is(clang::tok::identifier),
             .begin = begin,
             .end = sources.getFileOffset(range.getEnd()) + last_length,
             .line = static_cast<int>(sources.getLineNumber(id, begin)),
             .column = static_cast<int>(sources.getColumnNumber(id, begin))});
    }

    void guard_macros() {
        clang::Preprocessor& preprocessor = compiler_.getPreprocessor();
        if (is_test_file(request_.file))
            preprocessor.addPPCallbacks(
                std::make_unique<MacroGuard>(preprocessor, places_, request_, compilation_));
    }

    void see_declaration(clang::Decl& declaration) {
        give_main_a_status(declaration);
        if (!compilation_.errors.empty()) return;
        if (request_.is_watched) watch_subjects_.mark(declaration);
        tripwires_.wire_early(declaration);
    }

    void see_translation_unit(clang::ASTContext& context) {
        for (const auto& [file, tokens] : tokens_) {
            std::ranges::move(outline_of(file, tokens, compilation_.errors),
                              std::back_inserter(compilation_.outline));
            const bool is_students = !is_test_file(file) && !llvm::is_contained(request_.given_files, file);
            if (const auto note =
                    request_.is_for_suite && is_students ? use_of_framework(file, tokens) : std::nullopt)
                compilation_.meddling.push_back(*note);
        }
        const OwnNames own{students_names(), {request_.asked_names.begin(), request_.asked_names.end()}};
        if (compilation_.errors.empty()) {
            if (is_shadowed(context, places_, own)) compilation_.is_shadowed = true;
            if (request_.is_for_suite) add_symbols(context, places_, request_, compilation_);
            tripwires_.unwire_all();
            const Analysis& analysis = compilation_.analysis.emplace(analyse(
                context, request_, [&](const auto& function) { return tripwires_.number_of(function); },
                inclusions_));
            for (const Tripwire& wire : analysis.startup_tripwires) tripwires_.wire(wire.number);
            for (const auto& [id, question] : analysis.questions) {
                for (const Tripwire& wire : question.tripwires) tripwires_.wire(wire.number);
            }
            if (request_.explains)
                add_sightings(Written(context, places_), request_.clue_search, compilation_.sightings);
            if (request_.is_watched) *watch_plan_ = watch_subjects_.finish(context, tripwires_);
            return;
        }
        if (may_clash(context, own)) compilation_.may_be_clash = true;
        for (Diagnostic& error : compilation_.errors) withhold_namesake(own, error);
        if (request_.explains && compiler_.hasSema())
            examine(Written(context, places_), compiler_.getSema(), log_.sites(), compilation_.errors);
    }

    void finish() override {
        compilation_.files_read = places_.files_read();
        compilation_.is_free_of_warnings =
            is_clear_of_warnings_ && compilation_.errors.empty() && !compilation_.is_shadowed;
        if (std::ofstream(report_file_) << compilation_text(compilation_) << std::flush) return;
        std::perror("cannot write the report");
    }

    void exit_if_done() {
        if (!request_.ends_with_report) return;
        finish();
        std::_Exit(compilation_.errors.empty() ? EXIT_SUCCESS : EXIT_FAILURE);
    }

private:
    /// Those that the student declares outside any class.
    std::set<std::string> students_names() const {
        std::set<std::string> names;
        for (const Piece& piece : compilation_.outline) {
            const auto& tokens = tokens_.at(piece.whole.file);
            const auto first = std::ranges::find(tokens, piece.whole.begin, &OutlineToken::begin);
            if (!piece.name.empty() && piece.scope.empty() && !is_test_file(piece.whole.file) &&
                first->text != "using")
                names.insert(piece.name);
        }
        return names;
    }

    clang::CompilerInstance& compiler_;
    AnalysisRequest request_;
    std::string report_file_;
    Places places_;
    Tripwires tripwires_{compiler_.getASTContext(), places_, request_.first_tripwire};
    WatchSubjects watch_subjects_{places_, request_};
    std::shared_ptr<WatchPlan> watch_plan_ = std::make_shared<WatchPlan>();
    Inclusions inclusions_;
    Compilation compilation_;
    bool is_clear_of_warnings_ = false;
    ErrorLog log_{places_, compilation_, request_.explains};
    std::map<std::string, clang::FileID> first_inclusion_;
    std::map<std::string, std::vector<OutlineToken>> tokens_;
};

class UnitConsumer : public clang::ASTConsumer {
public:
    explicit UnitConsumer(clang::CompilerInstance& compiler) : compiler_(compiler) {}

    void start_reporting(const std::vector<std::string>& arguments) {
        std::ostringstream request;
        request << std::ifstream(arguments.at(0)).rdbuf();
        reporter_ = new Reporter(compiler_, parse_request(request.str()), arguments.at(1), arguments.at(2));
        compiler_.getDiagnostics().setClient(reporter_, /*ShouldOwnClient=*/true);
        compiler_.getPreprocessor().setTokenWatcher(
            [reporter = reporter_](const clang::Token& token) { reporter->see_token(token); });
        reporter_->guard_macros();
    }

    bool HandleTopLevelDecl(clang::DeclGroupRef declarations) override {
        if (reporter_ == nullptr) return true;
        for (clang::Decl* declaration : declarations) reporter_->see_declaration(*declaration);
        return true;
    }
    void HandleTranslationUnit(clang::ASTContext& context) override {
        if (reporter_ == nullptr) return;
        reporter_->see_translation_unit(context);
        reporter_->exit_if_done();
    }

private:
    clang::CompilerInstance& compiler_;
    Reporter* reporter_ = nullptr;
};

class GraderPlugin : public clang::PluginASTAction {
    bool ParseArgs(const clang::CompilerInstance& /*compiler*/,
                   const std::vector<std::string>& arguments) override {
        arguments_ = arguments;
        return arguments.empty() || arguments.size() == 3;
    }

    ActionType getActionType() override { return AddBeforeMainAction; }

    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                          llvm::StringRef /*file*/) override {
        auto consumer = std::make_unique<UnitConsumer>(compiler);
        if (arguments_.empty()) {
            fork_at_pragma(compiler.getPreprocessor(),
                           std::bind_front(&UnitConsumer::start_reporting, consumer.get()));
        } else {
            consumer->start_reporting(arguments_);
        }
        return consumer;
    }

    std::vector<std::string> arguments_;
};

const clang::FrontendPluginRegistry::Add<GraderPlugin> plugin_registration("grader",
                                                                           "applies the style rules");

}  // namespace
}  // namespace grader
