#pragma once

#include <clang/Basic/Diagnostic.h>

#include "analysis/plugin/places.h"
#include "model/compilation.h"

namespace clang {
class Sema;
}

namespace grader {

/// Adds one of Clang's diagnostics to the compilation: an error starts an entry, and its notes fill it in.
class ErrorLog {
public:
    ErrorLog(Places& places, Compilation& compilation) : places_(places), compilation_(compilation) {}

    void record(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& diagnostic,
                const clang::Sema* sema);

private:
    void record_error(const clang::Diagnostic& diagnostic, const std::string& message,
                      const clang::Sema* sema);
    void record_note(const clang::Diagnostic& diagnostic, const std::string& message);

    Places& places_;
    Compilation& compilation_;
    bool after_error_ = false;
    bool is_in_library_ = false;  ///< The latest error's own place is.
};

}  // namespace grader
