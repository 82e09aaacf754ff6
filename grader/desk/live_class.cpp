#include "desk/live_class.h"

#include <algorithm>

#include "cohort/refresh.h"
#include "cohort/store/decision_files.h"
#include "cohort/store/mark_history.h"
#include "score/rubric.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/parallel.h"

namespace grader {
namespace {

Record without_tests(Record record) {
    for (auto& hand_in : record.parts) {
        for (PartResult& part : hand_in.second.marked.result.parts) {
            for (QuestionResult& question : part.questions) {
                for (CriterionResult& criterion : question.criteria) criterion.tests = {};
            }
        }
    }
    return record;
}

bool has_changed(const std::map<std::string, std::string>& identities, const fs::path& path,
                 const std::string& identity) {
    const auto known = identities.find(path.native());
    return known == identities.end() || known->second != identity;
}

}  // namespace

LiveClass LiveClass::open(const fs::path& path, const Say& say) {
    LiveClass live(path);
    ResultsFolder::to_read(path, say).finished_class_file();
    if (!has_history(live.folder_) || has_older_decisions(live.folder_)) {
        const ResultsFolder older = ResultsFolder::to_write(path, say);
        save_decisions(older, load_decisions(older));
        refresh_class(older);
    }
    live.follow();
    return live;
}

bool LiveClass::follow_class_file() {
    const fs::path path = folder_.path() / "class.json";
    const std::string identity = identity_of(path);
    if (!identity.empty() && !has_changed(identities_, path, identity)) return false;
    ClassFile read = folder_.existing_class_file();
    identities_[path] = identity;
    // Every action leads to new digests of the sheets, on which no mark depends.
    const bool is_same = read.runs == file_.runs && read.rosters == file_.rosters &&
                         read.term == file_.term &&
                         class_json({.layout = read.layout}) == class_json({.layout = file_.layout});
    file_ = std::move(read);
    return !is_same;
}

std::set<std::string> LiveClass::follow_records(bool is_class_changed) {
    const fs::path results = folder_.path() / "results";
    const std::string identity = identity_of(results);
    if (!is_class_changed && !has_changed(identities_, results, identity)) return {};
    std::set<std::string> ids = folder_.everyone(file_);
    std::erase_if(ids, [&](const std::string& id) { return !file_.shard.holds(id); });
    std::vector<LiveStudent> read;
    for (const std::string& id : ids) {
        const std::string of_record = identity_of(folder_.record_file(id));
        if (!students_.contains(id) || students_.at(id).file_identity != of_record)
            read.push_back({.record = {.id = id},
                            .key = Hash().add(file_.layout.assignment).add(id).hex().substr(0, 16),
                            .file_identity = of_record});
    }
    in_parallel(read.size(), available_cores(), [&](std::size_t index) {
        Record record = folder_.record(read[index].record.id).record;
        read[index].diagnoses = diagnoses_of(record, file_.layout);
        read[index].record = without_tests(std::move(record));
    });
    identities_[results] = identity;
    if (std::erase_if(students_, [&](const auto& each) { return !ids.contains(each.first); }) > 0)
        enrolment_version_ = ++version_;
    std::set<std::string> changed;
    for (LiveStudent& student : read) {
        const std::string id = ids_by_key_[student.key] = student.record.id;
        changed.insert(id);
        students_[id] = std::move(student);
    }
    return changed;
}

std::vector<Decision> LiveClass::follow_decisions(bool has_been_marked) {
    std::vector<Decision> found;
    std::map<std::string, std::string> read;
    for (const fs::path& file : decision_files(folder_)) {
        if (!has_been_marked && identities_.contains(file.native())) continue;
        const std::string identity = identity_of(file);
        if (!has_changed(identities_, file, identity)) continue;
        std::ranges::move(decisions_in(file), std::back_inserter(found));
        read[file] = identity;
    }
    for (const auto& [file, identity] : read) identities_[file] = identity;
    log_.add(found);
    return found;
}

bool LiveClass::follow() {
    // What was read before a step that throws must still be scored, by the next call if not by this.
    is_all_stale_ = follow_class_file() || is_all_stale_;
    stale_.merge(follow_records(is_all_stale_));
    const std::vector<Decision> found = follow_decisions(is_all_stale_ || !stale_.empty());
    bool has_rubric_changed = false;
    for (const Decision& each : found) {
        has_rubric_changed = has_rubric_changed || each.kind == DecisionKind::rubric_item;
        is_all_stale_ = is_all_stale_ || each.kind == DecisionKind::new_id;
        stale_.insert(log_.current_id(each.id));
    }
    if (is_all_stale_) {
        basis_ = scoring_basis(file_, log_);
    } else {
        for (const std::string& id : stale_) basis_.decisions[id] = log_.standing_for(id);
        if (has_rubric_changed) basis_.layout = with_rubric_changes(file_.layout, log_.standing_for(""));
    }
    if (is_all_stale_ || !stale_.empty()) rescore(has_rubric_changed);
    return !found.empty();
}

void LiveClass::rescore(bool has_rubric_changed) {
    ++version_;
    for (auto& [id, student] : students_) {
        const bool is_stale = is_all_stale_ || stale_.contains(id);
        if (!is_stale && (!has_rubric_changed || basis_.decisions_about(id).empty())) continue;
        if (is_stale) student.survey = survey_work(basis_, student.record);
        student.score = score_student(basis_, student.record, student.survey);
        student.losses = losses_of(student.score, student.diagnoses, basis_.layout, student.record);
        student.version = version_;
    }
    is_all_stale_ = false;
    stale_.clear();
}

void LiveClass::record(std::vector<Decision> decisions, const std::string& marker) const {
    if (decisions.empty()) return;
    const Stamp stamp = stamp_after(log_, marker);
    for (Decision& each : decisions) {
        each.stamp = stamp;
        each.at_desk = true;
        each.source = each.undoes == 0 ? "at a desk" : "undone at a desk";
    }
    save_batch(folder_, decisions);
}

const LiveStudent& LiveClass::student(const std::string& key) const {
    if (!ids_by_key_.contains(key) || !students_.contains(ids_by_key_.at(key)))
        throw InputError("That student is no longer in the class.");
    return students_.at(ids_by_key_.at(key));
}

}  // namespace grader
