#include "desk/queue.h"

#include <algorithm>
#include <array>

#include "desk/same_code.h"
#include "model/names.h"
#include "support/hash.h"

namespace grader {
namespace {

bool is_about_code(const Review& review) {
    return review.kind == ReviewKind::rule || review.kind == ReviewKind::doubt ||
           review.kind == ReviewKind::criterion;
}

/// Of the code under review, what was found in it, and how it did. A marker's criterion may be about its
/// looks.
std::string digest_of_item(const QueueItem& item, const MarkedWork& work) {
    Hash hash;
    std::vector<Location> places;
    std::set<std::string> findings;
    std::set<std::string> questions;
    for (const Review& review : item.reviews) {
        if (!is_about_code(review)) continue;
        places.push_back(review.where);
        findings.insert(review.message.substr(review.where.line > 0 ? review.message.find(' ') + 1 : 0));
        questions.insert(review.questions.begin(), review.questions.end());
    }
    bool is_one_function = true;
    for (const QuestionResult* question : work.result.questions()) {
        if (question->id != question_in(item.subject) && !questions.contains(question->id)) continue;
        places.push_back({question->file, question->line});
        is_one_function = is_one_function && question->line > 0 && !question->shares_process;
        hash.add(question->marks.text());
        for (const CriterionResult& criterion : question->criteria) hash.add(name_of(criterion.status));
    }
    for (const std::string& finding : findings) hash.add(finding);
    const bool with_layout = item.subject != question_in(item.subject);
    return hash.add(item.subject)
        .add(digest_of_code(work.sources, is_one_function ? places : std::vector<Location>(), with_layout))
        .hex()
        .substr(0, 16);
}

void find_likeness(QueueItem& item, const LiveStudent& student) {
    std::string digest = student.key;
    if (std::ranges::any_of(item.reviews, is_about_code)) {
        std::string& known = student.code_digests[item.subject];
        if (known.empty()) known = digest_of_item(item, student.record.parts.at(item.part).marked);
        digest = known;
        if (std::ranges::all_of(item.reviews, is_about_code)) item.alike = digest;
    }
    item.lot = std::stoi(digest.substr(0, 7), nullptr, 16);
}

}  // namespace

std::string_view name_of(ReviewKind kind) {
    constexpr std::array<std::string_view, 7> names = {"rule",   "doubt", "hand-in", "criterion",
                                                       "lapsed", "clash", "note"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string cause_key(const Loss& loss) { return Hash().add(loss.cause.key).hex().substr(0, 16); }

std::vector<QueueItem> items_of(const LiveStudent& student, const GradebookLayout& layout) {
    const StudentScore& score = student.score;
    std::vector<QueueItem> items;
    const auto item_about = [&](const std::string& subject, const std::string& part) -> QueueItem& {
        const auto found = std::ranges::find(items, subject, &QueueItem::subject);
        return found != items.end() ? *found : items.emplace_back(QueueItem{subject, part});
    };
    for (const std::vector<Review>* reviews : {&score.reviews, &score.settled}) {
        for (const Review& review : *reviews) {
            QueueItem& item = item_about(review.subject, review.part);
            item.reviews.push_back(review);
            item.kinds.emplace(name_of(review.kind));
            item.waits = item.waits || reviews == &score.reviews;
        }
    }
    for (const Decision& decision : score.decisions)
        item_about(decision.subject, layout.part_of(decision.subject));
    for (const LineComment& comment : score.comments) {
        if (!comment.is_stale) continue;
        items.push_back({.subject = std::string(comment_prefix) + comment.id,
                         .part = comment.part,
                         .reviews = {{.message = "the code has changed since this comment: " + comment.text,
                                      .kind = ReviewKind::lapsed,
                                      .where = comment.where}},
                         .kinds = {"comment"},
                         .waits = true});
    }
    for (QueueItem& item : items) find_likeness(item, student);
    return items;
}

}  // namespace grader
