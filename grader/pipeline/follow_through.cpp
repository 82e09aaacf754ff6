#include "pipeline/follow_through.h"

#include <fmt/core.h>

#include <algorithm>

#include "compile/salvage/blanking.h"
#include "model/names.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

bool lost_marks_in_tests(const QuestionResult& result) { return result.test_marks < result.out_of; }

bool was_built(const QuestionResult& result) {
    return std::ranges::any_of(result.criteria, [](const CriterionResult& criterion) {
        return criterion.status != Status::compile_error;
    });
}

/// The student's own versions of a question: those that its calls resolve to or, failing that, all of its
/// name.
std::vector<Span> versions_of(const Question& question, const Attempt& first) {
    const Salvaged& salvaged = first.salvaged();
    const std::vector<Location> declarations = first.declarations_of(question);
    std::vector<Span> versions;
    for (const Piece& piece : salvaged.outline) {
        if (piece.name != question.function || !salvaged.texts.contains(piece.whole.file)) continue;
        const bool resolved = std::ranges::any_of(
            declarations, [&](const Location& place) { return holds(salvaged.texts, piece.whole, place); });
        const bool broken = std::ranges::count(salvaged.damage, piece.whole, &Damage::span) > 0;
        if (declarations.empty() || resolved || broken || piece.is_stub) versions.push_back(piece.whole);
    }
    return versions;
}

/// The student's text with their versions blanked, and the solution's declared before the first mention.
Texts with_stand_ins(const Attempt& first, const std::vector<const Question*>& stand_ins) {
    const Salvaged& salvaged = first.salvaged();
    Texts texts = salvaged.texts;
    for (const Question* question : stand_ins) {
        for (const Span& version : versions_of(*question, first)) blank(texts, version);
    }
    // Backwards, so that no insertion moves the place of another.
    for (auto piece = salvaged.outline.rbegin(); piece != salvaged.outline.rend(); ++piece) {
        for (const Question* question : stand_ins) {
            const auto mentions_it = [&](const Piece& other) {
                return other.whole.file == piece->whole.file &&
                       mentions(salvaged.texts, other.whole, question->function);
            };
            if (!mentions_it(*piece) || std::any_of(piece + 1, salvaged.outline.rend(), mentions_it))
                continue;
            texts.at(piece->whole.file)
                .insert(piece->whole.begin,
                        fmt::format("{} asm(\"{}\"); ", question->signature, solution_symbol(*question)));
        }
    }
    return texts;
}

}  // namespace

const Attempt& FollowThrough::attempt_with(const std::string& file,
                                           const std::vector<const Question*>& stand_ins) {
    std::unique_ptr<Attempt>& attempt = builds_[{file, stand_ins}];
    if (attempt) return *attempt;
    std::vector<const Question*> others;
    std::ranges::copy_if(questions_, std::back_inserter(others), [&](const Question* question) {
        return question->files.front() == file && !contains(stand_ins, question);
    });
    attempt =
        std::make_unique<Attempt>(context_, with_stand_ins(*first_.at(file), stand_ins), others, stand_ins);
    return *attempt;
}

Verdict FollowThrough::reconsider(const Question& question, std::map<std::string, QuestionResult>& results) {
    const Assignment& assignment = context_.assignment();
    const std::string& file = question.files.front();
    QuestionResult& result = results.at(question.id);
    if (!assignment.follow_through || !lost_marks_in_tests(result) || result.status == Status::not_attempted)
        return {};
    if (!first_.contains(file) || first_.at(file)->salvaged().beyond_salvage) return {};

    std::vector<std::string> failed = assignment.foundations_of(question);
    std::erase_if(failed, [&](const std::string& id) { return !lost_marks_in_tests(results.at(id)); });
    if (failed.empty()) return {};
    if (assignment.course.is_kit) {
        result.remarks.push_back(fmt::format(
            "Your final mark may be higher: staff also try this with a correct {}.", listed(failed)));
        return {};
    }

    std::vector<const Question*> stand_ins;
    std::ranges::transform(failed, std::back_inserter(stand_ins),
                           [&](const std::string& id) { return assignment.question(id); });
    // First, so that a signature that is wrong is found to be the course's fault, and not the student's.
    for (const Question* stand_in : stand_ins) context_.builds().solution_library(*stand_in);
    const Attempt& attempt = attempt_with(file, stand_ins);
    Verdict verdict = attempt.mark({&question});
    verdict.findings.clear();
    QuestionResult& second = verdict.questions.front();
    if (second.test_marks > result.test_marks || (!was_built(result) && was_built(second))) {
        result = std::move(second);
        result.remarks.push_back(fmt::format(
            "{} was marked with a correct {} in place of yours, so that one fault costs you once.",
            question.id, listed(failed)));
    } else if (const auto& obstacle = attempt.salvaged().beyond_salvage;
               obstacle || (was_built(result) && !was_built(second))) {
        verdict.notes.push_back({"no_follow_through",
                                 fmt::format("{} could not be built with a correct {} in place of yours, so "
                                             "one fault may have cost twice",
                                             question.id, listed(failed)),
                                 true, file});
    } else {
        result.remarks.push_back(fmt::format(
            "{} was also tried with a correct {} in place of yours, which {}.", question.id, listed(failed),
            second.status == Status::timed_out ? "ran out of time" : "gained nothing"));
    }
    return verdict;
}

void check_follow_through(const Context& context, const Submission& solution) {
    const Assignment& assignment = context.assignment();
    if (!assignment.follow_through) return;
    for (const Question* question : assignment.questions()) {
        const std::string& file = question->files.front();
        if (question->builds_on.empty() || !solution.files.contains(file)) continue;
        const Attempt first(context, texts_for(solution, file), {question});
        for (const std::string& id : assignment.foundations_of(*question)) {
            const Question* foundation = assignment.question(id);
            context.builds().solution_library(*foundation);
            const Attempt second(context, with_stand_ins(first, {foundation}), {question}, {foundation});
            const QuestionResult result = second.mark({question}).questions.front();
            if (!lost_marks_in_tests(result)) continue;
            const auto& error = result.criteria.front().compile_error;
            throw BrokenCourse(
                fmt::format("{}:{}: follow-through does not work for '{}' with the signature of '{}': {}",
                            assignment.scheme_file().string(), foundation->line, question->id, id,
                            foundation->signature),
                error ? error->message : std::string(phrase_for(result.status)));
        }
    }
}

}  // namespace grader
