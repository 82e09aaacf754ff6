#include "kinds/calls/question_code.h"

#include <algorithm>
#include <cctype>

#include "compile/salvage/blanking.h"
#include "kinds/work.h"

namespace grader {

QuestionCode::QuestionCode(const Assignment& assignment, const Salvaged& salvaged)
    : assignment_(assignment), salvaged_(salvaged) {
    const auto is_here = [&](const Question* question) {
        return question->is_about_a_function() && salvaged.texts.contains(question->file);
    };
    if (salvaged.beyond_salvage ||
        (salvaged.damage.empty() && std::ranges::count_if(assignment_.questions(), is_here) < 2))
        return;
    for (const auto& [id, question] : salvaged.report.analysis.value().questions)
        reach_[id] = question.definitions;
    reach_.erase("");  // It stands for all the questions together.
}

bool QuestionCode::reaches(const std::string& question, const Span& span) const {
    const auto found = reach_.find(question);
    return found == reach_.end() || std::ranges::any_of(found->second, [&](const Location& name) {
               return holds(salvaged_.texts, span, name);
           });
}

bool QuestionCode::answers_for(const Question& question, const Location& place) const {
    const Piece* piece = piece_at(salvaged_.texts, salvaged_.outline, place);
    if (piece == nullptr) return true;
    // A data member, or the declaration of a member, belongs to whoever uses its class.
    const auto outermost = std::ranges::find_if(
        salvaged_.outline, [&](const Piece& each) { return holds(salvaged_.texts, each.whole, place); });
    const Span& span = piece->body || outermost == salvaged_.outline.end() ? piece->whole : outermost->whole;
    return reaches(question.id, span) ||
           std::ranges::none_of(reach_, [&](const auto& other) { return reaches(other.first, span); });
}

std::optional<CompileError> QuestionCode::error_in(const Question& question) const {
    for (const Damage& damage : salvaged_.damage) {
        const bool is_reached = reaches(question.id, damage.span) ||
                                std::ranges::any_of(reach_.at(question.id), [&](const Location& name) {
                                    const Piece* piece = piece_at(salvaged_.texts, salvaged_.outline, name);
                                    return piece != nullptr && piece->body == damage.span;
                                });
        if (is_reached || damage.name == question.plain_name()) return damage.error;
    }
    return std::nullopt;
}

bool QuestionCode::is_unwritten(const Question& question) const {
    const auto found = reach_.find(question.id);
    if (found == reach_.end() || found->second.empty()) return false;
    return std::ranges::all_of(found->second, [&](const Location& name) {
        const Piece* piece = piece_at(salvaged_.texts, salvaged_.outline, name);
        if (piece == nullptr) return false;
        const auto& [file, begin, end] = piece->whole;
        return starter_has_code(assignment_, file, salvaged_.texts.at(file).substr(begin, end - begin));
    });
}

}  // namespace grader
