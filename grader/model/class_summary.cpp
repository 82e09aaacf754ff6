#include "model/class_summary.h"

#include <algorithm>
#include <array>

namespace grader {

Marks PartOutline::out_of() const {
    Marks sum;
    for (const QuestionOutline& each : questions) sum += each.out_of;
    return sum;
}

Marks Outline::out_of() const {
    Marks sum;
    for (const PartOutline& each : parts) sum += each.out_of();
    return sum;
}

bool Outline::has_leaderboard() const {
    return std::ranges::any_of(parts, [](const PartOutline& each) {
        return std::ranges::any_of(each.questions, &QuestionOutline::leaderboard);
    });
}

const QuestionOutline* Outline::question(std::string_view id) const {
    for (const PartOutline& each : parts) {
        const auto found = std::ranges::find(each.questions, id, &QuestionOutline::id);
        if (found != each.questions.end()) return &*found;
    }
    return nullptr;
}

const PartOutline* Outline::part(std::string_view id) const {
    const auto found = std::ranges::find(parts, id, &PartOutline::id);
    return found == parts.end() ? nullptr : &*found;
}

std::string_view name_of(RowStatus status) {
    constexpr std::array<std::string_view, 4> names = {"marked", "needs_review", "not_submitted",
                                                       "grader_error"};
    return names.at(static_cast<std::size_t>(status));
}

std::optional<Marks> PartStanding::total() const {
    return raw ? std::optional(*raw - penalty) : std::nullopt;
}

RowStatus Standing::status() const {
    if (std::ranges::any_of(parts, &PartStanding::grader_failed)) return RowStatus::grader_error;
    if (!reviews.empty()) return RowStatus::needs_review;
    return raw() ? RowStatus::marked : RowStatus::not_submitted;
}

std::optional<Marks> Standing::raw() const {
    std::optional<Marks> sum;
    for (const PartStanding& part : parts) {
        if (part.mark_unknown) return std::nullopt;
        if (part.raw) sum = sum.value_or(Marks()) + *part.raw;
    }
    return sum;
}

std::optional<Marks> Standing::penalty() const {
    Marks sum;
    for (const PartStanding& part : parts) sum += part.penalty;
    return raw() ? std::optional(sum) : std::nullopt;
}

std::optional<Marks> Standing::total() const {
    const std::optional<Marks> before = raw();
    return before ? std::optional(*before - penalty().value_or(Marks())) : std::nullopt;
}

const Standing* ClassSummary::row(std::string_view id) const {
    const auto found = std::ranges::lower_bound(rows, id, std::less<>(), &Standing::id);
    return found != rows.end() && found->id == id ? &*found : nullptr;
}

std::string text_or_blank(const std::optional<Marks>& marks) { return marks ? marks->text() : ""; }

}  // namespace grader
