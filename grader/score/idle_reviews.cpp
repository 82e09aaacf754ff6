#include "score/idle_reviews.h"

#include <algorithm>

namespace grader {
namespace {

bool may_only_cost(const Note& note) { return note.kind == "meddling"; }

bool has_nothing_to_lose(const QuestionResult* question) {
    return question->marks == Marks() && question->markers_share == Marks();
}

void turn_to_notes(std::vector<Finding>& findings) {
    for (Finding& finding : findings) {
        if (finding.effect == Effect::review) finding.effect = Effect::note;
    }
}

}  // namespace

void drop_idle_reviews(Result& result) {
    const auto may_give_marks = [](const Note& note) { return note.review && !may_only_cost(note); };
    if (std::ranges::any_of(result.notes, may_give_marks)) return;
    for (PartResult& part : result.parts) {
        for (QuestionResult& question : part.questions) {
            if (has_nothing_to_lose(&question)) turn_to_notes(question.findings);
        }
    }
    if (!std::ranges::all_of(result.questions(), has_nothing_to_lose)) return;
    turn_to_notes(result.findings);
    for (Note& note : result.notes) note.review = false;
}

}  // namespace grader
