#include "intake/choice.h"

#include <algorithm>
#include <optional>
#include <tuple>

#include "course/starter.h"
#include "intake/intake.h"
#include "intake/text/repair.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// More copies of one file than this are not compared, so that a hoard of them cannot slow marking.
constexpr std::size_t most_candidates = 20;

auto rank_of(const Candidate& candidate) {
    return std::tuple(candidate.entry->starter_copy, candidate.likeness, candidate.entry->depth());
}

struct Reading {
    std::string text;
    std::vector<Note> notes;
    std::string obstacle;
};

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

/// A driver includes the file, so it cannot be that file under a wrong name.
bool includes_file(const std::string& text, const std::string& key) {
    return std::ranges::any_of(includes_in(text), [&](const IncludeName& each) {
        return lower_case(last_step(each.name)) == lower_case(key);
    });
}

bool is_blank_or_stub(const std::string& text, const Wanted& wanted) {
    return trimmed(text).empty() ||
           (wanted.assignment != nullptr && is_untouched(*wanted.assignment, wanted.key, text));
}

void add_choice_note(Submission& submission, const Wanted& wanted, const char* kind, bool review,
                     const std::string& message) {
    submission.notes.push_back({kind, printable_line(message), review, wanted.key});
}

/// Says which other candidates differ from the one taken, and asks for review if one had as good a claim.
void note_rivals(const Wanted& wanted, const std::vector<Candidate>& candidates, std::size_t taken,
                 Submission& submission) {
    const Candidate& best = candidates[taken];
    const std::string& text = submission.files.at(wanted.key).text;
    std::vector<std::string> rivals;
    bool in_doubt = false;
    for (std::size_t index = taken + 1; index < candidates.size(); ++index) {
        const Candidate& other = candidates[index];
        if (other.entry->starter_copy) continue;
        const bool as_good = rank_of(other) == rank_of(best) ||
                             (other.entry->depth() < best.entry->depth() && other.likeness != Likeness::near);
        if (!as_good && other.likeness == Likeness::near && !is_blank_or_stub(text, wanted)) continue;
        const Reading reading = reading_of(*other.entry, wanted);
        if (reading.obstacle.empty() && (reading.text == text || includes_file(reading.text, wanted.key)))
            continue;
        if (!as_good && (!reading.obstacle.empty() || is_blank_or_stub(reading.text, wanted))) continue;
        rivals.push_back(other.entry->path);
        in_doubt = in_doubt || as_good || is_blank_or_stub(text, wanted);
    }
    if (rivals.empty()) return;
    add_choice_note(
        submission, wanted, in_doubt ? "ambiguous" : "other_copies", in_doubt,
        fmt::format("{} was marked, and not {}, which {}{}", best.entry->path, listed(rivals, "or"),
                    rivals.size() == 1 ? "differs" : "differ", in_doubt ? " and may be what was meant" : ""));
}

}  // namespace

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
        const auto lies_at = [&](const std::string& path) {
            return ("/" + entry.path).ends_with("/" + path) ? path.size() : 0;
        };
        const auto is_placed_better = [&](const std::string& other) {
            return lies_at(other) > std::max(lies_at(wanted), entry.name().size());
        };
        if (likeness != Likeness::none && std::ranges::none_of(reserved, fits_better) &&
            std::ranges::none_of(reserved, is_placed_better)) {
            candidates.push_back({&entry, likeness});
        }
    }
    std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
        return rank_of(a) != rank_of(b) ? rank_of(a) < rank_of(b) : a.entry > b.entry;
    });
    candidates.resize(std::min(candidates.size(), most_candidates));
    return candidates;
}

const Entry* take_best(const Wanted& wanted, const std::vector<Candidate>& candidates,
                       Submission& submission) {
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        const Entry& entry = *candidates[index].entry;
        const bool is_guess = candidates[index].likeness == Likeness::near;
        Reading reading = reading_of(entry, wanted);
        if (!reading.obstacle.empty()) {
            add_choice_note(submission, wanted, entry.kind == Entry::Kind::link ? "link" : "unreadable", true,
                            fmt::format("{} was not marked: it {}", entry.path, reading.obstacle));
            continue;
        }
        if (is_guess && !wanted.verbatim && includes_file(reading.text, wanted.key)) continue;
        if (entry.path != wanted.key) {
            add_choice_note(submission, wanted, is_guess ? "near_miss" : "renamed", is_guess,
                            fmt::format("{} was read from {}{}", wanted.key, entry.path,
                                        is_guess ? ", whose name is only close" : ""));
        }
        submission.notes.insert(submission.notes.end(), reading.notes.begin(), reading.notes.end());
        submission.files[wanted.key] = {printable_line(entry.path), std::move(reading.text)};
        note_rivals(wanted, candidates, index, submission);
        return &entry;
    }
    return nullptr;
}

}  // namespace grader
