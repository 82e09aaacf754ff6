#include "pipeline/tidying.h"

#include <algorithm>

#include "compile/calls/build.h"
#include "compile/tidy/tidy.h"
#include "model/json.h"
#include "pipeline/question_code.h"
#include "support/text.h"
#include "toolchain/tidy.h"

namespace grader {

void to_json(Json& json, const CheckFacts& facts) {
    json = {{"criterion", facts.criterion}, {"findings", facts.findings}};
    if (facts.refusal) json["refusal"] = {{"status", facts.refusal->status}, {"error", facts.refusal->error}};
}

void from_json(const Json& json, CheckFacts& facts) {
    facts = {json.at("criterion"), json.at("findings")};
    if (json.contains("refusal"))
        facts.refusal = Refusal{json["refusal"].at("status"), json["refusal"].at("error")};
}

struct Tidying::Verdicts {
    std::map<std::string, std::vector<CheckFacts>> by_question;
    Observations besides;  ///< Notes, effort, and whether another run would go the same way.
};

namespace {

bool is_by_checks(const Criterion& criterion) { return !criterion.checks.empty(); }

/// A target, made ready to be checked. Only questions about functions need a build, to tell their code apart.
class TidySubject {
public:
    TidySubject(Context& context, const Target& target, const Texts& texts)
        : context_(context), recipe_(recipe_for(context.assignment(), target, texts)) {
        if (is_starter_ || target.kind != QuestionKind::function) return;
        salvaged_ = build_calls(context.new_workbench(), target, texts).salvaged;
        code_.emplace(context.assignment(), *salvaged_);
    }

    std::optional<Refusal> refusal_of(const Question& question) const {
        if (is_starter_ || (code_ && code_->is_unwritten(question))) return Refusal{Status::not_attempted};
        if (const auto error = code_ ? code_->error_in(question) : std::nullopt)
            return Refusal{Status::compile_error, *error};
        return std::nullopt;
    }

    bool answers_for(const Question& question, const Location& place) const {
        return !code_ || code_->answers_for(question, place);
    }

    Tidied tidy(const TidySelection& selection) const {
        const Isolation& isolation = context_.options().isolation;
        return salvaged_ ? tidy_salvaged(context_.builds(), isolation, *salvaged_, selection)
                         : tidy_whole(context_.builds(), isolation, recipe_, selection);
    }

private:
    Context& context_;
    Recipe recipe_;
    bool is_starter_ = is_starters_code(context_.assignment(), recipe_.texts);
    std::optional<Salvaged> salvaged_;
    std::optional<QuestionCode> code_;
};

}  // namespace

void Tidying::prepare() {
    const Assignment& assignment = context_.assignment();
    const std::scoped_lock lock(preparing_);
    if (!selections_.empty() || std::ranges::none_of(assignment.questions(), &Question::has_checks)) return;
    Cache& cache = context_.builds().cache();
    const TidyCatalogue catalogue(cache);
    std::map<const Criterion*, TidySelection> selections;
    for (const Question* question : assignment.questions()) {
        for (const Criterion& criterion : question->criteria) {
            if (!is_by_checks(criterion)) continue;
            selections[&criterion] =
                catalogue.select(criterion.checks, criterion.options,
                                 fmt::format("{}:{}", assignment.scheme_file().string(), criterion.line));
        }
    }
    if (const std::string name = "tidy-works-" + tidy_stamp(); !cache.recall(name)) {
        check_tidy_works(context_.builds().tools(), context_.options().isolation);
        cache.remember(name, "");
    }
    selections_ = std::move(selections);
}

void Tidying::add_to(Observations& seen, const Submission& submission, const Group& group, bool may_recall) {
    if (std::ranges::none_of(group, &Question::has_checks)) return;
    prepare();
    for (const Target& asked : Assignment::targets_of(group)) {
        const auto can_earn = [&](const QuestionFacts& facts) {
            const auto question = std::ranges::find(asked.questions, facts.id, &Question::id);
            return question != asked.questions.end() && (*question)->has_checks() && !facts.refusal;
        };
        if (std::ranges::none_of(seen.questions, can_earn)) continue;
        // With all its questions, so that marking one part charges what marking the whole does.
        const std::vector<Target> targets = context_.assignment().targets();
        const Target& target = *std::ranges::find_if(
            targets, [&](const Target& each) { return contains(each.questions, asked.questions.front()); });
        const Verdicts verdicts = recall_or_judge(target, submission, may_recall);
        for (QuestionFacts& facts : seen.questions) {
            if (can_earn(facts)) facts.checks = verdicts.by_question.at(facts.id);
        }
        seen.add(verdicts.besides);
    }
}

Tidying::Verdicts Tidying::recall_or_judge(const Target& target, const Submission& submission,
                                           bool may_recall) {
    Words remarks;
    const Texts texts = context_.texts_for(target, submission, remarks);
    Hash inputs = Hash().add(tidy_stamp()).add(context_.options().isolation.name());
    inputs.add(target.questions.front()->id).add(joined(remarks, "\n"));
    for (const auto& [file, text] : texts) inputs.add(file).add(text);
    const std::string name = context_.cache_name("tidied", inputs);
    Cache& cache = context_.builds().cache();
    if (const auto stored = may_recall ? cache.recall(name) : std::nullopt) return {Json::parse(*stored)};
    const int upsets = cache.upsets();
    const Verdicts verdicts = judge(target, texts, submission);
    if (cache.upsets() != upsets) return judge(target, texts, submission);
    if (verdicts.besides.is_repeatable)
        cache.remember(name, Json(verdicts.by_question).dump(-1, ' ', false, Json::error_handler_t::replace));
    return verdicts;
}

Tidying::Verdicts Tidying::judge(const Target& target, const Texts& texts, const Submission& submission) {
    const TidySubject subject(context_, target, texts);
    Verdicts verdicts;
    // Each list has a run of its own, because clang-tidy reports a check and its alias under one name.
    std::map<std::pair<Words, TidyOptions>, Tidied> runs;
    for (const Question* question : target.questions) {
        for (const Criterion& criterion : question->criteria) {
            if (!is_by_checks(criterion)) continue;
            CheckFacts& facts = verdicts.by_question[question->id].emplace_back(
                CheckFacts{.criterion = criterion.id, .refusal = subject.refusal_of(*question)});
            if (facts.refusal) continue;
            const auto [run, is_new] = runs.try_emplace({criterion.checks, criterion.options});
            if (is_new) run->second = subject.tidy(selections_.at(&criterion));
            const Tidied& tidied = run->second;
            verdicts.besides.effort.add(tidied.effort);
            // A file that was not handed in is the starter's.
            std::ranges::copy_if(tidied.findings, std::back_inserter(facts.findings), [&](const Finding& it) {
                return submission.files.contains(it.where.file) && subject.answers_for(*question, it.where);
            });
            if (!tidied.error) continue;
            facts.refusal = Refusal{Status::compile_error, *tidied.error};
            // With no line to blame, a limit was met, and the next run gets its own chance.
            if (tidied.is_in_doubt || tidied.error->where.line == 0) verdicts.besides.is_repeatable = false;
            if (!tidied.is_in_doubt) continue;
            verdicts.besides.notes.push_back(
                {"not_checked",
                 fmt::format("{}.{} was not earned, because clang-tidy could not judge {}: {}", question->id,
                             criterion.id, replaced(tidied.error->where.file, suite_folder, ""),
                             tidied.error->message),
                 true, question->file, tidied.error->hidden});
        }
    }
    return verdicts;
}

}  // namespace grader
