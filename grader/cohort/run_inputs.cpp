#include "cohort/run_inputs.h"

#include <algorithm>

#include "cohort/import/decide.h"
#include "cohort/import/sheets/adjustments.h"
#include "cohort/import/sheets/roster.h"
#include "cohort/respelling.h"
#include "cohort/store/decision_files.h"
#include "cohort/tying.h"
#include "course/starter.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

void require_same_class(const ClassFile& before, const Assignment& assignment, const MarkRequest& request) {
    if (before.layout.assignment != assignment.id) {
        throw InputError("{} holds results for {}, not {}; give each assignment its own --out",
                         request.out.string(), before.layout.assignment, assignment.id);
    }
    if (before.shard == request.shard) return;
    const auto words = [](const Shard& shard) {
        return shard.count == 1 ? "the whole class" : "shard " + shard.text();
    };
    throw InputError("{} holds {}, not {}; give each its own --out", request.out.string(),
                     words(before.shard), words(request.shard));
}

std::string digest_of_wording(const std::vector<Decision>& decisions) {
    Hash hash;
    for (const Decision& each : decisions) {
        hash.add(each.id).add(each.subject).add(text_or_blank(each.marks)).add(each.value).add(each.reason);
        if (each.withdrawn) hash.add("withdrawn");
    }
    return hash.hex();
}

class InputReader {
public:
    InputReader(const Download& download, const Assignment& assignment, const MarkRequest& request,
                const ResultsFolder& folder)
        : download_(download), assignment_(assignment), request_(request), folder_(folder) {}

    RunInputs read(const Setting& setting) && {
        open_class();
        choose_parts();
        read_term();
        RosterReading reading = read_rosters(std::move(file_.rosters), request_.rosters, file_.layout,
                                             inputs_.parts, term_ ? term_->date_order : DateOrder::unknown);
        file_.rosters = std::move(reading.rosters);
        std::ranges::move(reading.warnings, std::back_inserter(warnings_));
        if (!inputs_.parts.empty()) take_download(setting);
        const std::set<std::string> students =
            follow_students(inputs_.change, inputs_.parts, folder_.stored_ids(before_.students()));
        std::ranges::copy_if(students, std::back_inserter(inputs_.students),
                             [&](const std::string& id) { return request_.shard.holds(id); });
        take_extensions(std::move(reading.more_time));
        if (!request_.adjustments.empty()) take_adjustments(students);
        return std::move(inputs_);
    }

private:
    void open_class() {
        ClassChange& change = inputs_.change;
        const std::optional<ClassFile> stored = folder_.class_file();
        if (stored) require_same_class(*stored, assignment_, request_);
        change.before = {stored.value_or(ClassFile{.layout = layout_of(assignment_)}),
                         load_decisions(folder_)};
        change.after = change.before;
        tie_to_stored_results(log_, folder_, before_);
        change.stamp = stamp_after(log_, request_.marker);
        file_.layout = layout_of(assignment_);
        file_.handed_out = handed_out_texts(assignment_);
        file_.shard = request_.shard;
        file_.groups = request_.groups.value_or(file_.groups);
        std::erase_if(file_.runs, [&](const auto& each) { return assignment_.part(each.first) == nullptr; });
    }

    /// A download that has nothing for a part with stored work is another part's, so that part is left alone.
    void choose_parts() {
        std::vector<std::string>& parts = inputs_.parts;
        for (const Part& part : assignment_.parts) parts.push_back(part.id);
        if (!request_.part.empty() && !contains(parts, request_.part))
            throw InputError("{} has no part '{}'; its parts are {}", assignment_.id, request_.part,
                             listed(parts));
        if (!request_.part.empty()) parts = {request_.part};
        std::vector<std::string> marked_before = parts;
        std::erase_if(marked_before, [&](const std::string& part) { return !file_.runs.contains(part); });
        for (const std::string& part : parts_not_in(download_, assignment_, marked_before)) {
            if (!folder_.holds_work_on(part)) continue;
            std::erase(parts, part);
            warnings_.push_back(
                fmt::format("no upload holds a file of part {}, so that part was left as it was. {}", part,
                            request_.part.empty() ? "Name the part to mark with --part"
                                                  : "Is this another part's download?"));
        }
    }

