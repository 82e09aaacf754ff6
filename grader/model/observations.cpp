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
    asides.insert(asides.end(), more.asides.begin(), more.asides.end());
    refused_calls.insert(refused_calls.end(), more.refused_calls.begin(), more.refused_calls.end());
    if (more.entry) entry = more.entry;
    is_repeatable = is_repeatable && more.is_repeatable;
}

const QuestionFacts* Observations::first_try(const std::string& question) const {
    const auto found = std::ranges::find(questions, question, &QuestionFacts::id);
    return found == questions.end() ? nullptr : &*found;
}

const QuestionFacts* Observations::second_try(const std::string& question) const {
    const auto found = std::ranges::find_if(
        questions, [&](const QuestionFacts& it) { return it.id == question && !it.stand_ins.empty(); });
    return found == questions.end() ? nullptr : &*found;
}

}  // namespace grader
