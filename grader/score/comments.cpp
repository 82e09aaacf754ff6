#include "score/comments.h"

#include <cstdlib>

#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// The nearest line that reads as the old one did, or 0.
int line_like(const Location& old, const std::string& text) {
    int nearest = 0;
    int number = 0;
    for (const std::string& line : lines_of(text)) {
        ++number;
        if (trimmed(line) == trimmed(old.source_line) &&
            (nearest == 0 || std::abs(number - old.line) < std::abs(nearest - old.line)))
            nearest = number;
    }
    return nearest;
}

}  // namespace

std::string text_of_file(const Record& record, const std::string& part, const std::string& file) {
    const HandIn* hand_in = record.hand_in_for(part);
    return hand_in != nullptr && hand_in->marked.sources.contains(file) ? hand_in->marked.sources.at(file)
                                                                        : "";
}

std::string digest_of_file(const std::string& text) { return Hash().add(text).hex().substr(0, 16); }

std::vector<LineComment> comments_on(const Record& record, const std::vector<Decision>& decisions) {
    std::vector<LineComment> comments;
    for (const Decision& each : decisions) {
        if (!each.is_comment() || !each.where) continue;
        const std::string text = text_of_file(record, each.value, each.where->file);
        LineComment comment{.id = each.subject,
                            .part = each.value,
                            .where = *each.where,
                            .text = each.reason,
                            .by = each.author(),
                            .for_staff = each.kind == DecisionKind::staff_comment,
                            .is_stale = digest_of_file(text) != each.work};
        if (comment.is_stale) comment.where.line = line_like(comment.where, text);
        comments.push_back(std::move(comment));
    }
    return comments;
}

}  // namespace grader
