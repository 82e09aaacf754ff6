#include "cohort/checkout_work.h"

#include <algorithm>

#include "cohort/checkout.h"
#include "cohort/part_share.h"
#include "course/starter.h"
#include "intake/intake.h"
#include "score/lateness.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_rivals = 50;

bool at_any_time(Instant /*time*/) { return true; }

class CommitChooser {
public:
    CommitChooser(const std::string& id, const Item& checkout, const Assignment& assignment,
                  const ScoringBasis& basis, bool expects_pushes)
        : id_(id),
          assignment_(assignment),
          basis_(basis),
          expects_pushes_(expects_pushes),
          checkout_(checkout, assignment) {}

    PartWork work_on(const Part& part) {
        const IsInTime is_in_time = time_limit_of(part);
        const Commit* marked = basis_.term ? history_.last_in_time(is_in_time) : history_.head();
        const bool was_begun = marked != nullptr && is_begun(checkout_.work_at(marked), part, assignment_);
        const bool is_all_late =
            !was_begun && marked != history_.head() && is_begun(checkout_.files(), part, assignment_);
        std::string doubt = is_all_late ? doubt_about_late_work(marked, part, is_in_time)
                                        : doubt_about_dates(marked, is_in_time);
        if (is_all_late || marked == nullptr) marked = history_.head();

        PartWork work = checkout_.work_at(marked);
        work.part = part.id;
        work.has_files = holds_work_on(work, part, assignment_);
        const auto rivals = rivals_of(marked, was_begun ? is_in_time : at_any_time);
        for (const Commit* rival : rivals) note_rival(*rival, marked, work, "other_copies");
        if (!basis_.term || marked == nullptr) return work;
        if (marked != history_.head()) note_rival(*history_.head(), marked, work, "later_work");
        const Commit& dated = is_all_late ? *first_with_same_work(part) : *marked;
        give_time(work, dated, part);
        if (doubt.empty() && work.has_files) doubt = doubt_about_time(work, dated, part);
        work.arrival.doubt = doubt;
        if (!doubt.empty()) work.arrival.unmarked_digest = history_.head()->id;
        return work;
    }

private:
    std::string time_on_roster(const Part& part) const {
        return enrolment_of(basis_.rosters, id_, part.id).handed_in;
    }

    /// A later time on the roster is the staff's word that the work was handed in then.
    IsInTime time_limit_of(const Part& part) const {
        if (!basis_.term) return at_any_time;
        Instant limit = last_instant_in_time(basis_, id_, part.id);
        if (const std::string time = time_on_roster(part); !time.empty()) {
            const Instant handed_in = instants_of(*basis_.term, parse_moment(time)).second;
            limit = std::max(limit,
                             std::chrono::floor<std::chrono::minutes>(handed_in) + std::chrono::seconds(59));
        }
        return [limit](Instant time) { return time <= limit; };
    }

    Commits rivals_of(const Commit* marked, const IsInTime& is_in_time) const {
        Commits rivals = history_.rivals_of(marked, is_in_time);
        if (rivals.size() > most_rivals) throw Unreadable("it has more than {} branches", most_rivals);
        return rivals;
    }

    /// With a term, it has the commit's time, and whether that is late.
    std::string name_of_commit(const Commit& commit, const std::string& part) const {
        const std::string name =
            "the commit " + commit.short_id() + (commit.branch.empty() ? "" : " of " + commit.branch);
        if (!basis_.term) return name;
        return fmt::format("{} ({}, {})", name, in_figures(basis_.term, commit.earliest_time()),
                           days_late_at(commit.earliest_time(), part) > 0 ? "late" : "in time");
    }

