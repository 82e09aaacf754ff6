#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/location.h"

// What the catalogue of explanations goes by. None of it is a sentence.

namespace grader {

/// Some code that a report can underline.
struct Stretch {
    Location where;
    int length = 0;  ///< In bytes, on its first line.
    int last_line = 0;
};

/// What is known of a diagnostic, a match or a crash, by name. docs/explanations.md lists the names.
struct Facts {
    std::map<std::string, std::string> texts;
    std::map<std::string, Stretch> places;
};

/// A warning, or a match of one of the catalogue's patterns, in code that compiles.
struct Sighting {
    std::string key;  ///< The name of the diagnostic, or of the entry whose pattern it is.
    Facts facts;
    std::optional<Location> owner;  ///< The name of the function that it is in, if it is in one.
};

/// What a compile is to look for, beyond errors.
struct ClueSearch {
    std::vector<std::string> warnings;            ///< By the names of their IDs.
    std::map<std::string, std::string> patterns;  ///< In the language of clang-query, by entry.
};

/// How a test failed, where there is more to say than its status.
struct Symptom {
    std::string kind;  ///< "use-after-free", "exception", "differs-alone"...
    Facts facts;
    std::vector<Location> stack;  ///< The student's own lines, innermost first.
};

}  // namespace grader
