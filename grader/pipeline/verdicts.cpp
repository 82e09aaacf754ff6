#include "pipeline/verdicts.h"

#include <algorithm>
#include <set>

#include "intake/intake.h"
#include "model/json.h"
#include "pipeline/function_questions.h"
#include "pipeline/program_question.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {

GRADER_DEFINE_JSON(ContestEntry, GRADER_FIELD(size), GRADER_FIELD(language), GRADER_FIELD(version))
GRADER_DEFINE_JSON(Verdict, GRADER_FIELD(questions), GRADER_FIELD(notes), GRADER_FIELD(findings),
                   GRADER_FIELD(entry))

namespace {

std::string verdict_name(const Context& context, const Submission& submission, const Group& group) {
    const GradingOptions& options = context.options();
    Hash inputs;
    inputs.add(context.builds().tools().grader_stamp)
        .add(context.builds().machine_hash())
        .add(options.isolation.name());
    inputs.add(options.run_tests ? "tests" : "rules")
        .add(context.assignment().course.is_kit ? "kit" : "course");
    inputs.add(context.assignment().follow_through ? "follow-through" : "one try");
    for (const Question* question : group) {
        inputs.add(question->id);
        for (const std::string& file : question->files) {
            if (!submission.files.contains(file)) continue;
            const bool is_program = question->kind == QuestionKind::program;
            for (const std::string& name : is_program ? std::vector{file} : files_used_by(submission, file))
                inputs.add(name).add(submission.files.at(name).text);
        }
    }
    return "verdict-" + inputs.hex();
}

}  // namespace

std::vector<Group> groups_of(const Assignment& assignment, const std::string& part) {
    std::set<std::string> wanted;
    for (const Part& each : assignment.parts) {
        if (!part.empty() && each.id != part) continue;
        for (const Question& question : each.questions) {
            wanted.insert(question.id);
            for (const std::string& id : assignment.foundations_of(question)) wanted.insert(id);
        }
    }
    std::vector<Group> groups;
    for (const Question* question : assignment.questions()) {
        if (!wanted.contains(question->id)) continue;
        const auto is_tied = [&](const Question* other) {
            return question->kind == QuestionKind::function &&
                   (other->files == question->files || contains(question->builds_on, other->id));
        };
        Group joint;
        std::erase_if(groups, [&](const Group& group) {
            const bool tied = std::ranges::any_of(group, is_tied);
            if (tied) joint.insert(joint.end(), group.begin(), group.end());
            return tied;
        });
        joint.push_back(question);
        groups.push_back(std::move(joint));
    }
    return groups;
}

Verdict judge_group(const Context& context, const Submission& submission, const Group& group) {
    const Cache& cache = context.builds().cache();
    // What was built from the cache was checked first, but may be damaged or deleted while it is in use.
    for (int tries = 0; tries < 3; ++tries) {
        const int upsets = cache.upsets();
        try {
            Verdict verdict = group.front()->kind == QuestionKind::program
                                  ? mark_program(context, submission, *group.front())
                                  : mark_functions(context, submission, group);
            if (cache.upsets() == upsets) return verdict;
        } catch (const std::runtime_error&) {
            if (cache.upsets() == upsets) throw;
        }
    }
    throw Fault("the files in {} keep changing while they are in use", cache.root().string());
}

Verdict verdict_on(const Context& context, const Submission& submission, const Group& group) {
    const Cache& cache = context.builds().cache();
    const std::string name = verdict_name(context, submission, group);
    const Json stored = Json::parse(cache.recall(name).value_or(""), nullptr, false);
    if (stored.is_object()) return stored.get<Verdict>();
    Verdict verdict = judge_group(context, submission, group);
    if (verdict.is_repeatable)
        cache.remember(name, Json(verdict).dump(-1, ' ', false, Json::error_handler_t::replace));
    return verdict;
}

}  // namespace grader