    /// Notes each file of which the rival has a version of its own. The kind of note decides when that asks
    /// for review.
    void note_rival(const Commit& rival, const Commit* marked, PartWork& work, const char* kind) {
        const std::shared_ptr<const Submission> other = checkout_.committed_work(rival).submission;
        if (!other) return;
        if (!work.submission) {
            if (work.trouble.empty()) work.trouble = "the branch that is checked out has no files";
            work.trouble += fmt::format("; there is work in {}", name_of_commit(rival, work.part));
            return;
        }
        const std::set<std::string> changed = checkout_.repository().paths_new_in(rival, marked);
        for (const auto& [key, file] : other->files) {
            const bool is_new = std::ranges::any_of(changed, [&](const std::string& path) {
                return (file.origin + "/").starts_with(path + "/");
            });
            if (!is_new || is_untouched(assignment_, key, file.text)) continue;
            const std::string message =
                fmt::format("{} has another {}, which was not marked", name_of_commit(rival, work.part), key);
            note_other_version(file.text, {.kind = kind, .message = message, .file = key}, work);
        }
    }

    bool is_same_work(const PartWork& one, const PartWork& other, const Part& part) const {
        if (!one.submission || !other.submission) return !one.submission && !other.submission;
        return PartShare(*one.submission, assignment_, part).work_digests() ==
               PartShare(*other.submission, assignment_, part).work_digests();
    }

    /// Commits that leave a part's files alone do not make it later.
    const Commit* first_with_same_work(const Part& part) {
        const Commit* first = history_.head();
        for (const Commit* commit : history_.main_line()) {
            if (!is_same_work(checkout_.committed_work(*commit), checkout_.files(), part)) break;
            first = commit;
        }
        return first;
    }

    std::string doubt_about_dates(const Commit* marked, const IsInTime& is_in_time) const {
        for (const auto& [commit, time] : checkout_.missing_pushes()) {
            if (is_in_time(time) && (marked == nullptr || time > marked->time()))
                return fmt::format(
                    "the platform took in the commit {}, which is not here; clone the work again", commit);
        }
        for (const Commit* earlier : history_.ancestry(marked)) {
            if (!is_in_time(earlier->time()))
                return fmt::format(
                    "the commit {} is dated before the deadline, but builds on {}, which is dated after it; "
                    "decide whether it was in time",
                    marked->short_id(), earlier->short_id());
        }
        return "";
    }

    /// `last_in_time` has no work on the part, and the latest commit has some.
    std::string doubt_about_late_work(const Commit* last_in_time, const Part& part,
                                      const IsInTime& is_in_time) {
        if (std::string doubt = doubt_about_dates(last_in_time, is_in_time); !doubt.empty()) return doubt;
        if (last_in_time == nullptr && checkout_.repository().is_shallow())
            return "the clone is shallow, so the work as it stood at the deadline is not here; clone it in "
                   "full";
        for (const Commit* rival : rivals_of(last_in_time, is_in_time)) {
            if (is_begun(checkout_.committed_work(*rival), part, assignment_))
                return fmt::format(
                    "the latest work was marked, since none is known to have been in time; but {} has some. "
                    "Decide whether it counts",
                    name_of_commit(*rival, part.id));
        }
        if (!time_on_roster(part).empty())
            return "there was no work at the deadline or at the roster's time, so the latest was marked; "
                   "decide whether it counts";
        if (!basis_.term->late)
            return "all the work came after the deadline, and there is no late policy; decide whether it "
                   "counts";
        return "";
    }

    int days_late_at(Instant time, const std::string& part) const {
        return lateness_of(basis_, id_, part, {.handed_in = in_utc(time).text()}).days;
    }

    /// For work that earns all of the part's marks.
    Marks penalty_at(Instant time, const Part& part) const {
        if (!basis_.term->late) return {};
        return penalty_for(*basis_.term->late, days_late_at(time, part.id), part.out_of(), part.out_of());
    }

    /// It names the commit, on any branch, that has work on the part and the least penalty.
    std::string doubt_about_less_late_work(const Commit& dated, const Part& part) {
        const Commit* best = nullptr;
        Marks least = penalty_at(dated.time(), part);
        for (const Commit& commit : history_.all()) {
            if (least == Marks()) break;
            const Marks penalty = penalty_at(commit.earliest_time(), part);
            if (penalty >= least || !is_begun(checkout_.committed_work(commit), part, assignment_)) continue;
            best = &commit;
            least = penalty;
        }
        if (best == nullptr) return "";
        const bool follows_roster =
            least > Marks() && best->time() == best->earliest_time() && contains(history_.main_line(), best);
        return fmt::format(
            "the latest work was marked, but {} has some, and is less late; to mark that, {}give its time on "
            "the roster",
            name_of_commit(*best, part.id), follows_roster ? "" : "check it out, and ");
    }

