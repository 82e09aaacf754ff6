#include "cohort/merge.h"

#include <algorithm>

#include "cohort/respelling.h"
#include "cohort/shard_set.h"
#include "cohort/store/decision_files.h"
#include "cohort/tying.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

class Merge {
public:
    Merge(const ShardSet& shards, const ResultsFolder& folder) : shards_(shards), folder_(folder) {}

    ClassSummary run(const Announce& announce) {
        join_class_files();
        const std::vector<std::string> students = find_students();
        // Until the last record is in, the folder must not pass for a whole class.
        for (const std::string& part : parts_) change_.after.file.runs.at(part).finished = false;
        ClassUpdate update(folder_, change_);
        update.begin();
        in_parallel(students.size(), available_cores(),
                    [&](std::size_t index) { join_student(students[index], update); });
        if (!passed_over_.empty()) {
            change_.warnings.push_back(
                fmt::format("for {}, the shards' results are older than those in {}, or lack the work, and "
                            "were not taken",
                            a_few_of({passed_over_.begin(), passed_over_.end()}), folder_.path().string()));
        }
        return update.finish(parts_, announce);
    }

private:
    /// As with a run, what the shards were not given is kept from before.
    void join_class_files() {
        const ClassFile& theirs = shards_.file;
        const std::optional<ClassFile> stored = folder_.class_file();
        if (stored && (stored->layout.assignment != theirs.layout.assignment || stored->shard != Shard()))
            throw InputError("{} holds another assignment's results, or a shard; choose another --out",
                             folder_.path().string());
        change_.before = {stored.value_or(ClassFile{.layout = theirs.layout}), load_decisions(folder_)};
        change_.after = change_.before;
        tie_to_stored_results(change_.after.log, folder_, change_.before.file);
        change_.after.log.add(shards_.decisions.entries());
        change_.stamp = stamp_after(change_.after.log, "");
        change_.warnings = shards_.warnings;

        ClassFile& file = change_.after.file;
        if (!theirs.term.empty() && theirs.term_changed_at >= file.term_changed_at) {
            file.term = theirs.term;
            file.term_changed_at = theirs.term_changed_at;
        }
        for (const auto& [part, run] : theirs.runs) {
            if (!is_to_be_taken(part, run)) continue;
            parts_.push_back(part);
            const bool was_revealed = file.runs[part].reveal_hidden;
            file.runs[part] = run;
            file.runs[part].reveal_hidden |= was_revealed;
            if (theirs.rosters.contains(part)) file.rosters[part] = theirs.rosters.at(part);
        }
        if (parts_.empty()) return;
        file.layout = theirs.layout;
        file.handed_out = theirs.handed_out;
        file.groups = theirs.groups;
        file.sheet_digests = theirs.sheet_digests;
        file.rosters.insert(theirs.rosters.begin(), theirs.rosters.end());
    }

    /// Whether the shards' list of a part's students, and its roster, replace the stored ones.
    bool is_to_be_taken(const std::string& part, const PartRun& run) {
        const ClassFile& before = change_.before.file;
        if (!before.runs.contains(part)) return true;
        const auto holds_work = [&](const ResultsFolder& each) { return each.holds_work_on(part); };
        const bool is_older = run.changed_at < before.runs.at(part).changed_at;
        if (!is_older && (std::ranges::any_of(shards_.folders, holds_work) || !holds_work(folder_)))
            return true;
        change_.warnings.push_back(fmt::format(
            "the shards {} part {}, so its roster was kept as it is in {}",
            is_older ? "are older than the last run of" : "hold no work on", part, folder_.path().string()));
        return false;
    }

    /// Either side may have the older spelling of an id. That of the runs which are kept wins.
    std::vector<std::string> find_students() {
        std::set<std::string> stored = folder_.stored_ids(change_.before.file.students());
        const std::set<std::string> in_shards = shards_.file.students();
        for (const ResultsFolder& shard : shards_.folders) {
            for (const std::string& id : shard.stored_ids(in_shards)) holders_.emplace(id, &shard);
        }
        for (const auto& holder : holders_) stored.insert(holder.first);
        const std::set<std::string> students = follow_students(change_, parts_, stored);
        return {students.begin(), students.end()};
    }

    void join_student(const std::string& id, ClassUpdate& update) {
        StoredRecord stored = update.record(id);
        for (auto& [part, hand_in] : stored.record.parts)
            hand_in.arrival.missing |=
                contains(parts_, part) && !change_.after.file.runs.at(part).students.contains(id);
        std::vector<std::string> ids = update.former_ids(id);
        ids.push_back(id);
        for (const std::string& known_as : ids) {
            for (auto [holder, end] = holders_.equal_range(known_as); holder != end; ++holder) {
                if (!take_newer_parts(stored.record, holder->second->record(known_as).record) ||
                    known_as != id)
                    continue;
                const std::scoped_lock lock(mutex_);
                passed_over_.insert(id);
            }
        }
        update.complete(stored, /*changed=*/true);
    }

    const ShardSet& shards_;
    const ResultsFolder& folder_;
    ClassChange change_;
    std::vector<std::string> parts_;  ///< Those whose runs are taken from the shards.
    std::multimap<std::string, const ResultsFolder*> holders_;  ///< The shards that have a record, by its id.
    std::mutex mutex_;
    std::set<std::string> passed_over_;
};

}  // namespace

ClassSummary merge_shards(const std::vector<fs::path>& shards, const fs::path& out, const Say& say,
                          const Announce& announce) {
    for (const fs::path& shard : shards) {
        if (is_within(out, shard)) throw InputError("--out {} is, or is in, one of the shards", out.string());
    }
    const ShardSet set = open_shards(shards, say);
    return Merge(set, ResultsFolder::to_write(out, say)).run(announce);
}

}  // namespace grader
