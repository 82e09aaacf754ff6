#include "cohort/import/part_work.h"

#include <algorithm>

#include "course/starter.h"
#include "intake/intake.h"
#include "support/file_endings.h"
#include "support/hash.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

std::string why_nothing_found(const Submission& submission, std::vector<std::string> names,
                              const Assignment& assignment) {
    std::vector<std::string> causes;
    for (const Note& note : submission.notes) {
        if (note.review) causes.push_back(note.message);
    }
    if (!causes.empty()) return joined(causes, "; ");
    std::ranges::sort(names);
    return printable_line(fmt::format("found no {} in what was handed in: {}",
                                      listed(assignment.files(), "or"), a_few_of(names, 5)));
}

PartWork read_attempt(const UploadAttempt& attempt, const Assignment& assignment) {
    return read_work([&] { return attempt.entries(); }, assignment);
}

/// What cannot be read may hold anything. A starter file that was handed back untouched is no work.
bool may_hold_work_on(const PartWork& attempt, const Part& part, const Assignment& assignment) {
    if (!attempt.submission) return true;
    for (const Question& question : part.questions) {
        for (const std::string& name : question.files) {
            if (std::ranges::any_of(attempt.submission->notes,
                                    [&](const Note& note) { return note.review && note.file == name; }))
                return true;
            if (std::ranges::any_of(attempt.submission->unused, [&](const UnusedSource& source) {
                    return contains(source.may_replace, name);
                }))
                return true;
            const auto file = attempt.submission->files.find(name);
            if (file != attempt.submission->files.end() && !is_untouched(assignment, name, file->second.text))
                return true;
        }
    }
    return false;
}

/// Doubts the chosen attempt if a text box may hold work that would have counted before its files.
void weigh_typed_work(const Upload& upload, PartWork& chosen, bool is_chosen_late) {
    Arrival& arrival = chosen.arrival;
    const bool outranks_earlier = chosen.has_files && !is_chosen_late;
    for (int number = outranks_earlier ? arrival.attempt : 1; number <= std::ssize(upload.attempts);
         ++number) {
        const std::string& typed = upload.attempts[number - 1].typed_work;
        if (typed.empty()) continue;
        arrival.unmarked_digest = Hash().add(arrival.unmarked_digest).add(typed).hex();
        if (!arrival.doubt.empty()) continue;
        arrival.doubt = fmt::format(
            "there may be work in the text box{}, which was not marked; look at it in the download",
            upload.attempts.size() > 1 ? fmt::format(" of attempt {}", number) : "");
    }
}

/// Some students hand in only the files that they have changed since their last attempt.
std::string doubt_about_files_left_out(const PartWork& chosen, const std::vector<PartWork>& attempts,
                                       const Part& part, const Assignment& assignment) {
    for (const PartWork& earlier : attempts) {
        if (!chosen.submission || !earlier.submission || earlier.arrival.attempt >= chosen.arrival.attempt)
            continue;
        for (const auto& [name, file] : earlier.submission->files) {
            const bool is_needed = std::ranges::any_of(part.questions, [&](const Question& question) {
                return !question.takes_one_file && contains(question.files, name);
            });
            if (is_needed && !chosen.submission->files.contains(name) &&
                !is_untouched(assignment, name, file.text))
                return fmt::format(
                    "attempt {} was marked, and lacks {}, which attempt {} has; decide whether "
                    "that counts",
                    chosen.arrival.attempt, name, earlier.arrival.attempt);
        }
    }
    return "";
}

/// Those that may be meant as an answer to the part. Failing any, those that differ at all, or else all.
std::vector<const PartWork*> serious_attempts(const std::vector<PartWork>& attempts, const Part& part,
                                              const Assignment& assignment) {
    std::vector<const PartWork*> begun;
    std::vector<const PartWork*> touched;
    std::vector<const PartWork*> all;
    for (const PartWork& attempt : attempts) {
        const bool is_unread = !attempt.submission && !attempt.is_only_documents;
        if (is_unread || is_begun(attempt, part, assignment)) begun.push_back(&attempt);
        if (may_hold_work_on(attempt, part, assignment)) touched.push_back(&attempt);
        all.push_back(&attempt);
    }
    if (!begun.empty()) return begun;
    return touched.empty() ? all : touched;
}

/// Such a note asks for review if the work that was marked turns out to be no answer.
void note_later_work(const PartWork& later, PartWork& marked) {
    if (!later.submission || !marked.submission) return;
    for (const auto& [key, file] : later.submission->files) {
        const std::string message = fmt::format(
            "attempt {} has another {}, which came late and was not marked", later.arrival.attempt, key);
        note_other_version(file.text, {.kind = "later_work", .message = message, .file = key}, marked);
    }
}

}  // namespace

