#include "pipeline/remembering.h"

#include <algorithm>

#include "model/observations_json.h"
#include "support/text.h"

namespace grader {
namespace {

bool shows_failure(const Observations& seen) {
    const auto has_failed = [](const TestFacts& test) {
        return test.result.status != Status::passed || test.leak;
    };
    const auto is_untidy = [](const CheckFacts& checked) {
        return checked.refusal || !checked.findings.empty();
    };
    const auto is_at_fault = [&](const QuestionFacts& question) {
        return question.refusal || !question.findings.empty() ||
               std::ranges::any_of(question.tests, has_failed) ||
               std::ranges::any_of(question.checks, is_untidy);
    };
    return !seen.notes.empty() || !seen.asides.empty() || std::ranges::any_of(seen.questions, is_at_fault);
}

}  // namespace

Observations remembered(Context& context, const std::string& kind, const Words& inputs, Reuse reuse,
                        const std::function<Observations()>& look) {
    std::optional<Observations> fresh;
    const auto make = [&] {
        const Observations& seen = fresh.emplace(look());
        return Memo{.text = json_bytes(seen),
                    .is_repeatable = seen.is_repeatable,
                    .shows_failure = shows_failure(seen)};
    };
    const Words setting = {std::string(context.options().isolation.name())};
    const CacheKey key = context.builds().key(kind, setting + inputs);
    Cache& cache = context.cache();
    const std::string kept = reuse == Reuse::never ? cache.renew(key, make) : cache.memo(key, make);
    if (fresh) return *fresh;
    return Json::from_cbor(kept);
}

Words inputs_of(const TargetWork& work) {
    Words inputs = {joined(work.missing, "\n")};
    for (const Question* question : work.target.questions) inputs.push_back(question->id);
    for (const auto& [file, text] : work.texts) {
        inputs.push_back(file);
        inputs.push_back(text);
    }
    for (const auto& [file, bytes] : work.data) inputs = std::move(inputs) + Words{"data", file, bytes};
    return inputs;
}

}  // namespace grader
