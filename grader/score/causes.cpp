#include "score/causes.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"
#include "score/student_score.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

Diagnosis explained(const Explanation& mistake) {
    return {.key = "explained " + mistake.id, .title = mistake.problem, .where = mistake.where};
}

Diagnosis titled(const std::string& title, const Location& where = {}) {
    return {.key = title, .title = title, .where = where};
}

/// Whether only the answers can tell it from another student's.
bool is_plain_wrong_answer(const CriterionResult& criterion) {
    const TestResult* test = criterion.smallest_failure();
    return test != nullptr && test->status == Status::wrong_answer && !test->failure->explanation &&
           test->failure->hint.empty() && test->failure->pattern.sentence.empty();
}

/// All such criteria of a question are taken together, since one fault often costs several.
Diagnosis same_wrong_answers(const QuestionResult& question) {
    Hash answers;
    std::set<std::string> failed;
    for (const CriterionResult& criterion : question.criteria) {
        for (const TestResult& test : criterion.tests) {
            if (!test.failure || !is_plain_wrong_answer(criterion)) continue;
            answers.add(test.name).add(test.failure->got).add(test.failure->detail);
            failed.insert(test.name);
        }
    }
    return {.key = fmt::format("answers {} {}", question.id, answers.hex().substr(0, 16)),
            .title = "the same wrong answers to " + a_few_of({failed.begin(), failed.end()}, 3)};
}

Diagnosis diagnosis_of_failure(const Failure& failure, Status status, const QuestionResult& question) {
    if (failure.explanation) return explained(*failure.explanation);
    if (!question.known_wrong.empty()) return titled(question.known_wrong);
    if (!failure.hint.empty()) return titled(failure.hint);
    if (failure.pattern.is_only_form)
        return titled("the answer is there, but is not printed in the form that is asked for");
    if (!failure.pattern.sentence.empty()) return titled(failure.pattern.sentence);
    if (status == Status::wrong_answer) return same_wrong_answers(question);
    const std::string what = status == Status::crashed ? failure.got : std::string(phrase_for(status));
    return titled(fmt::format("{}: {}", question.id, what), failure.where.value_or(Location()));
}

Diagnosis own_diagnosis(const CriterionResult& criterion, const QuestionResult& question) {
    if (criterion.status == Status::not_attempted) return titled(std::string(unattempted_key));
    if (const CompileError* error = criterion.deciding_error())
        return error->explanation ? explained(*error->explanation)
                                  : titled("does not compile: " + error->message, error->where);
    if (!criterion.findings.empty())
        return titled("clang-tidy finds " + criterion.findings.front().rule,
                      criterion.findings.front().where);
    const TestResult* test = criterion.smallest_failure();
    if (test == nullptr) return titled(fmt::format("{}: {}", question.id, phrase_for(criterion.status)));
    Diagnosis found = diagnosis_of_failure(*test->failure, test->status, question);
    if (found.where.line == 0 && !test->failure->seen.empty())
        found.where = test->failure->seen.front().where;
    return found;
}

/// The criterion whose fault costs this one too. Empty if it has its own.
std::string source_of(const CriterionResult& criterion, const QuestionResult& question) {
    if (!criterion.unmet_need.empty()) return question.id + "." + criterion.unmet_need;
    return criterion.repeats ? criterion.repeats->question + "." + criterion.repeats->criterion : "";
}

void diagnose(const QuestionResult& question, Diagnoses& found, std::map<std::string, std::string>& sources) {
    const auto broken = std::ranges::find(question.findings, Effect::zero, &Finding::effect);
    if (broken != question.findings.end()) {
        found[question.id] = titled("breaks the rule " + broken->rule, broken->where);
        found[question.id].subject = question.id;
    }
    for (const CriterionResult& criterion : question.criteria) {
        if (criterion.marks == criterion.out_of) continue;
        const std::string subject = question.id + "." + criterion.id;
        Diagnosis& own = found[subject] = own_diagnosis(criterion, question);
        own.subject = subject;
        if (own.where.line == 0) own.where = {question.file, question.line};
        sources[subject] = source_of(criterion, question);
    }
}

