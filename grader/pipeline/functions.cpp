#include "pipeline/functions.h"

#include <algorithm>

#include "compile/calls/build.h"
#include "compile/calls/stand_ins.h"
#include "intake/intake.h"
#include "model/names.h"
#include "pipeline/explaining.h"
#include "score/score.h"
#include "support/errors.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

using Questions = std::vector<const Question*>;

CallsBuild first_build(Context& context, const Target& target, const Submission& submission) {
    CallsBuild absent;
    for (const Question* question : target.questions)
        absent.built.facts.questions.push_back({.id = question->id,
                                                .file = target.file,
                                                .refusal = Refusal{Status::not_attempted},
                                                .remarks = {target.file + " was not found."}});
    if (!submission.files.contains(target.file)) return absent;
    std::vector<std::string> remarks;
    CallsBuild build =
        build_calls(context.new_workbench(), target, context.texts_for(target, submission, remarks));
    for (QuestionFacts& facts : build.built.facts.questions) facts.remarks = remarks;
    return build;
}

Target target_with(const Assignment& assignment, const Question& question) {
    const std::vector<Target> targets = assignment.targets();
    return *std::ranges::find(targets, question.file, &Target::file);
}

bool solution_is_stateless(Context& context, const Question& question) {
    Cache& cache = context.builds().cache();
    const std::string name = context.cache_name("stateless", Hash().add(question.file));
    if (const auto known = cache.recall(name)) return *known == "yes";
    const Assignment& assignment = context.assignment();
    const Submission solution = take_in(assignment.solution_folder(), assignment);
    const bool is_stateless =
        first_build(context, target_with(assignment, question), solution).built.is_stateless;
    cache.remember(name, is_stateless ? "yes" : "no");
    return is_stateless;
}

/// It has all the target's other questions, so that two of them can share it.
CallsBuild second_build(Context& context, Target target, const Salvaged& first, const Questions& stand_ins) {
    std::erase_if(target.questions, [&](const Question* question) { return contains(stand_ins, question); });
    CallsBuild build =
        build_calls(context.new_workbench(), target, with_stand_ins(first, stand_ins), stand_ins);
    const auto is_stateless = [&](const Question* stand_in) {
        return solution_is_stateless(context, *stand_in);
    };
    build.built.is_stateless = build.built.analysis && build.built.analysis->is_stateless &&
                               std::ranges::all_of(stand_ins, is_stateless);
    return build;
}

Observations run_and_explain(Context& context, const Target& target, const CallsBuild& build) {
    return explained(context, context.run_tests(target, build.built), build.salvaged.built,
                     build.built.reads_uninitialised);
}

void check_stand_in(Context& context, const Submission& solution, const Question& question,
                    const Question& foundation) {
    const Assignment& assignment = context.assignment();
    Target target = target_with(assignment, question);
    target.questions = {&question};
    const CallsBuild first = first_build(context, target, solution);
    const Observations seen =
        context.run_tests(target, second_build(context, target, first.salvaged, {&foundation}).built);
    const QuestionResult result = scored(question, seen.questions.front());
    if (!result.lost_test_marks()) return;
    const auto& error = result.criteria.front().compile_error;
    throw BrokenCourse(
        fmt::format("{}:{}: follow-through does not work for '{}' with the signature of '{}': {}",
                    assignment.scheme_file().string(), foundation.line, question.id, foundation.id,
                    foundation.signature),
        error ? error->message : std::string(phrase_for(result.status)));
}

}  // namespace

Observations observe_functions(Context& context, const Submission& submission, const Questions& questions) {
    const Assignment& assignment = context.assignment();
    const std::vector<Target> targets = Assignment::targets_of(questions);
    Observations seen;
    std::map<std::string, Salvaged> first_builds;
    for (const Target& target : targets) {
        CallsBuild build = first_build(context, target, submission);
        seen.add(run_and_explain(context, target, build));
        first_builds[target.file] = std::move(build.salvaged);
    }
    std::map<std::pair<std::string, Questions>, CallsBuild> second_builds;
    for (const Question* question : assignment.course.is_kit ? Questions() : questions) {
        Questions stand_ins;
        for (const std::string& id :
             stand_ins_for(assignment, *seen.try_at(question->id, false), score(assignment, seen)))
            stand_ins.push_back(assignment.question(id));
        if (stand_ins.empty()) continue;
        const auto [build, is_new] = second_builds.try_emplace({question->file, stand_ins});
        if (is_new)
            build->second = second_build(context, *std::ranges::find(targets, question->file, &Target::file),
                                         first_builds.at(question->file), stand_ins);
        seen.add(run_and_explain(context, Assignment::targets_of({question}).front(), build->second));
    }
    return seen;
}

void check_follow_through(Context& context, const Submission& solution, int jobs) {
    const Assignment& assignment = context.assignment();
    std::vector<std::pair<const Question*, const Question*>> uses;
    for (const Question* question : assignment.follow_through ? assignment.questions() : Questions()) {
        for (const std::string& id : assignment.foundations_of(*question))
            uses.emplace_back(question, assignment.question(id));
    }
    in_parallel(uses.size(), jobs, [&](std::size_t index) {
        check_stand_in(context, solution, *uses[index].first, *uses[index].second);
    });
}

}  // namespace grader
