#pragma once

#include <string>

#include "model/result.h"
#include "report/html/listing.h"

// One thing that went wrong, as HTML. Each annotates the listings at the lines that it mentions.

namespace grader {

/// `compiler` is what the compiler said of it, if anything.
std::string mistake_html(const Explanation& mistake, const std::string& tone, const std::string& compiler,
                         Listings& listings);

struct FailureSetting {
    Location function;  ///< A failure that has no line of its own links to this.
    const char* tone = "bad";
    std::string anchor;  ///< With one, or if the test is hidden, the test is named.
};

std::string failure_html(const TestResult& test, const FailureSetting& setting, Listings& listings);

std::string compile_error_html(const CompileError& error, Listings& listings);

/// `is_open` says whether a marker has yet to judge it, if it is one for a marker. With `is_judged`, a marker
/// has given a mark in spite of it.
std::string finding_html(const Finding& finding, bool is_open, bool is_judged, Listings& listings);

}  // namespace grader