    void read_term() {
        if (request_.term.empty() && file_.term.empty()) return;
        term_ = request_.term.empty()
                    ? parse_term(file_.term, "the term file stored in " + request_.out.string())
                    : load_term(request_.term);
        require_deadlines(*term_, assignment_);
        if (std::exchange(file_.term, term_->source) != term_->source)
            file_.term_changed_at = inputs_.change.time_after(file_.term_changed_at);
    }

    void take_download(const Setting& setting) {
        const Claims& claims = inputs_.claims = claims_on(download_, file_, inputs_.parts, log_);
        warnings_.insert(warnings_.end(), claims.warnings.begin(), claims.warnings.end());
        PartRun run{.platform = download_.platform,
                    .strays = download_.strays,
                    .finished = true,
                    .setting = setting,
                    .anonymous = download_.anonymous};
        for (const auto& [id, claim] : claims.by_student) {
            run.students.insert(id);
            if (claim.own.empty()) continue;
            const std::string& attachment = download_.uploads.at(claim.own).attachment;
            if (!attachment.empty() || claim.own != id)
                run.upload_names[id] = attachment.empty() ? claim.own : attachment;
        }
        for (const auto& team : claims.teams) run.teams.insert(team.first);
        for (const std::string& part : inputs_.parts) {
            PartRun& stored = file_.runs[part];
            run.reveal_hidden = request_.reveal_hidden.value_or(stored.reveal_hidden);
            run.changed_at = stored.changed_at;
            const bool is_same = stored == run && roster_in(file_, part) == roster_in(before_, part);
            stored = run;
            stored.finished = false;
            if (!is_same) stored.changed_at = inputs_.change.time_after(run.changed_at);
            if (term_ && term_->late) require_times(part);
        }
        warn_of_times_without_work();
    }

    static const Roster& roster_in(const ClassFile& file, const std::string& part) {
        static const Roster none;
        return file.rosters.contains(part) ? file.rosters.at(part) : none;
    }

    /// Canvas has no times, but it does say which work is late.
    void require_times(const std::string& part) const {
        const auto is_dated = [](const auto& upload) {
            return upload.second.is_checkout || !upload.second.attempts.front().handed_in.empty();
        };
        const auto has_time = [&](const auto& student) {
            return !enrolment_of(file_.rosters, student.first, part).handed_in.empty();
        };
        if (download_.platform == "canvas" || std::ranges::any_of(download_.uploads, is_dated) ||
            std::ranges::any_of(inputs_.claims.by_student, has_time))
            return;
        throw InputError(
            "{} has a late policy, but no hand-in times are known for part {}. Give {}, or remove [late]. "
            "The dates of files are never used",
            term_->file, part,
            download_.platform == "moodle" ? "the activity's grading worksheet as --roster"
                                           : "a --roster with a column 'submitted'");
    }

    /// Such as when only one group's work was downloaded.
    void warn_of_times_without_work() {
        std::vector<std::string> ids;
        for (const auto& [id, enrolment] : roster_in(file_, inputs_.parts.front())) {
            if (!enrolment.handed_in.empty() && !inputs_.claims.by_student.contains(id)) ids.push_back(id);
        }
        if (!ids.empty())
            warnings_.push_back("the roster has a hand-in time, but the download has no work, for " +
                                a_few_of(ids));
    }

