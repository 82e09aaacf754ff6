#include "cohort/checkout.h"

#include <algorithm>

#include "cohort/import/repositories/classroom50.h"
#include "intake/intake.h"
#include "support/text.h"

namespace grader {

Checkout::Checkout(const Item& folder, const Assignment& assignment)
    : assignment_(assignment),
      repository_(folder),
      history_(read_history(folder)),
      files_(read_work([&] { return files_as_they_lie(folder); }, assignment)) {}

History Checkout::read_history(const Item& folder) {
    std::vector<Commit> commits = repository_.commits();
    std::map<std::string, Instant> pushes;
    for (const auto& [start, time] : classroom50_pushes(folder, repository_.refs())) {
        const auto commit =
            std::ranges::find_if(commits, [&](const Commit& each) { return each.id.starts_with(start); });
        if (commit == commits.end()) {
            missing_pushes_[printable_line(start.substr(0, 7))] = time;
        } else {
            pushes[commit->id] = std::max(pushes[commit->id], time);
        }
    }
    const auto head = repository_.refs().find("HEAD");
    return {std::move(commits), head == repository_.refs().end() ? "" : head->second, pushes};
}

std::vector<Entry> Checkout::files_as_they_lie(const Item& folder) const {
    std::vector<Entry> entries = folder.entries("");
    if (history_.head() == nullptr) return entries;
    for (const Entry& submodule : repository_.submodules_of(*history_.head()))
        add_submodule(submodule.path, entries);
    return entries;
}

const PartWork& Checkout::committed_work(const Commit& commit) {
    if (!committed_.contains(&commit)) {
        const std::vector<Entry> files = repository_.files_of(commit);
        committed_[&commit] = read_work([&] { return files; }, assignment_);
    }
    return committed_.at(&commit);
}

const PartWork& Checkout::work_at(const Commit* commit) {
    return commit == history_.head() ? files_ : committed_work(*commit);
}

}  // namespace grader
