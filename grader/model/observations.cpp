#include "model/observations.h"

#include <algorithm>

namespace grader {

void Observations::add(const Observations& more) {
    questions.insert(questions.end(), more.questions.begin(), more.questions.end());
    notes.insert(notes.end(), more.notes.begin(), more.notes.end());
    findings.insert(findings.end(), more.findings.begin(), more.findings.end());
    if (more.entry) entry = more.entry;
    is_repeatable = is_repeatable && more.is_repeatable;
}

const QuestionFacts* Observations::try_at(const std::string& question, bool with_stand_ins) const {
    const auto found = std::ranges::find_if(questions, [&](const QuestionFacts& it) {
        return it.id == question && it.stand_ins.empty() != with_stand_ins;
    });
    return found == questions.end() ? nullptr : &*found;
}

}  // namespace grader
