#include "cohort/import/repositories/history.h"

#include <algorithm>
#include <ranges>

namespace grader {

History::History(std::vector<Commit> commits, std::string head, const std::map<std::string, Instant>& pushes)
    : commits_(std::move(commits)), head_(std::move(head)) {
    for (std::size_t index = 0; index < commits_.size(); ++index) index_[commits_[index].id] = index;
    for (Commit& commit : commits_) {
        std::erase_if(commit.parents, [&](const std::string& id) { return !index_.contains(id); });
        if (const auto push = pushes.find(commit.id); push != pushes.end()) {
            commit.is_recorded = true;
            commit.pushed = std::min(commit.pushed.value_or(Instant::max()), push->second);
            has_pushes_ = true;
        }
        for (const std::string& id : commit.parents) {
            Commit& parent = commits_[index_.at(id)];
            if (parent.branch.empty()) parent.branch = commit.branch;
            if (commit.pushed)
                parent.pushed = std::min(parent.pushed.value_or(Instant::max()), *commit.pushed);
        }
    }
    for (Commit& commit : std::views::reverse(commits_)) {
        for (const std::string& id : commit.parents)
            commit.not_before = std::max(commit.not_before, find(id)->pushed.value_or(find(id)->not_before));
    }
}

const Commit* History::find(const std::string& id) const {
    const auto found = index_.find(id);
    return found == index_.end() ? nullptr : &commits_[found->second];
}

Commits History::main_line() const {
    Commits line;
    for (const Commit* commit = head(); commit != nullptr;) {
        line.push_back(commit);
        commit = commit->parents.empty() ? nullptr : find(commit->parents.front());
    }
    return line;
}

Commits History::ancestry(const Commit* commit) const {
    if (commit == nullptr) return {};
    std::set<std::string> wanted = {commit->id};
    Commits found;
    for (const Commit& each : commits_) {
        if (!wanted.contains(each.id)) continue;
        wanted.insert(each.parents.begin(), each.parents.end());
        found.push_back(&each);
    }
    return found;
}

const Commit* History::last_in_time(const IsInTime& is_in_time) const {
    // A pull can put what was pushed on the second side of a merge.
    const Commits candidates = has_pushes_ ? ancestry(head()) : main_line();
    const auto last = std::ranges::find_if(candidates, [&](const Commit* commit) {
        return (commit->is_recorded || !has_pushes_) && is_in_time(commit->time());
    });
    return last == candidates.end() ? nullptr : *last;
}

Commits History::after(const Commit* marked) const {
    const Commits held = ancestry(marked);
    const std::set<const Commit*> lookup(held.begin(), held.end());
    Commits later = ancestry(head());
    std::erase_if(later, [&](const Commit* commit) { return lookup.contains(commit); });
    return later;
}

Commits History::rivals_of(const Commit* marked, const IsInTime& is_in_time) const {
    std::set<std::string> covered;
    if (marked != nullptr) covered.insert(marked->id);
    Commits rivals;
    for (const Commit& commit : commits_) {
        if (!covered.contains(commit.id)) {
            if (!is_in_time(commit.earliest_time())) continue;
            rivals.push_back(&commit);
        }
        covered.insert(commit.parents.begin(), commit.parents.end());
    }
    return rivals;
}

}  // namespace grader
