#include "score/doubts.h"

#include <fmt/format.h>

#include <algorithm>

#include "score/statuses.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// Whether the question's failure is the lack of a function of this name.
bool lacks(const QuestionResult& result, const Question& question, const std::string& name, bool hidden_too) {
    // Drivers have one too, so may_answer is the judge of it.
    // So may any class have an operator, which a message about another one names.
    if (name == "main" || (name.starts_with("operator") && name != question.plain_name())) return false;
    return std::ranges::any_of(result.criteria, [&](const CriterionResult& criterion) {
        if (criterion.status != Status::compile_error && criterion.status != Status::not_attempted)
            return false;
        if (!hidden_too && is_up_to_hidden_tests(criterion)) return false;
        std::string cause;
        if (criterion.compile_error) {
            if (hidden_too || !criterion.compile_error->hidden) cause = criterion.compile_error->message;
        } else if (const TestResult* test = criterion.smallest_failure()) {
            if (hidden_too || !test->hidden) cause = test->failure->detail;
        }
        return name == question.plain_name() || mentions(cause, name);
    });
}

/// Whether the source may hold code that the question would have been built from.
bool may_answer(const UnusedSource& source, const Question& question) {
    if (question.is_about_a_function() && !contains(source.defines, question.plain_name())) return false;
    return std::ranges::any_of(question.files,
                               [&](const std::string& file) { return contains(source.may_replace, file); });
}

bool has_compile_error(const QuestionResult& result, bool hidden_too) {
    return std::ranges::any_of(result.criteria, [&](const CriterionResult& criterion) {
        return criterion.compile_error && (hidden_too || !criterion.compile_error->hidden);
    });
}

std::optional<Note> unused_definition(const UnusedSource& source, const QuestionResult& result,
                                      const Question& question) {
    if (result.marks == result.out_of) return std::nullopt;
    Note note{
        .kind = "unused_definition", .review = true, .file = result.file, .unmarked_digest = source.digest};
    const auto lacked = [&](bool hidden_too) {
        return std::ranges::find_if(source.defines, [&](const std::string& name) {
            return lacks(result, question, name, hidden_too);
        });
    };
    const auto defines = [&](const std::string& name) {
        if (question.files.size() > 1)
            return fmt::format("{} defines {}, but is not marked; move the definition to one of {}",
                               source.origin, name, a_few_of(question.files, 8));
        return fmt::format(
            "{} defines {}, but only {} and what it includes are marked; move the definition there",
            source.origin, name, result.file);
    };
    if (source.is_changed_given && has_compile_error(result, /*hidden_too=*/true)) {
        note.kind = "changed_given";
        note.message = fmt::format(
            "{} was changed, but marking uses the course's copy, and {} does not compile with that; decide "
            "whether students may change it",
            source.origin, result.id);
        note.hidden = !has_compile_error(result, /*hidden_too=*/false);
    } else if (const auto name = lacked(/*hidden_too=*/false); name != source.defines.end()) {
        note.message = defines(*name);
    } else if (may_answer(source, question)) {
        note.message = fmt::format(
            "{} lost marks, and {}, which was not marked, may hold its code; decide which is the student's "
            "answer",
            result.file, source.origin);
        note.hidden = only_hidden_tests_can_cost(result);
    } else if (const auto secret = lacked(/*hidden_too=*/true); secret != source.defines.end()) {
        note.message = defines(*secret);
        note.hidden = true;
    } else {
        return std::nullopt;
    }
    return note;
}

/// It goes by the name alone, so it may say yes too often.
bool is_included(const std::string& file, const Submission& submission) {
    const auto names_it = [&](const IncludeName& include) {
        return std::filesystem::path(include.name).filename() == std::filesystem::path(file).filename();
    };
    return std::ranges::any_of(submission.files, [&](const auto& each) {
        return std::ranges::any_of(includes_in(each.second.text), names_it);
    });
}

std::vector<Note> unchecked_criteria(const Score& score) {
    std::vector<Note> notes;
    for (const QuestionResult& question : score.questions) {
        for (const CriterionResult& criterion : question.criteria) {
            if (status_by_tests(criterion) != Status::skipped) continue;
            const TestResult& first = criterion.tests.front();
            notes.push_back(
                {.kind = "skipped_tests",
                 .message = fmt::format("{}.{} was not checked, because all its tests skipped themselves{}",
                                        question.id, criterion.id,
                                        first.hidden ? "" : ", starting with " + first.name),
                 .review = true,
                 .file = question.file,
                 .hidden = first.hidden});
        }
    }
    return notes;
}

