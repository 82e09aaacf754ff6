#pragma once

#include <clang/Basic/FileEntry.h>
#include <clang/Basic/SourceLocation.h>

#include <string>
#include <vector>

#include "model/analysis.h"

namespace clang {
class HeaderSearch;
class Preprocessor;
}  // namespace clang

namespace grader {

/// An #include that the preprocessor obeyed, even if it then skipped a file that it had already read.
struct Inclusion {
    clang::SourceLocation where;
    std::string name;  ///< Between the brackets or quotes, once macros are expanded.
    bool is_angled = false;
    clang::FileEntryRef file;
    const clang::HeaderSearch* search = nullptr;
};

using Inclusions = std::vector<Inclusion>;

/// Has the preprocessor add each directive to `seen`, if the request turns on a rule that judges them. The
/// AST keeps no trace of them.
void record_inclusions(clang::Preprocessor& preprocessor, const AnalysisRequest& request, Inclusions& seen);

}  // namespace grader
