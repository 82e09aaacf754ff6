#pragma once

#include "toolchain/cache.h"
#include "toolchain/toolchain.h"

namespace grader {

inline constexpr std::string_view warning_prefix = "clang-diagnostic-";

/// As clang-tidy's CheckOptions.
using TidyOptions = std::map<std::string, std::string>;

/// What a list of checks, with its globs and exclusions, comes to.
struct TidySelection {
    Words checks;    ///< Whole names. None is of a compiler warning.
    Words warnings;  ///< The compiler's flags. They leave on the warnings that are asked for, and no other.
    TidyOptions options;

    bool has_warnings() const { return warnings != Words{"-Wno-everything"}; }
    bool is_only_usual_warnings() const { return checks.empty() && warnings == Words{"-Wall", "-Wextra"}; }
};

/// The checks and compiler warnings that this machine's clang-tidy has.
class TidyCatalogue {
public:
    /// Throws Fault if clang-tidy is missing or broken.
    explicit TidyCatalogue(Cache& cache);

    /// Later patterns override earlier ones, and a leading - excludes. Throws InputError, which starts with
    /// `place`, if one matches nothing, nothing is left, or an option is wrong or lacking.
    TidySelection select(const Words& patterns, const TidyOptions& options, const std::string& place) const;

private:
    Cache& cache_;
    Words names_;
};

}  // namespace grader
