#include "cohort/shard_set.h"

#include <algorithm>

#include "cohort/store/decision_files.h"
#include "cohort/tying.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// Completes "A and B ...". Empty if they belong together.
std::string difference_between(const ClassFile& one, const ClassFile& other) {
    if (one.layout.assignment != other.layout.assignment) return "are of different assignments";
    if (one.shard.count != other.shard.count)
        return fmt::format("are shards {} and {}, of different splits", one.shard.text(), other.shard.text());
    if (one.shard.count == 1) return "";
    if (!std::ranges::equal(one.runs, other.runs,
                            [](const auto& a, const auto& b) { return a.first == b.first; }))
        return "hold different parts";
    for (const auto& [part, run] : one.runs) {
        const PartRun& theirs = other.runs.at(part);
        if (run.setting.assignment_hash != theirs.setting.assignment_hash)
            return "were marked with different versions of the assignment";
        if (run.students != theirs.students) return "were marked from downloads with different students";
        if (run.reveal_hidden != theirs.reveal_hidden) return "differ in --reveal-hidden";
    }
    if (one.term != other.term) return "were marked with different term files";
    if (one.rosters != other.rosters) return "were marked with different rosters";
    if (one.groups != other.groups) return "differ in --groups";
    return one.sheet_digests == other.sheet_digests ? ""
                                                    : "were marked with different adjustments or extensions";
}

/// Copies of a class may have been marked again since they parted. Each part comes from the latest.
void take_if_later(ClassFile& file, const ClassFile& copy) {
    if (copy.term_changed_at > file.term_changed_at) file.term = copy.term;
    for (const auto& [part, run] : copy.runs) {
        if (file.runs.contains(part) && run.changed_at <= file.runs.at(part).changed_at) continue;
        file.runs[part] = run;
        file.layout = copy.layout;
        file.handed_out = copy.handed_out;
        file.groups = copy.groups;
        if (copy.rosters.contains(part)) file.rosters[part] = copy.rosters.at(part);
    }
}

void take_from_shard(ShardSet& set, const ClassFile& shard, const ResultsFolder& folder) {
    const fs::path& path = folder.path();
    DecisionLog log = load_decisions(folder);
    tie_to_stored_results(log, folder, shard);
    // A shard may have the whole class's decisions, and knows the work only of its own students.
    std::vector<Decision> own = log.entries();
    std::erase_if(own, [&](const Decision& each) { return !each.id.empty() && !shard.shard.holds(each.id); });
    set.decisions.add(own);
    if (shard.shard.count == 1) take_if_later(set.file, shard);
    folder.migrate_criteria(set.file);  // The first shard may have held no work.
    set.file.term_changed_at = std::max(set.file.term_changed_at, shard.term_changed_at);
    for (const auto& [part, run] : shard.runs)
        set.file.runs.at(part).changed_at = std::max(set.file.runs.at(part).changed_at, run.changed_at);
    const auto differs = [&](const auto& run) {
        return run.second.setting != set.file.runs.at(run.first).setting;
    };
    if (std::ranges::any_of(shard.runs, differs)) {
        set.warnings.push_back(
            fmt::format("{} was marked with another toolchain, grader build or sandbox than the first shard",
                        printable_line(path.string())));
    }
}

}  // namespace

ShardSet open_shards(const std::vector<fs::path>& paths, const Say& say) {
    ShardSet set;
    fs::path first;
    std::multimap<int, ResultsFolder> by_number;
    std::vector<std::string> faults;
    for (const fs::path& path : paths) {
        ResultsFolder folder = ResultsFolder::to_read(path, say);
        const std::optional<ClassFile> file = folder.class_file();
        if (!file) faults.push_back(path.string() + " holds no results");
        if (!file) continue;
        if (!file->is_finished() || folder.untold_losses())
            faults.push_back(fmt::format("shard {} in {} did not finish", file->shard.text(), path.string()));
        if (first.empty()) {
            first = path;
            set.file = *file;
        }
        if (const std::string difference = difference_between(set.file, *file); !difference.empty()) {
            throw InputError("{} and {} {}; mark every shard again with the same command", first.string(),
                             path.string(), difference);
        }
        take_from_shard(set, *file, folder);
        if (const auto twin = by_number.find(file->shard.number);
            twin != by_number.end() && file->shard.count > 1) {
            throw InputError("{} and {} are both shard {}", twin->second.path().string(), path.string(),
                             file->shard.text());
        }
        by_number.emplace(file->shard.number, std::move(folder));
    }
    for (int number = 1; number <= set.file.shard.count && !first.empty(); ++number) {
        if (!by_number.contains(number))
            faults.push_back(fmt::format("shard {}/{} is missing", number, set.file.shard.count));
    }
    if (!faults.empty()) throw InputError("cannot merge: {}", joined(faults, "; "));
    for (auto& each : by_number) set.folders.push_back(std::move(each.second));
    return set;
}

}  // namespace grader
