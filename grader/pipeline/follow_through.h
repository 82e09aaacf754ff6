#pragma once

#include <optional>

#include "kinds/work.h"
#include "pipeline/groups.h"
#include "pipeline/marking.h"

namespace grader {

/// The work on a target, and what was built of it.
struct FirstTry {
    TargetWork work;
    std::optional<Salvaged> code;
};

/// Adds a second try, with stand-ins, at each question of the group for which `score` calls for one.
void follow_through(const Marking& marking, const Group& group, const std::vector<FirstTry>& first_tries,
                    Observations& seen);

/// Throws BrokenCourse unless the solution, with a stand-in for each question that another builds on, earns
/// what it earns without.
void check_follow_through(const Marking& marking, int jobs);

}  // namespace grader
