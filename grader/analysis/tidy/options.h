#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/analysis.h"

namespace grader {

/// The options of one check, as written in .clang-tidy. docs/rules.md gives their syntax.
struct TidyOptions {
    std::string questions;
    std::string given_files;
    std::string applies_to;
    std::string allow;
    std::string functions;
    std::string recursion;
    std::string types;
    std::string headers;
    /// The AppliesTo of grader-no-for-each, if that check is on.
    std::optional<std::string> for_each_applies_to;
};

/// What to ask of analyse() so that it applies `rule`, beside only the settings that bear on it.
AnalysisRequest request_for(const std::string& rule, const TidyOptions& options);

/// A sentence for each name in the options that means nothing.
std::vector<std::string> mistakes_in(const TidyOptions& options);

}  // namespace grader
