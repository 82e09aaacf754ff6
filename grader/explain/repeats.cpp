#include "explain/repeats.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "model/audience.h"

namespace grader {
namespace {

std::string identity_of(const std::string& what, const Location& place) {
    return fmt::format("{}:{}: {}", place.file, place.line, what);
}

/// What two criteria have in common if they are lost to one fault. Empty if nothing locates the fault.
std::string fault_of(const CriterionResult& criterion) {
    if (criterion.status == Status::passed || !criterion.unmet_need.empty()) return "";
    if (const CompileError* error = criterion.deciding_error())
        return identity_of(error->message, error->where);
    const TestResult* test = criterion.smallest_failure();
    if (test == nullptr) return "";
    const Failure& failure = *test->failure;
    if (failure.explanation) return identity_of(failure.explanation->id, failure.explanation->where);
    if (test->status == Status::compile_error && !failure.where) return failure.detail;
    return failure.where && test->status != Status::wrong_answer ? identity_of(failure.got, *failure.where)
                                                                 : "";
}

bool ran_and_was_lost(const CriterionResult& criterion) {
    return criterion.unmet_need.empty() && criterion.smallest_failure() != nullptr;
}

}  // namespace

void mark_repeats(Result& result) {
    const Result seen = for_audience(result, Audience::student);
    const std::vector<const QuestionResult*> seen_questions = seen.questions();
    auto as_seen = seen_questions.begin();
    std::map<std::string, Repeat> firsts;
    std::set<std::string> clues;
    std::set<std::string> earlier;
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            std::erase_if(question.clues, [&](const Explanation& clue) {
                const std::string identity = identity_of(clue.id, clue.where);
                return !clues.insert(identity).second || firsts.contains(identity);
            });
            const auto foundation = std::ranges::find_if(
                question.failed_foundations, [&](const std::string& id) { return earlier.contains(id); });
            auto criterion = question.criteria.begin();
            for (const CriterionResult& visible : (*as_seen++)->criteria) {
                std::optional<Repeat>& repeats = criterion++->repeats;
                if (const std::string fault = fault_of(visible); !fault.empty()) {
                    const auto [first, is_new] = firsts.try_emplace(fault, Repeat{question.id, visible.id});
                    if (!is_new) repeats = first->second;
                } else if (foundation != question.failed_foundations.end() && question.clues.empty() &&
                           ran_and_was_lost(visible)) {
                    repeats = Repeat{*foundation};
                }
            }
            earlier.insert(question.id);
        }
    }
}

}  // namespace grader
