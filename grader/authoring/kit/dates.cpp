#include "authoring/kit/dates.h"

#include <fmt/format.h>

namespace grader {

std::string dates_for_handout(const Term& term, const Assignment& assignment) {
    require_deadlines(term, assignment);
    std::string text;
    for (const Part& part : assignment.parts) {
        const Moment& deadline = term.deadlines.at(assignment.id).at(part.id);
        text += fmt::format("- **Part {} is due on {}.**\n", part.id, in_words(term, deadline));
    }
    if (term.late) text += fmt::format("- Late work: {}.\n", in_words(*term.late));
    return text;
}

}  // namespace grader
