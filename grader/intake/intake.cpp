#include "intake/intake.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "intake/choice.h"
#include "intake/data.h"
#include "intake/entries/contents.h"
#include "intake/handed_out.h"
#include "intake/headers.h"
#include "intake/rivals.h"
#include "intake/submodules.h"
#include "intake/unused.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

/// Below, Unreadable is worded to follow the name of what could not be read. This puts the name in front.
template <typename HandedIn>
std::vector<Entry> named_contents(const std::string& name, HandedIn handed_in, const Sought& sought) {
    try {
        return contents_of(std::move(handed_in), sought);
    } catch (const Unreadable& error) {
        throw Unreadable("{}", printable_line(name + " " + error.what()));
    }
}

std::vector<std::string> course_file_names(const Assignment& assignment) {
    std::vector<std::string> names = assignment.files();
    names.insert(names.end(), assignment.given.begin(), assignment.given.end());
    return names;
}

bool is_plainly_there(const std::vector<Candidate>& candidates) {
    return !candidates.empty() && candidates.front().likeness != Likeness::near &&
           candidates.front().entry->place == Entry::Place::work;
}

Sought files_sought(const Assignment& assignment) {
    const auto is_stub = [&assignment](const Entry& entry, const std::string& name) {
        const Reading reading = reading_of(entry, {.key = name});
        return reading.obstacle.empty() && is_blank_or_stub(assignment, name, reading.text);
    };
    return {.names = assignment.files(), .is_stub = is_stub};
}

/// A blank or untouched file among litter is worth neither a note nor a review.
bool is_idle_litter(const Candidate& candidate, const std::string& key, const Assignment& assignment) {
    if (candidate.entry->place != Entry::Place::passed_over) return false;
    const Reading reading = reading_of(*candidate.entry, {.key = key});
    return reading.obstacle.empty() && is_blank_or_stub(assignment, key, reading.text);
}

/// The student's one source in that language, beside which an untouched stub does not count. If there are
/// several, their names decide as usual.
std::vector<Candidate> sources_of_any_name(const std::string& key, const std::vector<Entry>& entries,
                                           const Assignment& assignment) {
    const std::vector<std::string> reserved = course_file_names(assignment);
    std::vector<Candidate> sources;
    for (const Entry& entry : entries) {
        const std::string name(entry.name());
        if (entry.place != Entry::Place::work || code_kind_of(name) != code_kind_of(key) ||
            (name != key && contains(reserved, name)))
            continue;
        const Reading reading = reading_of(entry, {.key = key});
        if (!reading.obstacle.empty() || !is_blank_or_stub(assignment, key, reading.text))
            sources.push_back({&entry, Likeness::respelled});
        if (sources.size() > 1) break;
    }
    return sources.size() == 1 ? sources : candidates_for(key, entries, reserved);
}

std::vector<Choice> take_asked_files(const std::vector<Entry>& entries, const Assignment& assignment,
                                     Submission& submission) {
    const std::vector<std::string> reserved = course_file_names(assignment);
    std::vector<Choice> choices;
    std::set<std::string> done;
    for (const Question* question : assignment.questions()) {
        std::map<std::string, std::vector<Candidate>> alternatives;
        for (const std::string& key : question->files) {
            if (!done.insert(key).second) continue;
            alternatives[key] = question->takes_any_name ? sources_of_any_name(key, entries, assignment)
                                                         : candidates_for(key, entries, reserved);
            std::erase_if(alternatives[key],
                          [&](const Candidate& each) { return is_idle_litter(each, key, assignment); });
        }
        const bool one_is_plain =
            question->takes_one_file &&
            std::ranges::any_of(alternatives, [](const auto& each) { return is_plainly_there(each.second); });

        for (const auto& [key, candidates] : alternatives) {
            if (one_is_plain && !is_plainly_there(candidates)) continue;
            const auto is_namesake = [&](const std::string& other) {
                return other != key && last_step(other) == last_step(key);
            };
            const Wanted wanted{.key = key,
                                .verbatim = question->takes_one_file,
                                .has_namesake = std::ranges::any_of(reserved, is_namesake)};
            if (auto choice = take_best(wanted, candidates, submission))
                choices.push_back(std::move(*choice));
        }
    }
    return choices;
}

