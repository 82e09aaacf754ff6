#pragma once

#include <string>

#include "model/compilation.h"

// The two files by which the grader and its compiler plugin talk.

namespace grader {

std::string request_text(const AnalysisRequest& request);
AnalysisRequest parse_request(const std::string& text);

std::string compilation_text(const Compilation& compilation);
/// Nothing if the text is cut short.
std::optional<Compilation> parse_compilation(const std::string& text);

}  // namespace grader