/// For source files that were not used, and that may hold what a question lost marks for.
std::vector<Note> definitions_left_out(const Score& score, const Submission& submission,
                                       const Assignment& assignment) {
    std::vector<Note> notes;
    for (const UnusedSource& source : submission.unused) {
        for (const QuestionResult& result : score.questions) {
            if (const auto note = unused_definition(source, result, *assignment.question(result.id)))
                notes.push_back(*note);
        }
    }
    return notes;
}

/// What a person must decide if the file that the note is about loses marks. Empty if nothing.
std::string_view question_raised_by(const Note& note) {
    if (note.review) return {};
    if (note.kind == "other_copies") return "which is the student's answer";
    if (note.kind == "later_work") return "whether the later work counts";
    if (note.kind == "submodule") return "whether the work is in it";
    if (note.kind == "encoding") return "whether a misread character is the cause";
    return {};
}

bool earns_more_than_starter(const QuestionResult& result, const Assignment& assignment) {
    Marks of_starter;
    for (const Criterion& criterion : assignment.question(result.id)->criteria) {
        if (criterion.is_earned_by_starter) of_starter += criterion.marks;
    }
    return result.marks > of_starter;
}

/// For the choices that were made in taking a file in, and that matter only if it loses marks.
std::vector<Note> choices_in_doubt(const Score& score, const Submission& submission,
                                   const Assignment& assignment) {
    std::vector<Note> notes;
    for (Note note : submission.notes) {
        const std::string_view to_decide = question_raised_by(note);
        if (to_decide.empty()) continue;
        const bool any_may_use_it = note.file.empty() || is_included(note.file, submission);
        std::vector<QuestionResult> lost = score.questions;
        std::erase_if(lost, [&](const QuestionResult& result) {
            return !any_may_use_it && !contains(assignment.question(result.id)->files, note.file);
        });
        // Work that came late does not count, unless what came in time may not have been meant as an answer.
        const auto earns = [&](const QuestionResult& result) {
            return earns_more_than_starter(result, assignment);
        };
        if (note.kind == "later_work" && std::ranges::any_of(lost, earns)) continue;
        std::erase_if(lost, [](const QuestionResult& result) { return result.marks == result.out_of; });
        if (lost.empty()) continue;
        if (note.kind == "other_copies") note.kind = "ambiguous";
        note.message += fmt::format("; marks were lost, so decide {}", to_decide);
        note.review = true;
        note.hidden = std::ranges::all_of(lost, only_hidden_tests_can_cost);
        notes.push_back(std::move(note));
    }
    return notes;
}

}  // namespace

std::vector<Note> doubts_about(const Score& score, const Submission& submission,
                               const Assignment& assignment) {
    std::vector<Note> notes = unchecked_criteria(score);
    for (const auto find : {definitions_left_out, choices_in_doubt})
        std::ranges::copy(find(score, submission, assignment), std::back_inserter(notes));
    return notes;
}

bool blames_the_work(const Score& score) {
    return std::ranges::any_of(score.questions, [](const QuestionResult& question) {
        return question.test_marks < question.out_of && question.status != Status::not_attempted;
    });
}

std::vector<Note> criteria_beyond_the_solution(const Score& score, const Score& of_solution) {
    std::vector<Note> notes;
    for (const QuestionResult& question : score.questions) {
        for (std::size_t place = 0; place < question.criteria.size(); ++place) {
            const auto is_its_fault = [](Status status) {
                return status != Status::passed && status != Status::not_attempted;
            };
            if (!is_its_fault(question.criteria[place].status) ||
                !is_its_fault(of_solution.of(question.id).criteria.at(place).status))
                continue;
            notes.push_back(
                {.kind = "solution_fails",
                 .message = fmt::format("the course's own solution also loses {}.{}, so the fault may be "
                                        "the course's or this machine's",
                                        question.id, question.criteria[place].id),
                 .review = true,
                 .file = question.file,
                 .hidden = is_up_to_hidden_tests(question.criteria[place])});
        }
    }
    return notes;
}

}  // namespace grader