/// Notes what could not be looked into. It needs a person if it may hold a missing or a better file.
void note_closed_doors(const std::vector<Entry>& entries, const Assignment& assignment,
                       Submission& submission) {
    constexpr std::size_t most_notes = 10;
    const bool any_unanswered = std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        return std::ranges::all_of(question->files, [&](const std::string& key) {
            const auto file = submission.files.find(key);
            return file == submission.files.end() || is_blank_or_stub(assignment, key, file->second.text);
        });
    });
    std::size_t noted = 0;
    for (const Entry& entry : entries) {
        if (entry.place == Entry::Place::passed_over && !any_unanswered) continue;
        const bool closed = entry.kind == Entry::Kind::closed;
        const bool linked_folder =
            entry.kind == Entry::Kind::link && !contains(entry.name(), '.') && any_unanswered;
        if (!closed && !linked_folder && entry.kind != Entry::Kind::outside) continue;
        const std::string message = printable_line(entry.path + " " + entry.obstacle());
        if (closed && submission.files.empty()) throw Unreadable("{}", message);
        if (++noted > most_notes) continue;
        const char* kind = linked_folder ? "link" : "outside";
        submission.notes.push_back({.kind = closed ? "unreadable" : kind,
                                    .message = message,
                                    .review = closed || linked_folder,
                                    .unmarked_digest = entry.digest()});
    }
}

Submission submission_from(const std::vector<Entry>& entries, const Assignment& assignment) {
    Submission submission;
    std::vector<Choice> choices = take_asked_files(entries, assignment, submission);
    add_own_headers(choices, entries, assignment, submission);
    add_data(entries, assignment, submission);
    const Rivals rivals = note_rivals(choices, assignment, submission);
    note_closed_doors(entries, assignment, submission);
    note_submodules(entries, submission);
    note_unused_sources(entries, rivals, assignment, submission);
    return submission;
}

std::vector<std::string> all_files_of(const std::vector<Assignment>& assignments) {
    std::vector<std::string> names;
    for (const Assignment& assignment : assignments)
        std::ranges::copy(assignment.files(), std::back_inserter(names));
    return names;
}

std::vector<std::string> best_held(const std::vector<Entry>& entries,
                                   const std::vector<Assignment>& assignments) {
    const std::vector<std::string> reserved = all_files_of(assignments);
    std::vector<std::string> ids;
    std::tuple<int, int, int> best;
    for (const Assignment& assignment : assignments) {
        int plain = 0;
        int near = 0;
        int set_aside = 0;
        for (const std::string& file : assignment.files()) {
            const std::vector<Candidate> candidates = candidates_for(file, entries, reserved);
            if (candidates.empty()) continue;
            int& unsure = candidates.front().entry->place == Entry::Place::work ? near : set_aside;
            ++(is_plainly_there(candidates) ? plain : unsure);
        }
        const std::tuple held(plain, near, set_aside);
        if (held > best) ids.clear();
        best = std::max(best, held);
        if (held == best && plain + near + set_aside > 0) ids.push_back(assignment.id);
    }
    const auto closed = std::ranges::find(entries, Entry::Kind::closed, &Entry::kind);
    if (ids.empty() && closed != entries.end()) {
        throw Unreadable("{}", printable_line(closed->path + " " + closed->trouble));
    }
    return ids;
}

}  // namespace

Submission take_in(const fs::path& handed_in, const Assignment& assignment) {
    return submission_from(named_contents(handed_in.string(), handed_in, files_sought(assignment)),
                           assignment);
}

Submission take_in(std::vector<Entry> handed_in, const Assignment& assignment) {
    return submission_from(named_contents("the work", std::move(handed_in), files_sought(assignment)),
                           assignment);
}

std::vector<std::string> assignments_held(const fs::path& handed_in,
                                          const std::vector<Assignment>& assignments) {
    return best_held(named_contents(handed_in.string(), handed_in, {all_files_of(assignments)}), assignments);
}

std::vector<std::string> assignments_held(std::vector<Entry> handed_in,
                                          const std::vector<Assignment>& assignments) {
    return best_held(named_contents("the work", std::move(handed_in), {all_files_of(assignments)}),
                     assignments);
}

}  // namespace grader
