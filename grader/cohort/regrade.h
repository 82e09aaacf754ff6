#pragma once

#include <functional>
#include <string>
#include <vector>

#include <set>
#include "cohort/import/part_work.h"

namespace grader {

/// What marking a class needs of a Grader.
struct Marker {
    Setting setting;
    std::function<Result(const Submission& submission, const std::string& part)> grade;
    std::function<void()> check_health;
};

/// What a download means for one student's record.
struct Change {
    std::set<std::string> parts;  ///< Those that differ from the stored ones, or will once `stale` is marked.
    std::vector<PartWork> stale;  ///< The parts that have no result which can be kept.
    std::vector<std::string>
        kept;  ///< Those whose stored work stays, because the upload has none of their files.
};

/// Brings into the record all that needs no marking. `earlier` are the rosters that the stored work came
/// with. With `again`, all the work that can be read is stale.
Change take_arrivals(Record& record, const std::vector<PartWork>& work, const Assignment& assignment,
                     const Setting& setting, const Rosters& earlier, bool again);

/// Marks the stale parts. If the grader fails on one, it keeps any earlier result beside the cause.
/// Returns whether all were marked.
bool regrade(Record& record, const std::vector<PartWork>& stale, const Assignment& assignment,
             const Marker& marker);

}  // namespace grader
