#include "score/doubts.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// Whether the question's failure is the lack of a function of this name.
bool lacks(const QuestionResult& result, const Question& question, const std::string& name, bool hidden_too) {
    const bool is_program = question.kind == QuestionKind::contest || question.kind == QuestionKind::program;
    return std::ranges::any_of(result.criteria, [&](const CriterionResult& criterion) {
        if (criterion.status != Status::compile_error && criterion.status != Status::not_attempted)
            return false;
        if (!hidden_too && criterion.is_up_to_hidden_tests()) return false;
        std::string cause;
        if (criterion.compile_error) {
            if (hidden_too || !criterion.compile_error->hidden) cause = criterion.compile_error->message;
        } else if (const TestResult* test = criterion.smallest_failure()) {
            if (hidden_too || !test->hidden) cause = test->failure->detail;
        }
        return name == (is_program ? "main" : question.plain_name()) || mentions(cause, name);
    });
}

std::optional<Note> unused_definition(const UnusedSource& source, const QuestionResult& result,
                                      const Question& question) {
    for (const bool hidden : {false, true}) {
        for (const std::string& name : source.defines) {
            if (!lacks(result, question, name, hidden)) continue;
            return Note{
                .kind = "unused_definition",
                .message = fmt::format(
                    "{} defines {}, but only {} and what it includes are marked; move the definition there",
                    source.origin, name, result.file),
                .review = true,
                .file = result.file,
                .hidden = hidden};
        }
    }
    return std::nullopt;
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

}  // namespace

std::vector<Note> unchecked_criteria(const Score& score) {
    std::vector<Note> notes;
    for (const QuestionResult& question : score.questions) {
        for (const CriterionResult& criterion : question.criteria) {
            if (criterion.status_by_tests() != Status::skipped) continue;
            const TestResult& first = criterion.tests.front();
            notes.push_back(
                {"skipped_tests",
                 fmt::format("{}.{} was not checked, because all its tests skipped themselves{}", question.id,
                             criterion.id, first.hidden ? "" : ", starting with " + first.name),
                 true, question.file, first.hidden});
        }
    }
    return notes;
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
            notes.push_back({"solution_fails",
                             fmt::format("the course's own solution also loses {}.{}, so the fault may be "
                                         "the course's or this machine's",
                                         question.id, question.criteria[place].id),
                             true, question.file, question.criteria[place].is_up_to_hidden_tests()});
        }
    }
    return notes;
}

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

std::vector<Note> copies_not_marked(const Score& score, const Submission& submission,
                                    const Assignment& assignment) {
    std::vector<Note> notes;
    for (const Note& note : submission.notes) {
        if (note.kind != "other_copies") continue;
        std::vector<QuestionResult> lost = score.questions;
        std::erase_if(lost, [&](const QuestionResult& result) {
            return result.marks == result.out_of ||
                   !contains(assignment.question(result.id)->files, note.file);
        });
        if (lost.empty()) continue;
        notes.push_back(
            {.kind = "ambiguous",
             .message = note.file +
                        " lost marks, and another copy of it differs; decide which is the student's answer",
             .review = true,
             .file = note.file,
             .hidden = std::ranges::all_of(lost, &QuestionResult::is_up_to_hidden_tests)});
    }
    return notes;
}

std::vector<Note> encodings_in_doubt(const Score& score, const Submission& submission,
                                     const Assignment& assignment) {
    std::vector<Note> notes;
    for (const Note& note : submission.notes) {
        if (note.kind != "encoding" || note.review) continue;
        const bool any_may_use_it = is_included(note.file, submission);
        std::vector<QuestionResult> lost = score.questions;
        std::erase_if(lost, [&](const QuestionResult& result) {
            const bool uses_it = any_may_use_it || contains(assignment.question(result.id)->files, note.file);
            return result.marks == result.out_of || !uses_it;
        });
        if (lost.empty()) continue;
        notes.push_back({.kind = "encoding",
                         .message = note.message +
                                    "; marks were lost, so decide whether a misread character is the cause",
                         .review = true,
                         .file = note.file,
                         .hidden = std::ranges::all_of(lost, &QuestionResult::is_up_to_hidden_tests)});
    }
    return notes;
}

}  // namespace grader