    /// A worksheet with overrides gives everyone a due date, and most are the usual one.
    void take_extensions(std::vector<Decision> more_time) {
        std::set<std::string> earlier;
        std::vector<bool> are_later;
        for (Decision& each : more_time) {
            if (inputs_.change.new_ids.contains(each.id)) each.id = inputs_.change.new_ids.at(each.id);
            if (each.kind != DecisionKind::due_date || !term_) continue;
            const Instant due = instants_of(*term_, parse_moment(each.value)).first;
            const Instant usual =
                instants_of(*term_, term_->deadlines.at(assignment_.id).at(each.subject)).first;
            each.withdrawn = due <= usual;
            are_later.push_back(due > usual);
            if (due + std::chrono::minutes(1) <= usual) earlier.insert(each.id);
        }
        if (!are_later.empty() && !contains(are_later, false))
            warnings_.push_back(
                fmt::format("every due date in the worksheet is after the term's deadline, and counts as "
                            "an extension. Is the time zone of your Moodle profile {}?",
                            term_->timezone));
        if (!earlier.empty())
            warnings_.push_back(fmt::format(
                "the worksheet's due date for {} is before the term's deadline, which was used instead",
                a_few_of({earlier.begin(), earlier.end()})));
        if (!request_.rosters.empty()) file_.sheet_digests["roster"] = digest_of_wording(more_time);
        record(extensions_to_record(more_time, log_));
    }

    void take_adjustments(const std::set<std::string>& students) {
        const std::vector<Decision> rows =
            read_adjustments(request_.adjustments, file_.layout, students, log_);
        const fs::path reviews = request_.out / "reviews.csv";
        const bool reviews_given =
            fs::is_regular_file(reviews) &&
            std::ranges::any_of(request_.adjustments, [&](const std::string& given) {
                return fs::is_regular_file(given) && read_input(given) == read_input(reviews);
            });
        if (reviews_given) file_.reviews_digest = Hash().add(read_input(reviews)).hex();
        file_.sheet_digests["adjustments"] = digest_of_wording(rows);
        warn_of_rows(rows);
        record(adjustments_to_record(rows, log_));
        tie_to_stored_results(log_, folder_, before_);
    }

    void warn_of_rows(const std::vector<Decision>& rows) {
        std::set<std::pair<std::string, std::string>> marked;
        for (const Decision& row : rows) {
            if (row.marks && !row.is_note()) marked.emplace(row.id, row.subject);
        }
        for (const Decision& row : rows) {
            const std::string question = question_in(row.subject);
            if (const std::string cause = warning_about(row, log_);
                !cause.empty() && request_.shard.holds(row.id))
                warnings_.push_back(fmt::format("{} {}", row.source, cause));
            if (question != row.subject && row.marks && marked.contains({row.id, question}))
                warnings_.push_back(
                    fmt::format("{} changes no mark, because another row gives {} a mark for all of {}",
                                row.source, row.id, question));
        }
    }

    /// Each shard records the decisions about its own students.
    void record(std::vector<Decision> decisions) {
        std::erase_if(decisions, [&](const Decision& each) { return !request_.shard.holds(each.id); });
        const Stamp& stamp = inputs_.change.stamp;
        for (Decision& each : decisions)
            each.stamp = {stamp.at, each.stamp.by.empty() ? stamp.by : each.stamp.by};
        log_.add(decisions);
    }

    const Download& download_;
    const Assignment& assignment_;
    const MarkRequest& request_;
    const ResultsFolder& folder_;
    RunInputs inputs_;
    const ClassFile& before_ = inputs_.change.before.file;
    ClassFile& file_ = inputs_.change.after.file;
    DecisionLog& log_ = inputs_.change.after.log;
    std::vector<std::string>& warnings_ = inputs_.change.warnings;
    std::optional<Term> term_;
};

}  // namespace

RunInputs read_run_inputs(const Download& download, const Assignment& assignment, const Setting& setting,
                          const MarkRequest& request, const ResultsFolder& folder) {
    return InputReader(download, assignment, request, folder).read(setting);
}

}  // namespace grader
