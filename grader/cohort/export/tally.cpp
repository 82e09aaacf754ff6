#include "cohort/export/tally.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"
#include "score/student_score.h"

namespace grader {
namespace {

constexpr std::size_t most_examples = 8;

/// Each fault once, and not its consequences.
std::set<std::string> mistakes_in(const QuestionResult& question) {
    if (question.status == Status::not_attempted) return {"Not attempted"};
    const auto uncompiled = [](const CriterionResult& each) { return each.status == Status::compile_error; };
    std::set<std::string> found;
    for (const Finding& finding : question.findings) {
        if (finding.effect == Effect::zero) found.insert("Broke the rule " + finding.rule);
    }
    if (std::ranges::all_of(question.criteria, uncompiled)) {
        found.insert("Does not compile");
        return found;
    }
    for (const CriterionResult& criterion : question.criteria) {
        if (criterion.status == Status::passed || !criterion.unmet_need.empty()) continue;
        found.insert(fmt::format("Missed “{}” ({})", criterion.title.empty() ? criterion.id : criterion.title,
                                 phrase_for(criterion.status)));
    }
    return found;
}

std::vector<Placing> ranked(std::vector<Placing> entries) {
    std::ranges::sort(entries, {},
                      [](const Placing& each) { return std::tie(each.language, each.size, each.id); });
    int place = 0;
    const Placing* above = nullptr;
    for (Placing& entry : entries) {
        const bool same_language = above != nullptr && above->language == entry.language;
        place = same_language ? place + 1 : 1;
        entry.rank = same_language && above->size == entry.size ? above->rank : place;
        above = &entry;
    }
    return entries;
}

}  // namespace

void Tally::add(const Record& record, StudentScore score) {
    for (std::size_t part = 0; part < layout_.parts.size(); ++part) {
        const PartLayout& asked = layout_.parts[part];
        const auto hand_in = record.parts.find(asked.id);
        if (hand_in == record.parts.end() || !has_usable_result(hand_in->second, asked)) continue;
        const Result& result = hand_in->second.marked.result;
        ++marked_[part];
        for (std::size_t place = 0; place < asked.questions.size(); ++place) {
            const QuestionResult& question = result.parts.front().questions[place];
            add_tests(part, place, question);
            add_mistakes(record.id, question);
            if (asked.questions[place].leaderboard && result.entry &&
                score.parts[part].questions[place] == question.out_of) {
                entries_.push_back({result.entry->language, 0, result.entry->size, score.id, score.name});
            }
        }
    }
    rows_.push_back(std::move(score));
}

void Tally::add_tests(std::size_t part, std::size_t place, const QuestionResult& question) {
    for (std::size_t index = 0; index < question.criteria.size(); ++index) {
        for (const TestResult& test : question.criteria[index].tests) {
            TestRate& rate = tests_[{part, place, index, test.hidden, test.name}];
            if (rate.name.empty()) rate = {question.id, question.criteria[index].id, test.name, test.hidden};
            rate.passed += test.status == Status::passed ? 1 : 0;
        }
    }
}

void Tally::add_mistakes(const std::string& id, const QuestionResult& question) {
    for (const std::string& what : mistakes_in(question)) {
        Makers& makers = mistakes_[{question.id, what}];
        ++makers.count;
        makers.first_ids.insert(id);
        if (makers.first_ids.size() > most_examples)
            makers.first_ids.erase(std::prev(makers.first_ids.end()));
    }
}

ClassSummary Tally::finish() && {
    ClassSummary summary{
        .layout = std::move(layout_), .rows = std::move(rows_), .leaderboard = ranked(std::move(entries_))};
    std::ranges::sort(summary.rows, {}, &StudentScore::id);
    for (auto& [key, rate] : tests_) {
        rate.out_of = marked_[std::get<0>(key)];
        summary.tests.push_back(std::move(rate));
    }
    for (const auto& [key, makers] : mistakes_) {
        summary.mistakes.push_back(
            {key.first, key.second, makers.count, {makers.first_ids.begin(), makers.first_ids.end()}});
    }
    std::ranges::sort(summary.mistakes, [](const Mistake& a, const Mistake& b) {
        return std::tie(b.count, a.question, a.what) < std::tie(a.count, b.question, b.what);
    });
    return summary;
}

}  // namespace grader