    /// `dated` is the commit that the work is taken to have come in.
    std::string doubt_about_time(const PartWork& work, const Commit& dated, const Part& part) {
        if (const std::string time = time_on_roster(part); !time.empty()) {
            const bool only_costs =
                is_late(basis_, id_, part.id, time) && days_late_at(dated.time(), part.id) == 0;
            if (!only_costs || is_same_work(work, checkout_.files(), part)) return "";
            return fmt::format(
                "the roster's time makes the commit {} late, and takes in no later one; correct that time",
                dated.short_id());
        }
        if (!is_same_work(work, checkout_.committed_work(dated), part))
            return fmt::format(
                "the files differ from the commit {}, and were marked as they lie; decide whether the "
                "changes count, or undo them and mark again",
                dated.short_id());
        if (expects_pushes_ && !history_.has_pushes())
            return "the platform has no record of any push here, though it has for most students; decide "
                   "whether the commit's own date is true";
        return doubt_about_less_late_work(dated, part);
    }

    void give_time(PartWork& work, const Commit& commit, const Part& part) {
        std::string& account = work.arrival.history;
        if (time_on_roster(part).empty()) work.arrival.handed_in = in_utc(commit.time()).text();
        if (!is_same_work(work, checkout_.committed_work(commit), part)) {
            account = "The files were marked as they lie, and no commit holds them.";
            return;
        }
        account = fmt::format("The work is that of the commit {}.", commit.short_id());
        if (commit.pushed) {
            account += " Classroom 50 recorded when it was pushed.";
        } else {
            account += " The commit's own date was used.";
            work.remarks.emplace_back("the commits' own dates, which a student can set, were used for");
        }
        std::vector<std::string> later;
        for (const Commit* each : history_.after(&commit))
            later.push_back(fmt::format("{} ({})", each->short_id(), in_figures(basis_.term, each->time())));
        if (later.empty() || is_same_work(work, checkout_.files(), part)) return;
        account += fmt::format(" Later commits were not marked: {}.", a_few_of(later, 5));
        work.remarks.push_back(fmt::format("later commits to part {} were not marked for", part.id));
    }

    const std::string& id_;
    const Assignment& assignment_;
    const ScoringBasis& basis_;
    bool expects_pushes_;
    Checkout checkout_;
    const History& history_ = checkout_.history();
};

}  // namespace

std::vector<PartWork> work_in_checkout(const std::string& id, const std::string& platform_id,
                                       const Download& download, const Assignment& assignment,
                                       const std::vector<std::string>& parts, const ScoringBasis& basis) {
    const UploadAttempt& attempt = download.uploads.at(platform_id).attempts.front();
    std::vector<PartWork> chosen;
    try {
        CommitChooser chooser(id, attempt.pieces.front().item, assignment, basis,
                              download.has_recorded_pushes);
        for (const std::string& part : parts) chosen.push_back(chooser.work_on(*assignment.part(part)));
    } catch (const Unreadable& error) {
        chosen = work_for_parts(id, platform_id, download, assignment, parts, basis);
        for (std::size_t index = chosen.size(); index < parts.size(); ++index)
            chosen.push_back(
                {.part = parts[index], .arrival = {platform_id}, .trouble = "there are no files"});
        for (PartWork& work : chosen) {
            if (basis.term || !work.has_files)
                work.arrival.doubt =
                    fmt::format("the files were marked as they lie, since the repository cannot be read: {}",
                                error.what());
        }
        return chosen;
    }
    const auto is_empty = [](const PartWork& work) { return !work.submission && work.trouble.empty(); };
    if (std::ranges::all_of(chosen, is_empty)) return {};
    for (PartWork& work : chosen) {
        work.arrival.platform_id = platform_id;
        if (is_empty(work)) work.trouble = "there are no files";
        if (!work.submission) work.arrival.unmarked_digest = attempt.digest();
    }
    return chosen;
}

}  // namespace grader
