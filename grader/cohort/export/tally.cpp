#include "cohort/export/tally.h"

#include <algorithm>
#include <set>

#include "report/explanations.h"
#include "score/student_score.h"
#include "support/encoding/languages.h"
#include "support/text.h"

namespace grader {
namespace {

/// The words of a report on the fault, and whether they tell of a hidden test.
std::pair<std::string, bool> example_of(const Diagnosis& cause, const Record& record) {
    for (const auto& hand_in : record.parts) {
        for (const QuestionResult* question : hand_in.second.marked.result.questions()) {
            const auto broken = std::ranges::find(question->findings, Effect::zero, &Finding::effect);
            if (cause.subject == question->id && broken != question->findings.end())
                return {explain_finding(*broken, /*colour=*/false), broken->hidden};
            for (CriterionResult criterion : question->criteria) {
                if (cause.subject != question->id + "." + criterion.id) continue;
                criterion.hint.clear();
                const TestResult* test = criterion.smallest_failure();
                return {explain_criterion(criterion, /*colour=*/false), test != nullptr && test->hidden};
            }
        }
    }
    return {};
}

bool gives_away(const std::string& text, const StudentScore& score) {
    constexpr std::size_t shortest_name = 3;
    const std::vector<std::string> words = folded_words(text);
    return std::ranges::any_of(
        folded_words(score.name + " " + score.id.substr(0, score.id.find('@'))),
        [&](const std::string& each) { return each.size() >= shortest_name && contains(words, each); });
}

/// Copied code can still have its author's name in it.
bool names_anyone_in_full(const std::string& text, const std::vector<std::vector<std::string>>& names) {
    const std::vector<std::string> words = folded_words(text);
    return std::ranges::any_of(names, [&](const std::vector<std::string>& name) {
        return name.size() > 1 && !std::ranges::search(words, name).empty();
    });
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
        for (std::size_t place = 0; place < asked.questions.size(); ++place) {
            const QuestionResult& question = result.parts.front().questions[place];
            add_tests(record.id, question);
            if (asked.questions[place].leaderboard && result.entry &&
                has_all_tested_marks(score, asked.questions[place], score.parts[part].questions[place])) {
                entries_.push_back({result.entry->language, 0, result.entry->size, score.id, score.name});
            }
        }
    }
    for (const Loss& loss : losses_of(score, diagnoses_of(record, layout_), layout_, record))
        add_loss(loss, record, score);
    rows_.push_back(std::move(score));
}

void Tally::add_tests(const std::string& id, const QuestionResult& question) {
    std::set<TestKey> counted;
    for (const CriterionResult& criterion : question.criteria) {
        for (const TestResult& test : criterion.tests) {
            const TestKey key{question.id, test.hidden, test.name};
            if (!counted.insert(key).second) continue;
            TestRate& rate =
                tests_.try_emplace(key, TestRate{question.id, test.name, test.hidden}).first->second;
            const bool has_failed = test.status != Status::passed && test.failure;
            if (has_failed || test.status == Status::passed) ++rate.ran;
            if (!has_failed) continue;
            ++rate.failed;
            if (rate.example.empty() || id < rate.example) rate.example = id;
        }
    }
}

void Tally::add_loss(const Loss& loss, const Record& record, const StudentScore& score) {
    auto& [cause, best] = causes_[loss.cause.key];
    cause.is_unattempted = loss.cause.key == unattempted_key;
    cause.lost += loss.marks;
    cause.questions.insert(loss.question);
    if (!cause.students.emplace(score.id, loss.question).second) return;
    auto [example, is_hidden] = example_of(loss.cause, record);
    if (gives_away(example, score)) example.clear();
    const std::tuple rank(example.empty(), is_hidden, example.size(), score.id);
    if (best && *best < rank) return;
    best = rank;
    cause.title = loss.cause.title;
    cause.example = std::move(example);
    cause.is_example_hidden = is_hidden;
}

ClassSummary Tally::finish() && {
    ClassSummary summary{
        .layout = std::move(layout_), .rows = std::move(rows_), .leaderboard = ranked(std::move(entries_))};
    std::ranges::sort(summary.rows, {}, &StudentScore::id);
    for (auto& each : tests_) summary.tests.push_back(std::move(each.second));
    std::ranges::stable_sort(summary.tests, std::greater(), &TestRate::failed);
    std::vector<std::vector<std::string>> names;
    for (const StudentScore& row : summary.rows) names.push_back(folded_words(row.name));
    for (auto& each : causes_) {
        LossCause& cause = summary.causes.emplace_back(std::move(each.second.cause));
        if (names_anyone_in_full(cause.example, names)) cause.example.clear();
    }
    std::ranges::stable_sort(summary.causes, std::greater(), &LossCause::lost);
    return summary;
}

}  // namespace grader
