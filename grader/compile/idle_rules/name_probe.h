#pragma once

#include <map>
#include <set>
#include <string>

#include "model/assignment.h"
#include "model/name_meaning.h"

namespace grader {

struct ProbedNames {
    std::map<std::string, NameMeaning> meanings;  ///< For every name that was asked about.
    std::set<std::string> headers;                ///< Those that exist.
};

/// Asks the compiler about names and headers, with the standard library, the given files and the solution in
/// view. It takes one compile, or none if there is nothing to ask.
ProbedNames probe_names(const Assignment& assignment, const std::set<std::string>& names,
                        const std::set<std::string>& headers);

}  // namespace grader