void note_other_version(const std::string& text, Note note, PartWork& work) {
    const auto marked = work.submission->files.find(note.file);
    if (marked != work.submission->files.end() && marked->second.text == text) return;
    note.unmarked_digest = Hash().add(text).hex();
    Submission noted = *work.submission;
    noted.notes.push_back(std::move(note));
    work.submission = std::make_shared<const Submission>(std::move(noted));
}

PartWork read_work(const std::function<std::vector<Entry>()>& list, const Assignment& assignment) {
    try {
        std::vector<Entry> entries = list();
        if (entries.empty()) return {};
        std::vector<std::string> names;
        for (const Entry& entry : entries) names.push_back(entry.path);
        auto submission = std::make_shared<const Submission>(take_in(std::move(entries), assignment));
        if (!submission->files.empty()) return {.submission = std::move(submission)};
        const bool may_have_code = std::ranges::any_of(submission->notes, &Note::review) ||
                                   std::ranges::any_of(names, is_code_file) || !submission->unused.empty();
        return {.trouble = why_nothing_found(*submission, std::move(names), assignment),
                .is_only_documents = !may_have_code};
    } catch (const Unreadable& error) {
        return {.trouble = printable_line(error.what())};
    }
}

bool holds_work_on(const PartWork& work, const Part& part, const Assignment& assignment) {
    return work.submission && may_hold_work_on(work, part, assignment);
}

bool is_begun(const PartWork& work, const Part& part, const Assignment& assignment) {
    if (!holds_work_on(work, part, assignment)) return false;
    Submission without_starters = *work.submission;
    std::erase_if(without_starters.files, [&](const auto& file) {
        return bare_code(file.second.text) == starters_code(assignment, file.first);
    });
    return holds_work_on({.submission = std::make_shared<const Submission>(without_starters)}, part,
                         assignment);
}

std::vector<PartWork> work_for_parts(const std::string& id, const std::string& platform_id,
                                     const Download& download, const Assignment& assignment,
                                     const std::vector<std::string>& parts, const ScoringBasis& basis) {
    const Upload& upload = download.uploads.at(platform_id);
    const auto has_pieces = [](const UploadAttempt& attempt) { return !attempt.pieces.empty(); };
    const auto has_typed_work = [](const UploadAttempt& attempt) { return !attempt.typed_work.empty(); };
    const bool is_only_typed = std::ranges::none_of(upload.attempts, has_pieces) &&
                               std::ranges::any_of(upload.attempts, has_typed_work);
    std::vector<PartWork> attempts;
    for (std::size_t index = 0; index < upload.attempts.size(); ++index) {
        PartWork read = read_attempt(upload.attempts[index], assignment);
        if (!read.submission && read.trouble.empty() && upload.doubt.empty() && !is_only_typed) continue;
        if (!read.submission && read.trouble.empty()) read.trouble = "there are no files";
        read.arrival = {.platform_id = platform_id,
                        .feedback_prefix = upload.feedback_prefix,
                        .handed_in = upload.attempts[index].handed_in,
                        .attempt = static_cast<int>(index + 1),
                        .attempts = static_cast<int>(upload.attempts.size()),
                        .flagged_late = upload.flagged_late,
                        .flagged_in_time = download.platform == "canvas" && !upload.flagged_late,
                        .doubt = upload.doubt};
        if (!read.submission) read.arrival.unmarked_digest = upload.attempts[index].digest();
        attempts.push_back(std::move(read));
    }
    std::vector<PartWork> chosen;
    if (attempts.empty()) return chosen;
    for (const std::string& part : parts) {
        const std::vector<const PartWork*> serious =
            serious_attempts(attempts, *assignment.part(part), assignment);
        const PartWork* best = serious.front();
        for (const PartWork* attempt : serious) {
            if (!is_late(basis, id, part, attempt->arrival.handed_in)) best = attempt;
        }
        PartWork& work = chosen.emplace_back(*best);
        if (best != serious.back() && !is_late(basis, id, part, best->arrival.handed_in))
            note_later_work(*serious.back(), work);
        work.part = part;
        work.has_files = holds_work_on(work, *assignment.part(part), assignment);
        if (work.arrival.doubt.empty())
            work.arrival.doubt =
                doubt_about_files_left_out(work, attempts, *assignment.part(part), assignment);
        weigh_typed_work(upload, work, is_late(basis, id, part, work.arrival.handed_in));
    }
    return chosen;
}

std::vector<std::string> parts_not_in(const Download& download, const Assignment& assignment,
                                      std::vector<std::string> parts) {
    bool holds_any_work = false;
    for (auto upload = download.uploads.begin(); upload != download.uploads.end() && !parts.empty();
         ++upload) {
        for (const UploadAttempt& attempt : upload->second.attempts) {
            throw_if_interrupted();
            const PartWork read = read_attempt(attempt, assignment);
            for (const Part& part : assignment.parts) {
                if (!holds_work_on(read, part, assignment)) continue;
                holds_any_work = true;
                std::erase(parts, part.id);
            }
        }
    }
    return holds_any_work ? parts : std::vector<std::string>();
}

}  // namespace grader
