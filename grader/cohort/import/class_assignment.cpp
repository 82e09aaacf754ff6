#include "cohort/import/class_assignment.h"

#include <algorithm>

#include "intake/intake.h"
#include "support/text.h"

namespace grader {

const Assignment& assignment_of_class(const Download& download, const std::vector<Assignment>& assignments) {
    if (assignments.size() == 1) return assignments.front();
    constexpr int enough_votes = 15;
    std::map<std::string, int> votes;
    int voters = 0;
    for (auto upload = download.uploads.begin(); upload != download.uploads.end() && voters < enough_votes;
         ++upload) {
        try {
            const std::vector<std::string> held =
                assignments_held(upload->second.attempts.back().entries(), assignments);
            for (const std::string& id : held) ++votes[id];
            voters += held.empty() ? 0 : 1;
        } catch (const Unreadable&) {
            continue;  // It will be listed for review.
        }
    }
    const auto votes_for = [&](const Assignment& each) { return votes[each.id]; };
    const auto best = std::ranges::max_element(assignments, {}, votes_for);
    if (voters > 0 && std::ranges::count(assignments, votes_for(*best), votes_for) == 1) return *best;
    std::vector<std::string> choices;
    for (const Assignment& each : assignments)
        choices.push_back(fmt::format("{} ({})", each.id, joined(each.files(), ", ")));
    throw InputError(
        "cannot tell from the students' files which assignment this is; name it with --assignment: {}",
        listed(choices, "or"));
}

}  // namespace grader
