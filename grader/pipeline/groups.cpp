#include "pipeline/groups.h"

#include <algorithm>
#include <set>

#include "support/text.h"

namespace grader {

std::vector<Group> groups_of(const Assignment& assignment, const std::string& part) {
    std::set<std::string> wanted;
    for (const Part& each : assignment.parts) {
        if (!part.empty() && each.id != part) continue;
        for (const Question& question : each.questions) {
            wanted.insert(question.id);
            for (const std::string& id : assignment.foundations_of(question)) wanted.insert(id);
        }
    }
    std::vector<Group> groups;
    for (const Question* question : assignment.questions()) {
        if (!wanted.contains(question->id)) continue;
        const auto is_tied = [&](const Question* other) {
            return question->is_about_a_function() && other->is_about_a_function() &&
                   (other->file == question->file || contains(question->builds_on, other->id));
        };
        Group joint;
        std::erase_if(groups, [&](const Group& group) {
            const bool tied = std::ranges::any_of(group, is_tied);
            if (tied) joint.insert(joint.end(), group.begin(), group.end());
            return tied;
        });
        joint.push_back(question);
        groups.push_back(std::move(joint));
    }
    return groups;
}

Group group_with(const Question& question, const Assignment& assignment) {
    const std::vector<Group> groups = groups_of(assignment, "");
    return *std::ranges::find_if(
        groups, [&](const Group& group) { return contains(group, assignment.question(question.id)); });
}

}  // namespace grader
