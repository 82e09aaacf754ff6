#include "cohort/mark_class.h"

#include <algorithm>
#include <mutex>

#include "cohort/export/gradebook.h"
#include "cohort/export/publisher.h"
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
          folder_(folder),
          inputs_(std::move(inputs)),
          publisher_(folder_, inputs_.file, inputs_.basis) {}

    MarkOutcome run() {
        for (const auto& [id, platform_id] : inputs_.platform_ids) ids_by_platform_id_[platform_id] = id;
        in_parallel(inputs_.students.size(), request_.jobs,
                    [&](std::size_t index) { visit(inputs_.students[index], false); });
        if (!waiting_.empty()) mark_those_waiting();
        outcome_.students = inputs_.students.size();
        if (request_.dry_run) {
            std::ranges::sort(outcome_.moves, {}, [](const Move& move) { return move.after.id; });
            outcome_.summary = {.layout = inputs_.file.layout, .strays = download_.strays};
        } else {
            for (const std::string& part : inputs_.parts) inputs_.file.runs[part].finished = true;
            outcome_.summary = publisher_.finish();
        }
        std::ranges::copy(inputs_.warnings, std::back_inserter(outcome_.summary.warnings));
        return std::move(outcome_);
    }

private:
    void mark_those_waiting() {
        marker_.check_health();
        if (!request_.dry_run) folder_.update("class.json", class_json(inputs_.file));
        std::ranges::sort(waiting_);
        events_.progress(0, waiting_.size());
        in_parallel(waiting_.size(), request_.jobs, [&](std::size_t index) {
            visit(waiting_[index], true);
            const std::scoped_lock lock(mutex_);
            events_.progress(++outcome_.regraded, waiting_.size());
        });
    }

    void visit(const std::string& id, bool may_mark) {
        StoredRecord stored = stored_record(id);
        const StudentScore before =
            request_.dry_run ? score_student(inputs_.basis_before, stored.record) : StudentScore();
        const Change change = take_download(stored.record);
        if (!change.stale.empty() && !may_mark) {
            const std::scoped_lock lock(mutex_);
            waiting_.push_back(id);
            return;
        }
        if (!regrade(stored.record, change.stale, assignment_, marker_)) {
            const std::scoped_lock lock(mutex_);
            ++outcome_.faults;
        }
        if (request_.dry_run) {
            compare(before, score_student(inputs_.basis, stored.record));
            return;
        }
        if (change.any) folder_.store(stored, inputs_.file.layout);
        publisher_.add(stored);
    }

    /// A damaged record is made again if this run has all that it takes.
    StoredRecord stored_record(const std::string& id) const {
        try {
            return folder_.record(id);
        } catch (const Damaged&) {
            if (!inputs_.platform_ids.contains(id) || inputs_.file.runs.size() > inputs_.parts.size()) throw;
            return {.record = {.id = id}};
        }
    }

    Change take_download(Record& record) const {
        if (const auto student = inputs_.platform_ids.find(record.id);
            student != inputs_.platform_ids.end()) {
            const Upload& upload = download_.uploads.at(student->second);
            const bool renamed =
                !upload.name.empty() && std::exchange(record.name, upload.name) != upload.name;
            const std::vector<PartWork> work =
                work_for_parts(record.id, student->second, upload, assignment_, inputs_.parts, inputs_.basis);
            Change change = take_arrivals(record, work, assignment_, marker_.setting);
            change.any = change.any || renamed;
            if (!work.empty()) return change;
        }
        return {.any = note_absence(record)};
    }

    /// Work that has left the download keeps its result, unless it is there under another id.
    bool note_absence(Record& record) const {
        bool changed = false;
        for (const std::string& part : inputs_.parts) {
            const auto hand_in = record.parts.find(part);
            if (hand_in == record.parts.end()) continue;
            const auto now = ids_by_platform_id_.find(hand_in->second.arrival.platform_id);
            const bool moved = now != ids_by_platform_id_.end() && now->second != record.id;
            changed = !std::exchange(hand_in->second.arrival.missing, true) || moved || changed;
            if (moved) record.parts.erase(hand_in);
        }
        return changed;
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
    const ResultsFolder& folder_;
    RunInputs inputs_;
    Publisher publisher_;
    std::map<std::string, std::string> ids_by_platform_id_;

    std::mutex mutex_;  ///< For what follows, and the events.
    std::vector<std::string> waiting_;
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
