#include "model/class_summary.h"

#include <algorithm>
#include <array>

namespace grader {

Marks QuestionLayout::markers_share() const {
    return sum_of(criteria,
                  [](const CriterionLayout& each) { return each.by_marker ? each.out_of : Marks(); });
}

Marks PartLayout::out_of() const { return sum_of(questions, &QuestionLayout::out_of); }

Marks GradebookLayout::out_of() const { return sum_of(parts, &PartLayout::out_of); }

bool GradebookLayout::has_leaderboard() const {
    return std::ranges::any_of(parts, [](const PartLayout& each) {
        return std::ranges::any_of(each.questions, &QuestionLayout::leaderboard);
    });
}

const QuestionLayout* GradebookLayout::question(std::string_view id) const {
    for (const PartLayout& each : parts) {
        const auto found = std::ranges::find(each.questions, id, &QuestionLayout::id);
        if (found != each.questions.end()) return &*found;
    }
    return nullptr;
}

const PartLayout* GradebookLayout::part(std::string_view id) const {
    const auto found = std::ranges::find(parts, id, &PartLayout::id);
    return found == parts.end() ? nullptr : &*found;
}

const CriterionLayout* GradebookLayout::criterion(const std::string& subject) const {
    const QuestionLayout* asked = question(question_in(subject));
    if (asked == nullptr || asked->id == subject) return nullptr;
    const auto found =
        std::ranges::find(asked->criteria, subject.substr(asked->id.size() + 1), &CriterionLayout::id);
    return found == asked->criteria.end() ? nullptr : &*found;
}

std::optional<Marks> GradebookLayout::worth_of(const std::string& subject) const {
    if (const QuestionLayout* asked = question(subject)) return asked->out_of;
    if (const CriterionLayout* asked = criterion(subject)) return asked->out_of;
    return std::nullopt;
}

std::string GradebookLayout::part_of(const std::string& subject) const {
    const std::string column = question_in(subject);
    for (const PartLayout& each : parts) {
        if (each.column() == column || std::ranges::count(each.questions, column, &QuestionLayout::id) > 0)
            return each.id;
    }
    return {};
}

std::string_view name_of(RowStatus status) {
    constexpr std::array<std::string_view, 4> names = {"marked", "needs_review", "not_submitted",
                                                       "grader_error"};
    return names.at(static_cast<std::size_t>(status));
}

std::optional<Marks> PartScore::total() const { return raw ? std::optional(*raw - penalty) : std::nullopt; }

const Decision* StudentScore::decision_on(const std::string& subject) const {
    const auto found = std::ranges::find(decisions, subject, &Decision::subject);
    return found == decisions.end() ? nullptr : &*found;
}

RowStatus StudentScore::status() const {
    if (std::ranges::any_of(parts, &PartScore::grader_failed)) return RowStatus::grader_error;
    if (!reviews.empty()) return RowStatus::needs_review;
    return raw() ? RowStatus::marked : RowStatus::not_submitted;
}

std::optional<Marks> StudentScore::raw() const {
    std::optional<Marks> sum;
    for (const PartScore& part : parts) {
        if (part.mark_unknown) return std::nullopt;
        if (part.raw) sum = sum.value_or(Marks()) + *part.raw;
    }
    return sum;
}

std::optional<Marks> StudentScore::penalty() const {
    Marks sum;
    for (const PartScore& part : parts) sum += part.penalty;
    return raw() ? std::optional(sum) : std::nullopt;
}

std::optional<Marks> StudentScore::total() const {
    const std::optional<Marks> before = raw();
    return before ? std::optional(*before - penalty().value_or(Marks())) : std::nullopt;
}

const StudentScore* ClassSummary::row(std::string_view id) const {
    const auto found = std::ranges::lower_bound(rows, id, std::less<>(), &StudentScore::id);
    return found != rows.end() && found->id == id ? &*found : nullptr;
}

std::string text_or_blank(const std::optional<Marks>& marks) { return marks ? marks->text() : ""; }

}  // namespace grader
