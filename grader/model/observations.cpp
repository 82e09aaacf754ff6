#include "model/observations.h"

#include <algorithm>

namespace grader {

void Effort::add(const Effort& other) {
    *this = {std::max(test_seconds, other.test_seconds), std::max(test_memory_mb, other.test_memory_mb),
             std::max(compile_seconds, other.compile_seconds),
             std::max(compile_memory_mb, other.compile_memory_mb)};
}

void Observations::add(const Observations& more) {
    effort.add(more.effort);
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
