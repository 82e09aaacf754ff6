#include <fmt/format.h>

#include <algorithm>

#include "score/student_score.h"

namespace grader {
namespace {

/// The questions that a file answers; for any other file, all of the part's.
std::vector<std::string> questions_in_file(const PartResult& part, const std::string& file) {
    const bool any = std::ranges::count(part.questions, file, &QuestionResult::file) > 0;
    std::vector<std::string> ids;
    for (const QuestionResult& question : part.questions) {
        if (!any || question.file == file) ids.push_back(question.id);
    }
    return ids;
}

void add_finding_concerns(const std::vector<Finding>& findings, const PartResult& part,
                          const std::string& question, std::vector<Review>& concerns) {
    for (const Finding& finding : findings) {
        if (finding.effect != Effect::review) continue;
        concerns.push_back({.message = fmt::format("{}:{}: {} [{}]", finding.where.file, finding.where.line,
                                                   finding.message, finding.rule),
                            .kind = ReviewKind::rule,
                            .where = finding.where,
                            .questions = question.empty() ? questions_in_file(part, finding.where.file)
                                                          : std::vector{question},
                            .hidden = finding.hidden});
    }
}

}  // namespace

bool has_usable_result(const HandIn& hand_in, const PartLayout& part) {
    const auto same = [](const QuestionResult& result, const QuestionLayout& asked) {
        return result.id == asked.id && result.out_of + asked.markers_share() == asked.out_of;
    };
    return hand_in.is_marked() && !hand_in.superseded &&
           std::ranges::equal(hand_in.marked.result.parts.front().questions, part.questions, same);
}

std::vector<Review> concerns_about(const HandIn& hand_in, const PartLayout& part) {
    std::vector<Review> concerns;
    const std::string& unmarked = hand_in.arrival.unmarked_digest;
    if (!hand_in.arrival.doubt.empty())
        concerns.push_back({.message = hand_in.arrival.doubt, .digest = unmarked});
    if (hand_in.arrival.missing)
        concerns.push_back(
            {.message = "the work is not in the latest download, so its earlier result was kept"});
    if (!has_usable_result(hand_in, part)) {
        if (!hand_in.fault.empty()) {
            concerns.push_back({.message = "the grader failed: " + hand_in.fault});
        } else if (hand_in.is_marked()) {
            concerns.push_back(
                {.message = "its questions have changed since it was marked; mark its download again"});
        } else {
            concerns.push_back({.message = hand_in.marked.trouble, .digest = unmarked});
        }
        return concerns;
    }
    if (!hand_in.fault.empty())
        concerns.push_back({.message = "regrading failed, so the earlier marks were kept: " + hand_in.fault});
    const Result& result = hand_in.marked.result;
    const PartResult& marked = result.parts.front();
    for (const Note& note : result.notes) {
        if (note.review)
            concerns.push_back({.message = note.message,
                                .kind = ReviewKind::doubt,
                                .where = note.where.value_or(Location{.file = note.file}),
                                .questions = questions_in_file(marked, note.file),
                                .digest = note.unmarked_digest,
                                .hidden = note.hidden});
    }
    add_finding_concerns(result.findings, marked, "", concerns);
    for (const QuestionResult& question : marked.questions)
        add_finding_concerns(question.findings, marked, question.id, concerns);
    return concerns;
}

}  // namespace grader
