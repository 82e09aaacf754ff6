#include "score/rubric.h"

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

void change_rubric(std::vector<RubricItem>& rubric, const std::string& prefix,
                   const std::vector<Decision>& changes) {
    std::map<std::string, std::optional<Marks>> in_scheme;
    for (const RubricItem& item : rubric) in_scheme[item.id] = item.marks;
    std::map<std::string, std::vector<const Decision*>> applied;
    for (const Decision& change : changes) {
        if (change.kind != DecisionKind::rubric_item || !change.subject.starts_with(prefix)) continue;
        const std::string id = change.subject.substr(prefix.size());
        if (change.out_of != in_scheme[id]) continue;
        auto item = std::ranges::find(rubric, id, &RubricItem::id);
        if (item == rubric.end()) item = rubric.emplace(item);
        *item = {id, change.marks.value_or(Marks()), change.reason};
        std::vector<const Decision*>& rivals = applied[id];
        rivals.push_back(&change);
        if (std::ranges::count(rivals, change.wording(), &Decision::wording) < std::ssize(rivals))
            item->dispute = who_said_what(rivals);
    }
}

}  // namespace

GradebookLayout with_rubric_changes(GradebookLayout layout, const std::vector<Decision>& changes) {
    for (PartLayout& part : layout.parts) {
        for (QuestionLayout& question : part.questions) {
            for (CriterionLayout& criterion : question.criteria)
                change_rubric(criterion.rubric, question.subject_of(criterion) + ".", changes);
        }
    }
    return layout;
}

Judgement judgement_of(const CriterionLayout& criterion, const Decision& adjustment) {
    Judgement judgement;
    const std::vector<std::string> ids = adjustment.rubric_items();
    std::ranges::copy_if(criterion.rubric, std::back_inserter(judgement.items),
                         [&](const RubricItem& item) { return contains(ids, item.id); });
    judgement.marks = adjustment.marks.value_or(
        std::max(Marks(), criterion.out_of + sum_of(judgement.items, &RubricItem::marks)));
    return judgement;
}

std::string who_said_what(const std::vector<const Decision*>& decisions) {
    std::vector<std::string> views;
    for (const Decision* each : decisions)
        views.push_back((each->author().empty() ? "" : each->author() + ": ") + in_words(*each));
    return joined(views, "; ");
}

}  // namespace grader
