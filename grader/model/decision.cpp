#include "model/decision.h"

#include <fmt/format.h>

#include "support/text.h"

namespace grader {
namespace {

std::string adjustment_in_words(const Decision& decision) {
    const std::string subject = decision.subject.empty() ? "all the work" : decision.subject;
    if (decision.is_note()) return "a note on " + subject;
    if (decision.subject == roster_subject) return "accepted though not on the roster";
    if (!decision.marks && decision.at_desk && subject.find('.') != std::string::npos)
        return fmt::format("{} judged, with {} taken off", subject,
                           decision.value.empty() ? "nothing" : listed(decision.rubric_items()));
    if (!decision.marks) return subject + " reviewed";
    return fmt::format("{} given {}{}", subject, decision.marks->text(),
                       decision.out_of ? " of " + decision.out_of->text() : "");
}

}  // namespace

bool Decision::is_note() const {
    return kind == DecisionKind::adjustment && lower_case(reason).starts_with("todo");
}

bool Decision::is_untied() const {
    return kind == DecisionKind::adjustment && !withdrawn && !is_note() && (work.empty() || !seen);
}

bool Decision::supersedes(const Decision& earlier) const {
    return earlier.matter() == matter() && contains(replaces, earlier.stamp.at);
}

std::vector<std::string> Decision::rubric_items() const { return lines_of(replaced(value, " ", "\n")); }

std::string in_words(const Decision& decision) {
    const auto time_in_words = [&](const char* what) {
        return fmt::format("{} for part {} ({})", what, decision.subject, decision.value);
    };
    switch (decision.kind) {
        case DecisionKind::extension:
            return time_in_words("an extension");
        case DecisionKind::platform_extension:
            return time_in_words("the platform's extension");
        case DecisionKind::due_date:
            return time_in_words("the platform's due date");
        case DecisionKind::new_id:
            return fmt::format("the id {} became {}", decision.id, decision.value);
        case DecisionKind::comment:
        case DecisionKind::staff_comment: {
            const Location line = decision.where.value_or(Location());
            return fmt::format("a {} on {}:{} ({})",
                               decision.kind == DecisionKind::comment ? "comment" : "note for staff",
                               line.file, line.line, decision.reason);
        }
        case DecisionKind::rubric_item:
            if (decision.reason.empty()) return fmt::format("the rubric's item {} removed", decision.subject);
            return fmt::format("the rubric's item {} made {} ({})", decision.subject,
                               decision.marks.value_or(Marks()).text(), decision.reason);
        case DecisionKind::adjustment:
            break;
    }
    return adjustment_in_words(decision) + (decision.reason.empty() ? "" : " (" + decision.reason + ")");
}

}  // namespace grader
