#pragma once

#include <functional>
#include <string>
#include <vector>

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
    bool any = false;             ///< The record differs from the stored one, or will once `stale` is marked.
    std::vector<PartWork> stale;  ///< The parts whose work or setting is not the one that was marked.
};

/// Brings into the record all that needs no marking.
Change take_arrivals(Record& record, const std::vector<PartWork>& work, const Assignment& assignment,
                     const Setting& setting);

/// Marks the stale parts. If the grader fails on one, it keeps any earlier result beside the cause.
/// Returns whether all were marked.
bool regrade(Record& record, const std::vector<PartWork>& stale, const Assignment& assignment,
             const Marker& marker);

}  // namespace grader
