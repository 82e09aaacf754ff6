#pragma once

#include <optional>
#include <set>
#include <string>

#include "model/rules.h"

namespace grader {

inline constexpr std::string_view must_use_rule = "must-use";

/// How much of what must-use asks for some code does. The code of several units adds up.
struct Usage {
    std::set<std::string> used;  ///< Of the functions that the setting lists.
    bool recurses = false;
    /// It makes calls whose end only another unit knows, so any of the student's functions may be reached.
    bool calls_unseen = false;

    void add(const Usage& more);
};

/// The question's setting of must-use. Null if that is off.
const RuleSetting* must_use_among(const std::vector<RuleSetting>& settings);

/// What is left undone, with no place yet. Nothing if all is done. `function` is empty for whole files.
std::optional<Finding> shortfall_of(const Usage& usage, const RuleSetting& setting,
                                    const std::string& function);

}  // namespace grader
