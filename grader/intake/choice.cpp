#include "intake/choice.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "intake/intake.h"
#include "intake/text/repair.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// More copies of one file than this are not compared, so that a hoard of them cannot slow marking.
constexpr std::size_t most_candidates = 20;

bool lies_at(const Entry& entry, const std::string& path) { return ("/" + entry.path).ends_with("/" + path); }

auto rank_of(const Candidate& candidate, const std::string& wanted) {
    const Entry& entry = *candidate.entry;
    return std::tuple(entry.place, candidate.likeness, entry.depth(), !lies_at(entry, wanted));
}

void add_choice_note(Submission& submission, const Wanted& wanted, Note note) {
    note.message = printable_line(note.message);
    note.file = wanted.key;
    submission.notes.push_back(std::move(note));
}

void note_origin(const Candidate& taken, const Wanted& wanted, Submission& submission) {
    const std::string found = fmt::format("{} was read from {}", wanted.key, taken.entry->path);
    if (taken.entry->place == Entry::Place::passed_over) {
        add_choice_note(
            submission, wanted,
            {.kind = "passed_over",
             .message = found + ", which is usually passed over; decide whether it is the student's answer",
             .review = true});
    } else if (taken.likeness == Likeness::near) {
        add_choice_note(
            submission, wanted,
            {.kind = "near_miss", .message = found + ", whose name is only close", .review = true});
    } else if (wanted.has_namesake && !lies_at(*taken.entry, wanted.key)) {
        add_choice_note(
            submission, wanted,
            {.kind = "ambiguous",
             .message =
                 found + ", but the assignment has several files of that name; decide whether it is this one",
             .review = true});
    } else if (taken.entry->path != wanted.key) {
        add_choice_note(submission, wanted, {.kind = "renamed", .message = found});
    }
}

}  // namespace

Reading reading_of(const Entry& entry, const Wanted& wanted) {
    Reading reading{.obstacle = entry.obstacle()};
    if (!reading.obstacle.empty()) return reading;
    try {
        reading.text = (wanted.verbatim ? unrepaired : repaired)(entry.read(), wanted.key, reading.notes);
    } catch (const Unreadable& error) {
        reading.obstacle = error.what();
    }
    return reading;
}

bool includes_file(const std::string& text, const std::string& key) {
    return std::ranges::any_of(includes_in(text), [&](const IncludeName& each) {
        return lower_case(last_step(each.name)) == lower_case(key);
    });
}

std::vector<Candidate> candidates_for(const std::string& wanted, const std::vector<Entry>& entries,
                                      const std::vector<std::string>& reserved) {
    const FileName wanted_name(last_step(wanted));
    std::vector<Candidate> candidates;
    for (const Entry& entry : entries) {
        const FileName name(entry.name());
        const Likeness likeness = name.likeness_to(wanted_name);
        const auto fits_better = [&](const std::string& other) {
            return name.likeness_to(FileName(last_step(other))) < likeness;
        };
        // Of two wanted files with one name, each has a claim to the entry in its own folder.
        const auto claim_of = [&](const std::string& path) { return lies_at(entry, path) ? path.size() : 0; };
        const auto is_placed_better = [&](const std::string& other) {
            return claim_of(other) > std::max(claim_of(wanted), entry.name().size());
        };
        // Tools and courses name files after the student's, as in moc_list.cpp and list_calls.h.
        const Likeness loosest =
            entry.place == Entry::Place::passed_over ? Likeness::respelled : Likeness::near;
        if (likeness <= loosest && std::ranges::none_of(reserved, fits_better) &&
            std::ranges::none_of(reserved, is_placed_better)) {
            candidates.push_back({&entry, likeness});
        }
    }
    std::ranges::sort(candidates, [&](const Candidate& a, const Candidate& b) {
        if (rank_of(a, wanted) == rank_of(b, wanted)) return a.entry > b.entry;
        return rank_of(a, wanted) < rank_of(b, wanted);
    });
    candidates.resize(std::min(candidates.size(), most_candidates));
    return candidates;
}

std::optional<Choice> take_best(const Wanted& wanted, const std::vector<Candidate>& candidates,
                                Submission& submission) {
    for (auto each = candidates.begin(); each != candidates.end(); ++each) {
        const Entry& entry = *each->entry;
        Reading reading = reading_of(entry, wanted);
        if (!reading.obstacle.empty()) {
            add_choice_note(submission, wanted,
                            {.kind = entry.kind == Entry::Kind::link ? "link" : "unreadable",
                             .message = fmt::format("{} was not marked: it {}", entry.path, reading.obstacle),
                             .review = true,
                             .unmarked_digest = entry.digest()});
            continue;
        }
        if (each->likeness == Likeness::near && !wanted.verbatim && includes_file(reading.text, wanted.key))
            continue;
        note_origin(*each, wanted, submission);
        submission.notes.insert(submission.notes.end(), reading.notes.begin(), reading.notes.end());
        submission.files[wanted.key] = {printable_line(entry.path), std::move(reading.text)};
        return Choice{.wanted = wanted, .taken = *each, .others = {std::next(each), candidates.end()}};
    }
    return std::nullopt;
}

}  // namespace grader
