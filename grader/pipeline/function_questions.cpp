#include "pipeline/function_questions.h"

#include <fmt/core.h>

#include <algorithm>

#include "intake/intake.h"
#include "pipeline/follow_through.h"
#include "pipeline/near_miss.h"
#include "score/criteria.h"

namespace grader {
namespace {

QuestionResult without_its_file(const Context& context, const Question& question) {
    QuestionResult result = untested(context, question, {Status::not_attempted});
    result.remarks.push_back(fmt::format("{} was not found.", question.files.front()));
    return scored(question, std::move(result));
}

}  // namespace

Verdict mark_functions(const Context& context, const Submission& submission,
                       const std::vector<const Question*>& questions) {
    Verdict verdict;
    std::map<std::string, std::unique_ptr<Attempt>> attempts;
    std::map<std::string, QuestionResult> results;
    for (const Question* question : questions) {
        const std::string& file = question->files.front();
        if (!submission.files.contains(file)) results[question->id] = without_its_file(context, *question);
        if (results.contains(question->id)) continue;

        std::vector<const Question*> of_file;
        std::ranges::copy_if(questions, std::back_inserter(of_file),
                             [&](const Question* each) { return each->files.front() == file; });
        const Attempt& attempt =
            *(attempts[file] = std::make_unique<Attempt>(context, texts_for(submission, file), of_file));
        Verdict of_attempt = attempt.mark(of_file);
        verdict.add_remarks_of(of_attempt);
        for (QuestionResult& result : of_attempt.questions) {
            const auto note = result.status == Status::not_attempted
                                  ? near_miss(context, attempt, *context.assignment().question(result.id))
                                  : std::nullopt;
            if (note) verdict.notes.push_back(*note);
            const std::string id = result.id;
            results[id] = std::move(result);
        }
        std::ranges::move(attempt.notes(), std::back_inserter(verdict.notes));
    }

    FollowThrough follow_through(context, attempts, questions);
    for (const Question* question : questions) {
        verdict.add_remarks_of(follow_through.reconsider(*question, results));
        verdict.questions.push_back(results.at(question->id));
    }
    return verdict;
}

}  // namespace grader
