#include "cohort/merge.h"

#include <algorithm>

#include "cohort/export/publisher.h"
#include "cohort/import/sheets/adjustments.h"
#include "cohort/shard_set.h"
#include "support/errors.h"
#include "support/parallel.h"

namespace grader {
namespace {

/// As with a run, what the shards were not given is kept from before.
ClassFile merged_class_file(const ClassFile& shards, const std::optional<ClassFile>& before,
                            const fs::path& out) {
    ClassFile file = shards;
    file.shard = {};
    file.reviews_digest.clear();
    if (!before) return file;
    if (before->layout.assignment != file.layout.assignment || before->shard != file.shard) {
        throw InputError("{} holds another assignment's results, or a shard; choose another --out",
                         out.string());
    }
    file.reviews_digest = before->reviews_digest;
    for (const auto& [part, roster] : before->rosters) {
        if (!shards.runs.contains(part) || !shards.rosters.contains(part)) file.rosters[part] = roster;
    }
    file.runs.insert(before->runs.begin(), before->runs.end());
    if (file.term.empty()) file.term = before->term;
    if (file.adjustments.empty()) file.adjustments = before->adjustments;
    keep_work_digests(file.adjustments, before->adjustments);
    return file;
}

void overlay(Record& record, Record from_shard, const ClassFile& shards) {
    if (!from_shard.name.empty()) record.name = from_shard.name;
    for (auto& [part, hand_in] : record.parts) hand_in.arrival.missing |= shards.runs.contains(part);
    for (auto& [part, hand_in] : from_shard.parts) record.parts[part] = std::move(hand_in);
}

}  // namespace

ClassSummary merge_shards(const std::vector<fs::path>& shards, const fs::path& out, const Say& say) {
    for (const fs::path& shard : shards) {
        if (is_within(out, shard)) throw InputError("--out {} is, or is in, one of the shards", out.string());
    }
    ShardSet set = open_shards(shards, say);
    const ResultsFolder folder = ResultsFolder::to_write(out, say);
    const std::optional<ClassFile> before = folder.class_file();
    ClassFile file = merged_class_file(set.file, before, out);
    if (before) warn_of_dropped(file.adjustments, before->adjustments, set.warnings);

    std::set<std::string> ids = file.students();
    for (const ResultsFolder& shard : set.folders) ids.merge(shard.stored_ids(ids));
    ids.merge(folder.stored_ids(ids));
    const std::vector<std::string> students(ids.begin(), ids.end());

    // Until the last record is in, the folder must not pass for a whole class.
    ClassFile unfinished = file;
    for (const auto& run : set.file.runs) unfinished.runs[run.first].finished = false;
    folder.update("class.json", class_json(unfinished));

    const ScoringBasis basis = scoring_basis(file);
    Publisher publisher(folder, file, basis);
    in_parallel(students.size(), available_cores(), [&](std::size_t index) {
        const std::string& id = students[index];
        const ResultsFolder& shard = set.folders[Shard::number_for(id, set.file.shard.count) - 1];
        StoredRecord stored = folder.record(id);
        overlay(stored.record, shard.record(id).record, set.file);
        folder.store(stored, file.layout);
        publisher.add(stored);
    });
    ClassSummary summary = publisher.finish();
    std::ranges::copy(set.warnings, std::back_inserter(summary.warnings));
    return summary;
}

}  // namespace grader
