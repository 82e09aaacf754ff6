#include "pipeline/tidying.h"

#include <fmt/format.h>

#include <algorithm>

#include "kinds/kind.h"
#include "support/text.h"
#include "toolchain/tidy.h"

namespace grader {

Tidying::Tidying(Context& context) : context_(context) {
    const Assignment& assignment = context.assignment();
    if (std::ranges::none_of(assignment.questions(), &Question::has_checks)) return;
    const TidyCatalogue catalogue(context.cache());
    for (const Question* question : assignment.questions()) {
        for (const Criterion& criterion : question->criteria) {
            if (criterion.checks.empty()) continue;
            selections_[&criterion] =
                catalogue.select(criterion.checks, criterion.options,
                                 fmt::format("{}:{}", assignment.scheme_file().string(), criterion.line));
        }
    }
    context.cache().once({"tidy-works", {tidy_stamp()}},
                         [&] { check_tidy_works(context.tools(), context.options().isolation); });
}

void Tidying::add_to(Observations& seen, const Submission& submission, const Group& group,
                     Reuse reuse) const {
    const Assignment& assignment = context_.assignment();
    for (const Target& asked : Assignment::targets_of(group)) {
        const auto can_earn = [&](const QuestionFacts& facts) {
            const auto question = std::ranges::find(asked.questions, facts.id, &Question::id);
            return question != asked.questions.end() && (*question)->has_checks() && !facts.refusal;
        };
        if (std::ranges::none_of(seen.questions, can_earn)) continue;
        // With all its questions, so that marking one part charges what marking the whole does.
        const TargetWork work = work_on(assignment.target_of(asked.question()), submission, assignment);
        Observations judged = remembered(context_, "tidied", inputs_of(work) + Words{tidy_stamp()}, reuse,
                                         [&] { return judge(work); });
        for (QuestionFacts& facts : seen.questions) {
            if (can_earn(facts)) facts.checks = judged.first_try(facts.id)->checks;
        }
        judged.questions.clear();
        seen.add(judged);
    }
}

Observations Tidying::judge(const TargetWork& work) const {
    std::unique_ptr<TidySubject> subject;
    if (!is_starters_code(context_.assignment(), work.texts))
        subject = work.target.question().kind->tidy_subject(context_, work);
    Observations seen;
    // Each list has a run of its own, because clang-tidy reports a check and its alias under one name.
    std::map<std::pair<Words, TidyOptions>, Tidied> runs;
    for (const Question* question : work.target.questions) {
        std::vector<CheckFacts>& checks = seen.questions.emplace_back(QuestionFacts{question->id}).checks;
        const std::optional<Refusal> refusal =
            subject ? subject->refusal_of(*question) : Refusal{Status::not_attempted};
        for (const Criterion& criterion : question->criteria) {
            if (criterion.checks.empty()) continue;
            CheckFacts& facts =
                checks.emplace_back(CheckFacts{.criterion = criterion.id, .refusal = refusal});
            if (refusal) continue;
            const auto [run, is_new] = runs.try_emplace({criterion.checks, criterion.options});
            if (is_new) run->second = subject->tidy(selections_.at(&criterion));
            const Tidied& tidied = run->second;
            seen.effort.add(tidied.effort);
            // A file that was not handed in is the starter's.
            std::ranges::copy_if(tidied.findings, std::back_inserter(facts.findings), [&](const Finding& it) {
                return !contains(work.missing, it.where.file) && subject->answers_for(*question, it.where);
            });
            if (!tidied.error) continue;
            facts.refusal = {.error = *tidied.error};
            facts.is_in_doubt = tidied.is_in_doubt;
            // With no line to blame, a limit was met, and the next run gets its own chance.
            if (tidied.is_in_doubt || tidied.error->where.line == 0) seen.is_repeatable = false;
        }
    }
    return seen;
}

}  // namespace grader
