#include "pipeline/merging.h"

#include <algorithm>

#include "model/usage.h"
#include "support/text.h"

namespace grader {

void reconcile(Observations& known, Observations& more) {
    for (QuestionFacts& facts : more.questions) {
        const auto earlier = std::ranges::find(known.questions, facts.id, &QuestionFacts::id);
        if (earlier == known.questions.end()) continue;
        std::erase_if(earlier->findings, [&](const Finding& finding) {
            return finding.rule == must_use_rule && !contains(facts.findings, finding);
        });
        std::erase_if(facts.findings, [&](const Finding& finding) {
            return std::ranges::any_of(earlier->findings, [&](const Finding& it) {
                return it.where == finding.where && it.rule == finding.rule;
            });
        });
    }
    std::erase_if(more.notes, [&](const Note& note) { return contains(known.notes, note); });
    std::erase_if(more.asides, [&](const Aside& aside) {
        return std::ranges::count(known.asides, aside.note, &Aside::note) > 0;
    });
}

void hide(Observations& seen) {
    for (QuestionFacts& facts : seen.questions) {
        for (Finding& finding : facts.findings) finding.hidden = true;
        if (facts.refusal) facts.refusal->error.hidden = true;
    }
    for (Note& note : seen.notes) note.hidden = true;
    for (Aside& aside : seen.asides) aside.note.hidden = true;
    for (Finding& finding : seen.findings) finding.hidden = true;
}

void merge_into(Observations& known, Observations more) {
    for (const QuestionFacts& facts : std::exchange(more.questions, {})) {
        const auto earlier = std::ranges::find(known.questions, facts.id, &QuestionFacts::id);
        if (earlier == known.questions.end()) {
            known.questions.push_back(facts);
            continue;
        }
        std::ranges::copy(facts.tests, std::back_inserter(earlier->tests));
        std::ranges::copy(facts.findings, std::back_inserter(earlier->findings));
        std::ranges::copy(facts.clues, std::back_inserter(earlier->clues));
        if (facts.refusal) earlier->refusal = facts.refusal;
    }
    known.add(more);
}

}  // namespace grader
