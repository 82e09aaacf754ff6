// The check grader-guard, which clang-tidy loads when it decides a mark. It keeps the files in its option
// `Files`, one a line, from silencing other checks. It also reports each of them that is read, by its number,
// which shows both that it ran and how clang-tidy spells that file's path. After the number may stand
// "skips", if the preprocessor left some of the file out, or "template", if it has one.

#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang/AST/Attr.h>
#include <clang/Basic/Version.h>
#include <clang/Lex/Lexer.h>
#include <clang/Lex/Preprocessor.h>
#if CLANG_VERSION_MAJOR < 22
#include <clang-tidy/ClangTidyModuleRegistry.h>
#endif

#include <set>

namespace grader {
namespace {

class GuardCallbacks : public clang::PPCallbacks {
public:
    GuardCallbacks(clang::tidy::ClangTidyCheck& check, clang::Preprocessor& preprocessor,
                   llvm::StringRef files)
        : check_(check), preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()) {
        unsigned number = 0;
        for (const llvm::StringRef path : llvm::split(files, '\n')) {
            if (const auto file = sources_.getFileManager().getOptionalFileRef(path))
                numbers_[&file->getFileEntry()] = number;
            ++number;
        }
    }

    /// A line marker, or the way in which it is included, can make a file pass for a system header.
    void FileChanged(clang::SourceLocation place, FileChangeReason reason,
                     clang::SrcMgr::CharacteristicKind kind, clang::FileID /*previous*/) override {
        const std::optional<unsigned> number = number_at(place);
        if (!number) return;
        if (clang::SrcMgr::isSystem(kind))
            sources_.AddLineNote(place, sources_.getSpellingLineNumber(place) + 1, -1, /*IsFileEntry=*/false,
                                 /*IsFileExit=*/false, clang::SrcMgr::C_User);
        if (reason == EnterFile) check_.diag(place, "%0") << *number;
    }

    void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation /*end*/) override {
        report_once(range.getBegin(), "skips");
    }

    void report_once(clang::SourceLocation place, const std::string& fact) {
        const std::optional<unsigned> number = number_at(place);
        if (number && reported_.emplace(*number, fact).second)
            check_.diag(sources_.getExpansionLoc(place), "%0 %1") << *number << fact;
    }

    /// This sees a pragma however it was made, by a macro too.
    void PragmaDirective(clang::SourceLocation place, clang::PragmaIntroducerKind /*kind*/) override {
        const bool is_ignored = number_at(place) && next_pragma_silences();
        preprocessor_.setPragmasEnabled(!is_ignored);
        if (is_ignored) preprocessor_.DiscardUntilEndOfDirective();
    }

private:
    std::optional<unsigned> number_at(clang::SourceLocation place) const {
        if (place.isInvalid()) return std::nullopt;
        const auto found =
            numbers_.find(sources_.getFileEntryForID(sources_.getFileID(sources_.getExpansionLoc(place))));
        return found == numbers_.end() ? std::nullopt : std::optional(found->second);
    }

    bool next_pragma_silences() const {
        const auto* current = static_cast<const clang::Lexer*>(preprocessor_.getCurrentLexer());
        if (current == nullptr) return false;
        clang::Lexer ahead({}, preprocessor_.getLangOpts(), current->getBuffer().begin(),
                           current->getBufferLocation(), current->getBuffer().end());
        const auto next_word = [&] {
            clang::Token token;
            ahead.LexFromRawLexer(token);
            llvm::SmallString<32> space;
            return token.is(clang::tok::raw_identifier) ? preprocessor_.getSpelling(token, space).str() : "";
        };
        if (const std::string owner = next_word(); owner != "clang" && owner != "GCC") return false;
        return llvm::is_contained({"diagnostic", "system_header", "unsafe_buffer_usage"}, next_word());
    }

    clang::tidy::ClangTidyCheck& check_;
    clang::Preprocessor& preprocessor_;
    clang::SourceManager& sources_;
    llvm::DenseMap<const clang::FileEntry*, unsigned> numbers_;
    std::set<std::pair<unsigned, std::string>> reported_;
};

class GuardCheck : public clang::tidy::ClangTidyCheck {
public:
    GuardCheck(llvm::StringRef name, clang::tidy::ClangTidyContext* context)
        : ClangTidyCheck(name, context),
          files_(Options.get("Files", "")),
          has_analyzer_(
              llvm::StringRef(context->getOptions().Checks.value_or("")).contains("clang-analyzer-")) {}

    void registerPPCallbacks(const clang::SourceManager& /*sources*/, clang::Preprocessor* preprocessor,
                             clang::Preprocessor* /*module_expander*/) override {
        auto callbacks = std::make_unique<GuardCallbacks>(*this, *preprocessor, files_);
        callbacks_ = callbacks.get();
        preprocessor->addPPCallbacks(std::move(callbacks));
    }

    void registerMatchers(clang::ast_matchers::MatchFinder* finder) override {
        namespace match = clang::ast_matchers;
        finder->addMatcher(match::decl().bind("declaration"), this);
        // The static analyzer, which runs after the matchers, heeds [[clang::suppress]].
        if (!has_analyzer_) return;
        finder->addMatcher(match::decl(match::hasAttr(clang::attr::Suppress)).bind("node"), this);
        finder->addMatcher(match::stmt().bind("node"), this);
    }

    void check(const clang::ast_matchers::MatchFinder::MatchResult& match) override {
        if (const auto* any = match.Nodes.getNodeAs<clang::Decl>("declaration");
            any != nullptr && any->isTemplated())
            callbacks_->report_once(any->getLocation(), "template");
        if (const auto* declaration = match.Nodes.getNodeAs<clang::Decl>("node"))
            const_cast<clang::Decl*>(declaration)->dropAttr<clang::SuppressAttr>();
        const auto* statement = match.Nodes.getNodeAs<clang::AttributedStmt>("node");
        if (statement == nullptr) return;
        // A statement's attributes cannot be removed, so one that only code generation reads takes the place.
        for (const clang::Attr* const& attribute : statement->getAttrs()) {
            if (llvm::isa<clang::SuppressAttr>(attribute))
                const_cast<const clang::Attr*&>(attribute) =
                    clang::NoMergeAttr::CreateImplicit(*match.Context);
        }
    }

private:
    std::string files_;
    bool has_analyzer_;
    GuardCallbacks* callbacks_ = nullptr;  ///< The preprocessor owns them.
};

class GuardModule : public clang::tidy::ClangTidyModule {
public:
    void addCheckFactories(clang::tidy::ClangTidyCheckFactories& factories) override {
        factories.registerCheck<GuardCheck>("grader-guard");
    }
};

const clang::tidy::ClangTidyModuleRegistry::Add<GuardModule> guard_registration(
    "grader-guard-module", "Keeps a student's code from silencing checks");

}  // namespace
}  // namespace grader
