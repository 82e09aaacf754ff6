#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/result.h"
#include "model/sighting.h"
#include "support/files.h"

// The mistakes that the grader can explain. Each is a table in catalogue/*.toml; docs/explanations.md has the
// keys.

namespace grader {

struct CatalogueEntry {
    std::string id;

    std::vector<std::string> diagnostics;
    std::string pattern;                        ///< With its terms written out.
    std::map<std::string, std::string> when;    ///< By fact, a regular expression for all of its text.
    std::map<std::string, std::string> unless;  ///< The same. Any one of these rules the entry out.
    std::vector<std::string> same;              ///< Facts that must have one text.
    bool is_fallback = false;

    std::vector<std::string> clue_to;   ///< The statuses and symptoms that it could explain, or "always".
    std::vector<std::string> cause_of;  ///< The symptoms that it explains from anywhere in reach.
    std::vector<std::string> at_crash;  ///< Those that it explains if it is on the stack.

    std::string at;  ///< The place to show.
    std::string problem;
    std::string remedy;
    std::string remedy_in_c;  ///< If that one would not do there.

    std::string example;
    std::string innocent;

    bool is_about_errors() const { return clue_to.empty() && cause_of.empty() && at_crash.empty(); }
    /// It needs neither a warning nor a match: the crash says it all.
    bool is_about_crash_alone() const { return diagnostics.empty() && pattern.empty() && !at_crash.empty(); }
    bool is_keyed_by(const Sighting& sighting) const;

    /// Nothing unless the facts meet its conditions, and include all that its words need.
    std::optional<Explanation> worded(Facts facts) const;
};

/// The entries in the folder, in the order in which they are tried: by the precedence in topics.toml and then
/// by line, with fallbacks last.
std::vector<CatalogueEntry> read_catalogue(const fs::path& folder);

/// The installed one, read when it is first needed. Throws Fault if it is damaged.
const std::vector<CatalogueEntry>& catalogue();

/// All that its entries want of a compile.
ClueSearch clue_search();

}  // namespace grader
