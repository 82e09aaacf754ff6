#include "cohort/mark_class.h"

#include <algorithm>
#include <mutex>

#include "cohort/claimed_work.h"
#include "cohort/export/gradebook.h"
#include "cohort/run_inputs.h"
#include "cohort/store/stored_json.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

/// Two passes, each a student at a time: the first finishes all who need no marking, and the second the rest.
class ClassRun {
public:
    ClassRun(const Download& download, const Assignment& assignment, const Marker& marker,
             const MarkRequest& request, const RunEvents& events, const ResultsFolder& folder,
             RunInputs inputs)
        : download_(download),
          assignment_(assignment),
          marker_(marker),
          request_(request),
          events_(events),
          inputs_(std::move(inputs)),
          update_(folder, inputs_.change),
          shared_(marker) {}

    MarkOutcome run() {
        const ClassChange& change = inputs_.change;
        if (request_.dry_run) {
            basis_before_ = scoring_basis(change.before.file, change.before.log);
        } else if (change.after.log.entries() != change.before.log.entries()) {
            update_.begin();
        }
        in_parallel(inputs_.students.size(), request_.jobs,
                    [&](std::size_t index) { visit(inputs_.students[index], /*may_mark=*/false); });
        if (!waiting_.empty()) mark_those_waiting();
        outcome_.students = inputs_.students.size();
        for (const auto& [part, ids] : kept_) {
            inputs_.change.warnings.push_back(
                fmt::format("the stored work on part {} was kept for {}, whose upload has none of its files",
                            part, a_few_of({ids.begin(), ids.end()})));
        }
        for (const auto& [remark, ids] : remarks_)
            inputs_.change.warnings.push_back(remark + " " + a_few_of({ids.begin(), ids.end()}));
        const auto report = [&](const ClassSummary& summary) {
            outcome_.summary = summary;
            events_.report(outcome_);
        };
        if (request_.dry_run) {
            std::ranges::sort(outcome_.moves, {}, [](const Move& move) { return move.after.id; });
            report({.layout = change.after.file.layout,
                    .strays = download_.strays,
                    .warnings = change.warnings,
                    .losses = update_.lost_decisions()});
        } else {
            update_.finish(inputs_.parts, report);
        }
        return std::move(outcome_);
    }

private:
    void mark_those_waiting() {
        marker_.check_health();
        if (!request_.dry_run) update_.begin();
        std::ranges::sort(waiting_);
        events_.progress(0, waiting_.size());
        in_parallel(waiting_.size(), request_.jobs, [&](std::size_t index) {
            visit(waiting_[index], /*may_mark=*/true);
            const std::scoped_lock lock(mutex_);
            events_.progress(++outcome_.regraded, waiting_.size());
        });
    }

    void visit(const std::string& id, bool may_mark) {
        StoredRecord stored = stored_record(id);
        Record& record = stored.record;
        const StudentScore before = request_.dry_run ? score_before(record) : StudentScore();
        const std::string name = record.name;
        const Change change = take_download(record);
        if (!change.stale.empty() && !may_mark) {
            const std::scoped_lock lock(mutex_);
            waiting_.push_back(id);
            return;
        }
        const bool is_shared = !change.stale.empty() && !inputs_.claims.by_student.at(id).group.empty();
        const bool all_marked =
            regrade(record, change.stale, assignment_, is_shared ? shared_.marker_for_groups() : marker_);
        for (auto& [part, hand_in] : record.parts) {
            if (change.parts.contains(part))
                hand_in.changed_at = inputs_.change.time_after(hand_in.changed_at);
        }
        if (request_.dry_run) {
            compare(before, score_student(update_.basis(), record));
        } else {
            update_.complete(stored, !change.parts.empty() || record.name != name);
        }
        const std::scoped_lock lock(mutex_);
        outcome_.faults += all_marked ? 0 : 1;
        for (const std::string& part : change.kept) kept_[part].insert(id);
    }

    /// A damaged record is made again if this run has all that it takes.
    StoredRecord stored_record(const std::string& id) const {
        try {
            return update_.record(id);
        } catch (const Damaged&) {
            if (!inputs_.claims.by_student.contains(id) ||
                inputs_.change.after.file.runs.size() > inputs_.parts.size())
                throw;
            return {.record = {.id = id}};
        }
    }

    Change take_download(Record& record) {
        const auto claim = inputs_.claims.by_student.find(record.id);
        if (claim == inputs_.claims.by_student.end()) return note_absence(record);
        const std::string& own = claim->second.own;
        if (!own.empty() && !inputs_.claims.teams.contains(own) && !download_.uploads.at(own).name.empty())
            record.name = download_.uploads.at(own).name;
        const std::vector<PartWork> work =
            claimed_work(record.id, inputs_.claims, download_, assignment_, inputs_.parts, update_.basis());
        if (work.empty()) return note_absence(record);
        for (const PartWork& each : work) {
            const std::scoped_lock lock(mutex_);
            for (const std::string& remark : each.remarks) remarks_[remark].insert(record.id);
        }
        return take_arrivals(record, work, assignment_, marker_.setting, inputs_.change.before.file.rosters,
                             request_.again);
    }

    /// Work that has left the download keeps its result, unless it was a team's, filed as a student's for
    /// want of a worksheet, and has now gone to the members.
    Change note_absence(Record& record) const {
        const bool was_a_team =
            inputs_.claims.teams.contains(record.id) && !inputs_.change.after.file.has_student(record.id);
        Change change;
        for (const std::string& part : inputs_.parts) {
            const auto hand_in = record.parts.find(part);
            if (hand_in == record.parts.end()) continue;
            if (!std::exchange(hand_in->second.arrival.missing, true) || was_a_team)
                change.parts.insert(part);
            if (was_a_team) record.parts.erase(hand_in);
        }
        return change;
    }

    StudentScore score_before(Record record) const {
        for (const std::string& id : update_.former_ids(record.id)) record.id = id;
        return score_student(basis_before_, record);
    }

    void compare(const StudentScore& before, const StudentScore& after) {
        if (before.status() == after.status() && mark_cells(before) == mark_cells(after)) return;
        const std::scoped_lock lock(mutex_);
        outcome_.moves.push_back({before, after});
    }

    const Download& download_;
    const Assignment& assignment_;
    const Marker& marker_;
    const MarkRequest& request_;
    const RunEvents& events_;
    RunInputs inputs_;
    ClassUpdate update_;
    SharedMarking shared_;
    ScoringBasis basis_before_;  ///< Only for a dry run.

    std::mutex mutex_;  ///< For what follows, and the events.
    std::vector<std::string> waiting_;
    std::map<std::string, std::set<std::string>> kept_;  ///< By part, those whose upload did not replace it.
    std::map<std::string, std::set<std::string>> remarks_;  ///< With those of whom each is true.
    MarkOutcome outcome_;
};

}  // namespace

MarkOutcome mark_class(const Download& download, const Assignment& assignment, const Marker& marker,
                       const MarkRequest& request, const RunEvents& events) {
    const ResultsFolder folder = request.dry_run ? ResultsFolder::to_read(request.out, events.say)
                                                 : ResultsFolder::to_write(request.out, events.say);
    RunInputs inputs = read_run_inputs(download, assignment, marker.setting, request, folder);
    return ClassRun(download, assignment, marker, request, events, folder, std::move(inputs)).run();
}

}  // namespace grader
