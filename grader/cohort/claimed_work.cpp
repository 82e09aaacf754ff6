#include "cohort/claimed_work.h"

#include <fmt/format.h>
#include "cohort/checkout_work.h"
#include "cohort/part_share.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// Of an upload's work on its part, or of all its files if they cannot be read.
std::string digest_of_upload(const PartWork& work, const Assignment& assignment) {
    if (!work.submission) return work.arrival.unmarked_digest;
    Hash hash;
    for (const auto& [question, digest] :
         PartShare(*work.submission, assignment, *assignment.part(work.part)).work_digests())
        hash.add(digest);
    return hash.hex();
}

/// Takes in another upload of the group's. If the two are different work on the part, it returns the digest
/// of the one that is not chosen.
std::optional<std::string> weigh_against(PartWork& chosen, PartWork other, const Assignment& assignment) {
    if (other.has_files && !chosen.has_files) std::swap(chosen, other);
    if (!chosen.has_files || (other.submission && !other.has_files)) return std::nullopt;
    const std::string digest = digest_of_upload(other, assignment);
    if (digest == digest_of_upload(chosen, assignment)) return std::nullopt;
    return digest;
}

}  // namespace

std::vector<PartWork> claimed_work(const std::string& id, const Claims& claims, const Download& download,
                                   const Assignment& assignment, const std::vector<std::string>& parts,
                                   const ScoringBasis& basis) {
    const Claim& claim = claims.by_student.at(id);
    const auto read = [&](const std::string& upload) {
        if (download.uploads.at(upload).is_checkout)
            return work_in_checkout(id, upload, download, assignment, parts, basis);
        return work_for_parts(id, upload, download, assignment, parts, basis);
    };
    std::vector<PartWork> chosen = claim.own.empty() ? std::vector<PartWork>() : read(claim.own);
    const GroupUploads group = claim.group.empty() ? GroupUploads() : claims.groups.at(claim.group);
    std::map<std::string, Hash> disputed;  // By part, the other uploads.
    for (const std::string& upload : group.uploads) {
        if (upload == claim.own) continue;
        std::vector<PartWork> other = read(upload);
        if (chosen.empty()) std::swap(chosen, other);
        for (std::size_t part = 0; part < other.size(); ++part) {
            if (const auto digest = weigh_against(chosen[part], std::move(other[part]), assignment))
                disputed[parts[part]].add(*digest);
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
            arrival.unmarked_digest = disputed.at(work.part).add(arrival.unmarked_digest).hex();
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
        for (const Note& note : submission.notes) key.add(note.message + note.unmarked_digest);
        for (const UnusedSource& source : submission.unused) key.add(source.origin).add(source.digest);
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
