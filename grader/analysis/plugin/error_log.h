#pragma once

#include <clang/Basic/Diagnostic.h>

#include "analysis/plugin/facts/diagnostic_facts.h"
#include "analysis/plugin/places.h"
#include "model/compilation.h"

namespace clang {
class Sema;
}

namespace grader {

/// Adds one of Clang's diagnostics to the compilation: an error starts an entry, and its notes fill it in.
/// A warning in the student's code becomes a sighting.
class ErrorLog {
public:
    ErrorLog(Places& places, Compilation& compilation, bool gathers_facts)
        : places_(places), compilation_(compilation), gathers_facts_(gathers_facts) {}

    void record(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic,
                const clang::Sema* sema);

    /// One for each of the compilation's errors, if it gathers facts.
    const std::vector<ErrorSite>& sites() const { return sites_; }

private:
    void record_error(const clang::Diagnostic& diagnostic, const std::string& message,
                      const clang::Sema* sema);
    void record_note(const clang::Diagnostic& diagnostic, const std::string& message);

    Places& places_;
    Compilation& compilation_;
    bool gathers_facts_;
    std::vector<ErrorSite> sites_;
    bool after_error_ = false;
    bool after_sighting_ = false;
    int library_note_worth_ = 0;
};

}  // namespace grader
