#pragma once

#include <future>
#include <mutex>

#include "cohort/import/enrol.h"
#include "cohort/regrade.h"

namespace grader {

/// For each of `parts`, the work that counts for a student: their own, or else their group's. If the group
/// has handed in different versions, the arrival says so. Empty if nothing at all was handed in.
std::vector<PartWork> claimed_work(const std::string& id, const Claims& claims, const Download& download,
                                   const Assignment& assignment, const std::vector<std::string>& parts,
                                   const ScoringBasis& basis);

/// Marks each text once, so that the members of a group get one result even if a second try would differ.
class SharedMarking {
public:
    /// `marker` must outlive it, and it must outlive what `marker_for_groups` returns.
    explicit SharedMarking(const Marker& marker) : marker_(marker) {}

    Marker marker_for_groups();

private:
    const Marker& marker_;
    std::mutex mutex_;
    std::map<std::string, std::shared_future<Result>> results_;
};

}  // namespace grader
