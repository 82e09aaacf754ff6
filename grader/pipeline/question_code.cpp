#include "pipeline/question_code.h"

#include <algorithm>
#include <cctype>

#include "compile/salvage/blanking.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// Its tokens, each between line feeds, without comments or spacing.
std::string bare_code(std::string_view text) {
    std::string code = "\n";
    while (!text.empty()) {
        const RoughToken token = first_token(text);
        if (token.kind != RoughToken::Kind::comment && std::isspace(static_cast<unsigned char>(text[0])) == 0)
            code.append(text.substr(0, token.size)) += '\n';
        text.remove_prefix(token.size);
    }
    return code;
}

std::string starters_code(const Assignment& assignment, const std::string& file) {
    const fs::path starter = assignment.starter_folder() / file;
    return bare_code(fs::is_regular_file(starter) ? with_line_feeds(read_input(starter)) : "");
}

}  // namespace

bool is_starters_code(const Assignment& assignment, const Texts& texts) {
    return std::ranges::all_of(texts, [&](const auto& file) {
        return contains(assignment.given, file.first) ||
               bare_code(with_line_feeds(file.second)) == starters_code(assignment, file.first);
    });
}

QuestionCode::QuestionCode(const Assignment& assignment, const Salvaged& salvaged)
    : assignment_(assignment), salvaged_(salvaged) {
    const auto is_here = [&](const Question* question) {
        return question->kind == QuestionKind::function && salvaged.texts.contains(question->file);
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
        return starters_code(assignment_, file)
                   .find(bare_code(salvaged_.texts.at(file).substr(begin, end - begin))) != std::string::npos;
    });
}

}  // namespace grader
