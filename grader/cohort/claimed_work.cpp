#include "cohort/claimed_work.h"

#include <fmt/format.h>
#include "cohort/part_share.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// Takes in another upload of the group's. Returns whether the two are different work on the part.
bool weigh_against(PartWork& chosen, PartWork other, const Assignment& assignment) {
    if (!other.has_files) return other.submission == nullptr && chosen.has_files;
    if (!chosen.has_files) return std::exchange(chosen, std::move(other)).submission == nullptr;
    const auto digests = [&](const PartWork& work) {
        return PartShare(*work.submission, assignment, *assignment.part(work.part)).work_digests();
    };
    return digests(chosen) != digests(other);
}

}  // namespace

std::vector<PartWork> claimed_work(const std::string& id, const Claims& claims, const Download& download,
                                   const Assignment& assignment, const std::vector<std::string>& parts,
                                   const ScoringBasis& basis) {
    const Claim& claim = claims.by_student.at(id);
    const auto read = [&](const std::string& upload) {
        return work_for_parts(id, upload, download, assignment, parts, basis);
    };
    std::vector<PartWork> chosen = claim.own.empty() ? std::vector<PartWork>() : read(claim.own);
    const GroupUploads group = claim.group.empty() ? GroupUploads() : claims.groups.at(claim.group);
    std::set<std::string> disputed;
    for (const std::string& upload : group.uploads) {
        if (upload == claim.own || disputed.size() == parts.size()) continue;
        std::vector<PartWork> other = read(upload);
        if (chosen.empty()) std::swap(chosen, other);
        for (std::size_t part = 0; part < other.size(); ++part) {
            if (weigh_against(chosen[part], std::move(other[part]), assignment)) disputed.insert(parts[part]);
        }
    }
    for (PartWork& work : chosen) {
        Arrival& arrival = work.arrival;
        if (claims.teams.contains(arrival.platform_id)) arrival.team = claim.group;
        if (arrival.handed_in.empty() && enrolment_of(basis.rosters, id, work.part).handed_in.empty())
            arrival.handed_in = group.handed_in;
        if (!claim.doubt.empty()) arrival.doubt = claim.doubt;
        if (disputed.contains(work.part)) {
            arrival.doubt = fmt::format(
                "the group {} has different uploads, from {}; this is the mark of the one from {}",
                claim.group, a_few_of(group.uploads), arrival.platform_id);
        }
    }
    return chosen;
}

Marker SharedMarking::marker_for_groups() {
    Marker shared = marker_;
    shared.grade = [this](const Submission& submission, const std::string& part) {
        Hash key;
        key.add(part);
        for (const auto& [name, file] : submission.files) key.add(name).add(file.origin).add(file.text);
        for (const Note& note : submission.notes) key.add(note.message);
        std::packaged_task<Result()> marking([&] { return marker_.grade(submission, part); });
        std::unique_lock lock(mutex_);
        const auto [entry, is_first] = results_.try_emplace(key.hex(), marking.get_future());
        const std::shared_future<Result> result = entry->second;
        lock.unlock();
        if (is_first) marking();
        return result.get();
    };
    return shared;
}

}  // namespace grader
