#include "pipeline/explaining.h"

#include <algorithm>

#include "compile/clue_search.h"

namespace grader {

Observations explained(Context& context, Observations seen, const Recipe& built, bool reads_uninitialised) {
    if (!reads_uninitialised && std::ranges::none_of(seen.questions, wants_clues)) return seen;
    const Assignment& assignment = context.assignment();
    const Clues clues = search_for_clues(context.new_workbench(), built);
    for (QuestionFacts& facts : seen.questions)
        explain_question(facts, assignment.foundations_of(*assignment.question(facts.id)), clues);
    return seen;
}

}  // namespace grader
