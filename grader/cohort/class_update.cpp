#include "cohort/class_update.h"

#include <algorithm>

#include "cohort/export/gradebook.h"
#include "cohort/export/history.h"
#include "cohort/store/decision_files.h"
#include "cohort/store/stored_json.h"
#include "cohort/tying.h"
#include "support/hash.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

/// `lines`, and then those of `more` that it lacks.
template <typename Lines>
std::vector<std::string> followed_by_new(std::vector<std::string> lines, const Lines& more) {
    const std::set<std::string> known(lines.begin(), lines.end());
    std::ranges::copy_if(more, std::back_inserter(lines),
                         [&](const std::string& line) { return !known.contains(line); });
    return lines;
}

}  // namespace

ClassUpdate::ClassUpdate(const ResultsFolder& folder, ClassChange& change)
    : folder_(folder),
      change_(change),
      basis_(scoring_basis(change.after.file, change.after.log)),
      publisher_(folder, change.after.file, basis_),
      lost_decisions_(decisions_lost(change.before.log, change.after.log)),
      untold_(folder.untold_losses().value_or(std::vector<std::string>())) {
    if (std::optional<MarkHistory> stored = load_history(folder)) {
        history_ = std::move(*stored);
    } else {
        start_history();
    }
    move_history_to_new_ids();
    std::vector<std::string> respelt;
    for (const auto& [from, to] : change.new_ids) {
        former_ids_.emplace(to, from);
        if (change.before.log.current_id(from) != to)
            respelt.push_back(fmt::format("{} is now {}", from, to));
    }
    if (!respelt.empty())
        change.warnings.push_back(fmt::format(
            "ids have changed, and the marks and decisions have followed: {}", a_few_of(respelt)));
}

/// A folder without a history gets one that starts from its marks as they are, so that a fall from them is
/// seen.
void ClassUpdate::start_history() {
    const ClassFile& file = change_.before.file;
    history_found_.emplace();
    if (file.runs.empty()) return;
    const ScoringBasis basis = scoring_basis(file, change_.before.log);
    const Stamp stamp{.at = time_written(folder_.path() / "class.json")};
    ClassSummary summary{.layout = file.layout};
    for (const std::string& id : folder_.everyone(file)) {
        throw_if_interrupted();
        if (!file.shard.holds(id)) continue;
        try {
            const Record record = folder_.record(id).record;
            note_marks(history_[id], record, summary.rows.emplace_back(score_student(basis, record)),
                       file.layout, stamp);
            for (MarksThen& each : history_[id].changes) each.why = "marked by then, before history was kept";
        } catch (const Damaged&) {
            continue;  // It is reported, or made again, when its student's turn comes.
        }
    }
    if (file.gradebook_digest.empty())
        change_.after.file.gradebook_digest = Hash().add(gradebook_csv(summary)).hex();
    history_found_ = history_;
}

/// It goes by the log, which a run that was killed may have left ahead of the history.
void ClassUpdate::move_history_to_new_ids() {
    for (auto& [id, earlier] : std::exchange(history_, {})) {
        StudentHistory& history =
            history_[change_.after.file.has_student(id) ? id : change_.after.log.current_id(id)];
        if (history.changes.empty()) history.causes = std::move(earlier.causes);
        std::ranges::move(earlier.changes, std::back_inserter(history.changes));
        std::ranges::stable_sort(history.changes, {}, [](const MarksThen& each) { return each.stamp.at; });
    }
}

std::vector<std::string> ClassUpdate::former_ids(const std::string& id) const {
    std::vector<std::string> ids;
    for (auto [each, end] = former_ids_.equal_range(id); each != end; ++each) ids.push_back(each->second);
    return ids;
}

void ClassUpdate::begin() {
    std::call_once(begun_, [&] {
        const std::scoped_lock lock(mutex_);
        untold_ = followed_by_new(untold_, lost_decisions_);
        folder_.set_untold_losses(untold_);
        if (history_found_) save_history(folder_, *std::exchange(history_found_, std::nullopt));
        save_decisions(folder_, change_.after.log);
        folder_.update("class.json", class_json(change_.after.file));
    });
}

StoredRecord ClassUpdate::record(const std::string& id) const {
    StoredRecord stored = folder_.record(id);
    for (const std::string& former : former_ids(id))
        take_newer_parts(stored.record, folder_.record(former).record);
    return stored;
}

void ClassUpdate::complete(StoredRecord& stored, bool changed) {
    const ClassFile& file = change_.after.file;
    const Record& record = stored.record;
    if (changed || former_ids_.contains(record.id)) {
        begin();
        folder_.store(stored, file.layout);
        for (const std::string& former : former_ids(record.id)) {
            StoredRecord emptied{.record = {.id = former}};
            folder_.store(emptied, file.layout);
        }
    }
    if (record.parts.empty() && !file.has_student(record.id)) return;

    StudentScore score = score_student(basis_, record);
    std::unique_lock lock(mutex_);
    if (std::ranges::any_of(score.decisions, &Decision::is_untied))
        tie_to_record(change_.after.log, record, basis_);
    completed_.insert(record.id);
    StudentHistory& history = history_[record.id];
    falls_.insert(note_marks(history, record, score, file.layout, change_.stamp));
    const std::vector<HistoryLine> lines =
        history_lines(change_.after.log.history_of(record.id), history, basis_.term);
    lock.unlock();
    publisher_.add(stored, std::move(score), lines);
}

ClassSummary ClassUpdate::finish(const std::vector<std::string>& parts, const Announce& announce) {
    ClassState& state = change_.after;
    for (auto& [id, history] : history_) {
        if (completed_.contains(id)) continue;
        falls_.insert(note_departure(history, id, change_.stamp));
    }
    falls_.erase("");
    if (change_.follows_desks) falls_.clear();
    for (const std::string& id : state.log.students()) {
        if (!completed_.contains(id) && state.file.shard.holds(id) && !state.log.standing_for(id).empty())
            change_.warnings.push_back(
                fmt::format("a decision is stored for {}, who is no longer in the class", id));
    }
    untold_ = followed_by_new(untold_, falls_);
    if (!untold_.empty()) folder_.set_untold_losses(untold_);
    save_history(folder_, history_);
    if (!change_.follows_desks) save_decisions(folder_, state.log);
    for (const std::string& part : parts) state.file.runs.at(part).finished = true;
    ClassSummary summary = publisher_.finish(state.log, change_.warnings, untold_);
    announce(summary);
    folder_.set_untold_losses(std::nullopt);
    return summary;
}

bool take_newer_parts(Record& record, Record other) {
    bool any_passed_over = false;
    if (record.name.empty()) record.name = other.name;
    for (auto& [part, theirs] : other.parts) {
        const auto ours = record.parts.find(part);
        if (ours == record.parts.end() || (theirs.changed_at >= ours->second.changed_at &&
                                           (theirs.holds_work() || !ours->second.holds_work()))) {
            record.parts[part] = std::move(theirs);
            if (!other.name.empty()) record.name = other.name;
        } else {
            any_passed_over = any_passed_over || theirs.digest != ours->second.digest ||
                              theirs.marked.result.setting != ours->second.marked.result.setting;
        }
    }
    return any_passed_over;
}

}  // namespace grader
