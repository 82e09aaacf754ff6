#pragma once

#include <clang/Basic/Diagnostic.h>

#include "analysis/plugin/places.h"
#include "model/compilation.h"

namespace grader {

/// Adds one of Clang's diagnostics to the compilation: an error starts an entry, and its notes fill it in.
class ErrorLog {
public:
    ErrorLog(Places& places, Compilation& compilation) : places_(places), compilation_(compilation) {}

    void record(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic);

private:
    void record_error(const clang::Diagnostic& diagnostic, const std::string& message);
    void record_note(const clang::Diagnostic& diagnostic, const std::string& message);

    Places& places_;
    Compilation& compilation_;
    bool after_error_ = false;
};

}  // namespace grader
