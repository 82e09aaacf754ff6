#include "cohort/import/sheets/roster_index.h"

#include "support/text.h"

namespace grader {

RosterIndex::RosterIndex(const Roster& roster) {
    for (const auto& [id, enrolment] : roster) add(id, enrolment.email);
}

void RosterIndex::add(const std::string& id, const std::string& email) {
    ids_.insert(id);
    by_spelling_[lower_case(id)].insert(id);
    if (!email.empty()) by_spelling_[lower_case(email)].insert(id);
}

std::string RosterIndex::find(const std::string& id, const std::string& email) const {
    if (ids_.contains(id)) return id;
    std::string found;
    for (const std::string& spelling : {id, email}) {
        const auto students = by_spelling_.find(lower_case(spelling));
        if (students == by_spelling_.end()) continue;
        if (students->second.size() > 1 || (!found.empty() && found != *students->second.begin())) return {};
        found = *students->second.begin();
    }
    return found;
}

}  // namespace grader
