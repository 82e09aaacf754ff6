#pragma once

#include "kinds/program/case_run.h"

namespace grader {

inline constexpr std::string_view perl_opening = "#!perl";

/// Puts a Perl entry where it can be run. It is refused unless it opens as one.
Built staged_perl(const Question& question, const std::string& file, const std::string& text);

/// Runs that script in a Perl that can read only it and its own shared libraries.
CaseRunner perl_program(const Runner& runner);

/// Such as "v5.36.0". Throws Fault if there is no Perl.
std::string perl_version(const fs::path& perl);

}  // namespace grader
