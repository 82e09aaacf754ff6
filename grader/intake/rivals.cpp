#include "intake/rivals.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/starter.h"
#include "intake/handed_out.h"
#include "intake/text/definitions.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// How likely it is that another copy is the real answer, least first.
enum class Claim : std::uint8_t { none, weak, strong };

bool is_marked(const Entry& entry, const Submission& submission) {
    const std::string origin = printable_line(entry.path);
    return std::ranges::any_of(submission.files,
                               [&](const auto& file) { return file.second.origin == origin; });
}

/// Every byte of a program that is taken as it is may count.
bool is_same_text(const std::string& one, const std::string& other, const Wanted& wanted) {
    return wanted.verbatim ? one == other : trimmed(one) == trimmed(other);
}

/// Whether the student has both files just where the course has two of its own, as in a whole repository.
bool lies_as_in_course(const Entry& other, const Choice& choice, const Assignment& assignment) {
    const std::string& taken = choice.taken.entry->path;
    if (!taken.ends_with(choice.wanted.key)) return false;
    const std::string top = taken.substr(0, taken.size() - choice.wanted.key.size());
    if (!other.path.starts_with(top)) return false;
    const auto has_it = [&](const fs::path& folder) {
        std::error_code no_path;
        return fs::is_regular_file(folder / other.path.substr(top.size()), no_path);
    };
    return has_it(assignment.starter_folder()) || has_it(assignment.solution_folder());
}

Claim claim_of(const Candidate& other, const Choice& choice, const Assignment& assignment,
               const Submission& submission) {
    const Wanted& wanted = choice.wanted;
    const Entry& taken = *choice.taken.entry;
    const std::string& text = submission.files.at(wanted.key).text;
    const bool taken_is_work = !is_blank_or_stub(assignment, wanted.key, text);
    const bool is_set_aside = other.entry->place > taken.place;
    if ((is_set_aside && taken_is_work) || is_marked(*other.entry, submission)) return Claim::none;

    const bool is_guess = other.likeness == Likeness::near && choice.taken.likeness != Likeness::near;
    const bool is_as_well_placed = !is_set_aside && other.entry->depth() <= taken.depth();
    const Reading reading = reading_of(*other.entry, wanted);
    if (!reading.obstacle.empty()) return is_as_well_placed && !is_guess ? Claim::strong : Claim::none;
    if (is_same_text(reading.text, text, wanted) || includes_file(reading.text, wanted.key) ||
        is_blank_or_stub(assignment, wanted.key, reading.text) || HandedOut(assignment).holds(reading.text))
        return Claim::none;
    if (!taken_is_work) return is_guess ? Claim::weak : Claim::strong;
    if (lies_as_in_course(*other.entry, choice, assignment)) return Claim::none;
    // A name that is only close, such as list_test.cpp, may be that of a file with another job.
    if (is_guess && !share_a_definition(reading.text, text)) return Claim::none;
    return is_as_well_placed ? Claim::strong : Claim::weak;
}

}  // namespace

Rivals note_rivals(const std::vector<Choice>& choices, const Assignment& assignment, Submission& submission) {
    Rivals noted;
    for (const Choice& choice : choices) {
        std::vector<std::string> rivals;
        Hash texts;
        bool in_doubt = false;
        for (const Candidate& other : choice.others) {
            const Claim claim = claim_of(other, choice, assignment, submission);
            if (claim == Claim::none) continue;
            rivals.push_back(other.entry->path);
            texts.add(other.entry->digest());
            noted.emplace(choice.wanted.key, other.entry);
            in_doubt = in_doubt || claim == Claim::strong;
        }
        if (rivals.empty()) continue;
        std::string message = fmt::format("{} was marked, and not {}, which {}", choice.taken.entry->path,
                                          listed(rivals, "or"), rivals.size() == 1 ? "differs" : "differ");
        if (in_doubt) message += "; decide which is the student's answer";
        submission.notes.push_back({.kind = in_doubt ? "ambiguous" : "other_copies",
                                    .message = printable_line(message),
                                    .review = in_doubt,
                                    .file = choice.wanted.key,
                                    .unmarked_digest = texts.hex()});
    }
    return noted;
}

}  // namespace grader
