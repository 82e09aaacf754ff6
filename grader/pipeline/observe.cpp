#include "pipeline/observe.h"

#include <algorithm>
#include <set>

#include "intake/intake.h"
#include "model/json.h"
#include "pipeline/functions.h"
#include "pipeline/own_tests.h"
#include "pipeline/programs.h"
#include "pipeline/suites.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {

GRADER_DEFINE_JSON(ContestEntry, GRADER_FIELD(size), GRADER_FIELD(language), GRADER_FIELD(version))
GRADER_DEFINE_JSON(Refusal, GRADER_FIELD(status), GRADER_FIELD(error), GRADER_FIELD(is_total))
GRADER_DEFINE_JSON(TestFacts, GRADER_FIELD(criterion), GRADER_FIELD(result), GRADER_FIELD(compile_error),
                   GRADER_FIELD(leak), GRADER_FIELD(skips_for_this_work), GRADER_FIELD(credit))
GRADER_DEFINE_JSON(QuestionFacts, GRADER_FIELD(id), GRADER_FIELD(file), GRADER_FIELD(line),
                   GRADER_FIELD(refusal), GRADER_FIELD(tests), GRADER_FIELD(findings), GRADER_FIELD(remarks),
                   GRADER_FIELD(stand_ins), GRADER_FIELD(clues), GRADER_FIELD(reached))
GRADER_DEFINE_JSON(Observations, GRADER_FIELD(questions), GRADER_FIELD(notes), GRADER_FIELD(findings),
                   GRADER_FIELD(entry))

namespace {

std::string name_in_cache(Context& context, const Submission& submission, const Group& group) {
    const GradingOptions& options = context.options();
    Hash inputs;
    inputs.add(options.isolation.name());
    inputs.add(options.run_tests ? "tests" : "rules")
        .add(context.assignment().course.is_kit ? "kit" : "course");
    inputs.add(context.assignment().follow_through ? "follow-through" : "one try");
    inputs.add(options.excuses_skips ? "skips excused" : "skips as they are");
    for (const Question* question : group) {
        inputs.add(question->id);
        for (const std::string& file : question->files) {
            if (!submission.files.contains(file)) continue;
            const bool is_entry = question->kind == QuestionKind::contest;
            for (const std::string& name : is_entry ? std::vector{file} : files_used_by(submission, file))
                inputs.add(name).add(submission.files.at(name).text);
        }
    }
    return context.cache_name("observations", inputs);
}

bool shows_failure(const Observations& seen) {
    const auto failed = [](const TestFacts& test) {
        return test.result.status != Status::passed || test.leak;
    };
    return !seen.notes.empty() || std::ranges::any_of(seen.questions, [&](const QuestionFacts& question) {
        return question.refusal || !question.findings.empty() || std::ranges::any_of(question.tests, failed);
    });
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
            return question->kind == QuestionKind::function && other->kind == QuestionKind::function &&
                   (other->file == question->file || contains(question->builds_on, other->id));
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

Observations observe(Context& context, const Submission& submission, const Group& group) {
    Cache& cache = context.builds().cache();
    const Target first = Assignment::targets_of(group).front();
    // What was built from the cache was checked first, but may be damaged or deleted while it is in use.
    for (int tries = 0; tries < 3; ++tries) {
        const int upsets = cache.upsets();
        try {
            Observations seen =
                first.kind == QuestionKind::contest   ? observe_contest(context, submission, first)
                : first.kind == QuestionKind::program ? observe_program(context, submission, first)
                : first.kind == QuestionKind::tests   ? observe_own_tests(context, submission, first)
                : first.kind == QuestionKind::suite   ? observe_suite(context, submission, first)
                                                      : observe_functions(context, submission, group);
            if (shows_failure(seen)) cache.check_thoroughly();
            if (cache.upsets() == upsets) return seen;
        } catch (const std::runtime_error&) {
            cache.check_thoroughly();
            if (cache.upsets() == upsets) throw;
        }
    }
    throw Fault("the files in {} keep changing while they are in use", cache.root().string());
}

Observations recall_or_observe(Context& context, const Submission& submission, const Group& group) {
    Cache& cache = context.builds().cache();
    const std::string name = name_in_cache(context, submission, group);
    if (const auto stored = cache.recall(name)) return Json::parse(*stored);
    Observations seen = observe(context, submission, group);
    if (seen.is_repeatable)
        cache.remember(name, Json(seen).dump(-1, ' ', false, Json::error_handler_t::replace));
    return seen;
}

}  // namespace grader
