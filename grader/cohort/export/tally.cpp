#include "cohort/export/tally.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "model/names.h"
#include "score/student_score.h"

namespace grader {
namespace {

/// Why a student lost some of a criterion's marks: nothing if they did not, and several for a rubric.
std::vector<std::string> causes_of_loss(const CriterionLayout& criterion, const Judgement* judgement,
                                        const QuestionResult& question) {
    if (judgement != nullptr && judgement->marks == criterion.out_of) return {};
    if (criterion.by_marker && judgement != nullptr) {
        std::vector<std::string> causes;
        for (const RubricItem& item : judgement->items) causes.push_back(item.text);
        return causes.empty() ? std::vector<std::string>{"a marker's judgement"} : causes;
    }
    const auto result = std::ranges::find(question.criteria, criterion.id, &CriterionResult::id);
    if (result == question.criteria.end() || (result->status == Status::passed && judgement == nullptr))
        return {};
    if (result->status == Status::passed) return {"a marker's judgement"};
    return {result->unmet_need.empty() ? std::string(phrase_for(result->status))
                                       : "needs " + result->unmet_need};
}

/// A contest's entry passes whatever a marker thinks of its style.
bool has_all_tested_marks(const StudentScore& score, const QuestionLayout& asked,
                          const std::optional<Marks>& marks) {
    const Marks by_marker = sum_of(asked.criteria, [&](const CriterionLayout& each) {
        const auto judged = score.judgements.find(asked.subject_of(each));
        return each.by_marker && judged != score.judgements.end() ? judged->second.marks : Marks();
    });
    return marks && *marks - by_marker >= asked.out_of - asked.markers_share();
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
            add_tests(record.id, part, place, question);
            add_mistakes(score, asked.questions[place], question);
            if (asked.questions[place].leaderboard && result.entry &&
                has_all_tested_marks(score, asked.questions[place], score.parts[part].questions[place])) {
                entries_.push_back({result.entry->language, 0, result.entry->size, score.id, score.name});
            }
        }
    }
    rows_.push_back(std::move(score));
}

void Tally::add_tests(const std::string& id, std::size_t part, std::size_t place,
                      const QuestionResult& question) {
    for (std::size_t index = 0; index < question.criteria.size(); ++index) {
        for (const TestResult& test : question.criteria[index].tests) {
            const TestKey key{part, place, index, test.hidden, test.name};
            TestRate& rate = tests_[key];
            if (rate.name.empty()) rate = {question.id, question.criteria[index].id, test.name, test.hidden};
            rate.passed += test.status == Status::passed ? 1 : 0;
            if (test.status == Status::passed) continue;
            // One whose code ran and failed is a better example than one whose code never ran.
            const std::pair example(!test.failure.has_value(), id);
            auto& best = examples_.try_emplace(key, example).first->second;
            best = std::min(best, example);
            rate.example = best.second;
        }
    }
}

void Tally::add_mistakes(const StudentScore& score, const QuestionLayout& asked,
                         const QuestionResult& question) {
    const auto add = [&](const std::string& key, const std::string& what, const auto& causes) {
        if (causes.empty()) return;
        Mistake& mistake = mistakes_.try_emplace({asked.id, key}, Mistake{asked.id, what}).first->second;
        ++mistake.count;
        for (const std::string& cause : causes) mistake.ids_by_cause[cause].push_back(score.id);
    };
    std::set<std::string> rules;
    for (const Finding& finding : question.findings) {
        if (finding.effect == Effect::zero) rules.insert(finding.rule);
    }
    add("", "Broke a rule", rules);
    for (const CriterionLayout& criterion : asked.criteria) {
        const auto judged = score.judgements.find(asked.subject_of(criterion));
        add(criterion.id, fmt::format("Lost “{}”", criterion.title.empty() ? criterion.id : criterion.title),
            causes_of_loss(criterion, judged == score.judgements.end() ? nullptr : &judged->second,
                           question));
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
    for (auto& [key, mistake] : mistakes_) {
        for (auto& cause : mistake.ids_by_cause) std::ranges::sort(cause.second);
        summary.mistakes.push_back(std::move(mistake));
    }
    std::ranges::stable_sort(summary.mistakes, [](const Mistake& a, const Mistake& b) {
        return std::tie(b.count, a.question, a.what) < std::tie(a.count, b.question, b.what);
    });
    return summary;
}

}  // namespace grader