/// Shares out what one question has lost.
class QuestionLosses {
public:
    QuestionLosses(const QuestionLayout& asked, const QuestionResult& result, const StudentScore& score,
                   const Diagnoses& diagnoses)
        : asked_(asked), result_(result), score_(score), diagnoses_(diagnoses) {}

    std::vector<Loss> share(Marks lost) && {
        left_ = lost;
        const Decision* whole = score_.decision_on(asked_.id);
        const bool criteria_count = !diagnoses_.contains(asked_.id) && (whole == nullptr || !whole->marks);
        for (const CriterionLayout& criterion : asked_.criteria) {
            const std::string subject = asked_.subject_of(criterion);
            const auto judged = score_.judgements.find(subject);
            if (!criterion.by_marker) {
                const Marks has =
                    judged != score_.judgements.end() ? judged->second.marks : result_.marks_of(criterion.id);
                if (diagnoses_.contains(subject)) take(diagnoses_.at(subject), criterion.out_of - has);
            } else if (result_.status == Status::not_attempted) {
                take(titled(std::string(unattempted_key)), criterion.out_of);
            } else if (criteria_count && judged == score_.judgements.end()) {
                left_ = left_ - criterion.out_of;
            } else if (criteria_count) {
                take_items(judged->second, criterion);
            }
        }
        take(diagnoses_.contains(asked_.id) ? diagnoses_.at(asked_.id) : titled("a marker's judgement"),
             left_);
        return std::move(losses_);
    }

private:
    void take_items(const Judgement& judgement, const CriterionLayout& criterion) {
        Marks lost = criterion.out_of - judgement.marks;
        for (const RubricItem& item : judgement.items) {
            const Marks cost = std::min(lost, Marks() - item.marks);
            take(titled(item.text, {result_.file, result_.line}), cost);
            lost = lost - cost;
        }
    }

    void take(const Diagnosis& cause, Marks marks) {
        marks = std::min(marks, left_);
        if (marks <= Marks()) return;
        left_ = left_ - marks;
        const auto same =
            std::ranges::find(losses_, cause.key, [](const Loss& each) { return each.cause.key; });
        if (same == losses_.end()) {
            losses_.push_back({cause, asked_.id, marks});
        } else {
            same->marks += marks;
        }
    }

    const QuestionLayout& asked_;
    const QuestionResult& result_;
    const StudentScore& score_;
    const Diagnoses& diagnoses_;
    Marks left_;
    std::vector<Loss> losses_;
};

/// Null if the part has no marks from the tests.
const PartResult* result_for(const PartLayout& part, const Record& record) {
    const HandIn* hand_in = record.hand_in_for(part.id);
    return hand_in != nullptr && has_usable_result(*hand_in, part) ? &hand_in->marked.result.parts.front()
                                                                   : nullptr;
}

}  // namespace

Diagnoses diagnoses_of(const Record& record, const GradebookLayout& layout) {
    Diagnoses found;
    std::map<std::string, std::string> sources;
    for (const PartLayout& part : layout.parts) {
        const PartResult* result = result_for(part, record);
        if (result == nullptr) continue;
        for (const QuestionResult& question : result->questions) diagnose(question, found, sources);
    }
    const Diagnoses own = found;
    for (const auto& [subject, first_source] : sources) {
        std::set<std::string> passed = {subject};
        for (std::string source = first_source; own.contains(source) && passed.insert(source).second;
             source = sources.at(source))
            found[subject] = own.at(source);
    }
    return found;
}

std::vector<Loss> losses_of(const StudentScore& score, const Diagnoses& diagnoses,
                            const GradebookLayout& layout, const Record& record) {
    std::vector<Loss> losses;
    for (std::size_t part = 0; part < layout.parts.size(); ++part) {
        const PartResult* result = result_for(layout.parts[part], record);
        for (std::size_t place = 0; result != nullptr && place < result->questions.size(); ++place) {
            const QuestionLayout& asked = layout.parts[part].questions[place];
            const std::optional<Marks>& marks = score.parts[part].questions[place];
            if (!marks) continue;
            std::ranges::move(QuestionLosses(asked, result->questions[place], score, diagnoses)
                                  .share(asked.out_of - *marks),
                              std::back_inserter(losses));
        }
    }
    return losses;
}

}  // namespace grader
