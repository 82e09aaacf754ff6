#include "analysis/plugin/warning_screen.h"

#include <clang/Basic/DiagnosticSema.h>
#include <clang/Lex/Preprocessor.h>

#include <utility>

#include "analysis/clang_versions.h"

namespace grader {
namespace {

class WarningScreen : public clang::PPCallbacks {
public:
    WarningScreen(clang::DiagnosticsEngine& engine, Places& places, bool& is_clear)
        : engine_(engine), places_(places), is_clear_(is_clear) {}

    void FileChanged(clang::SourceLocation place, FileChangeReason reason,
                     clang::SrcMgr::CharacteristicKind kind, clang::FileID /*previous*/) override {
        const bool is_in_unit = places_.sources().isWrittenInMainFile(place);
        // Nothing is clear until a known warning is seen to be on.
        if (is_in_unit && !std::exchange(has_begun_, true))
            is_clear_ = !engine_.isIgnored(clang::diag::warn_unused_variable, place);
        if (!is_in_unit || reason == RenameFile || clang::SrcMgr::isSystem(kind)) doubt_if_own(place);
    }

    void PragmaDirective(clang::SourceLocation place, clang::PragmaIntroducerKind /*kind*/) override {
        doubt_if_own(place);
    }

    void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation /*end*/) override {
        doubt_if_own(range.getBegin());
    }

private:
    void doubt_if_own(clang::SourceLocation place) {
        const clang::SourceManager& sources = places_.sources();
        if (places_.file_of(sources.getFileID(sources.getExpansionLoc(place))).empty()) return;
        is_clear_ = false;
        engine_.setIgnoreAllWarnings(true);  // A pragma must not make an error of one.
    }

    clang::DiagnosticsEngine& engine_;
    Places& places_;
    bool& is_clear_;
    bool has_begun_ = false;
};

}  // namespace

void screen_warnings(clang::CompilerInstance& compiler, Places& places, bool& is_clear) {
    using clang::diag::Flavor;
    using clang::diag::Severity;
    clang::DiagnosticsEngine& engine = compiler.getDiagnostics();
    engine.setIgnoreAllWarnings(false);
    std::vector<clang::diag::kind> all;
    clang::DiagnosticIDs::getAllDiagnostics(Flavor::WarningOrError, all);
    for (const clang::diag::kind id : all) {
        if (is_warning(id, engine) &&
            engine.getDiagnosticIDs()->getDefaultMapping(id).getSeverity() != Severity::Ignored)
            engine.setSeverity(id, Severity::Warning, {});
    }
    for (const char* group : {"all", "extra"})
        engine.setSeverityForGroup(Flavor::WarningOrError, group, Severity::Warning);
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<WarningScreen>(engine, places, is_clear));
}

}  // namespace grader
