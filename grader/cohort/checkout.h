#pragma once

#include "cohort/import/part_work.h"
#include "cohort/import/repositories/repository.h"

namespace grader {

/// A student's clone: its history, and the work in each of its commits. Throws Unreadable.
class Checkout {
public:
    Checkout(const Item& folder, const Assignment& assignment);

    const Repository& repository() const { return repository_; }
    const History& history() const { return history_; }
    /// The platform's times for commits that the repository lacks.
    const std::map<std::string, Instant>& missing_pushes() const { return missing_pushes_; }

    /// The files as they lie, with their submodules and any repair that staff have made.
    const PartWork& files() const { return files_; }
    const PartWork& committed_work(const Commit& commit);
    /// The same, but for the commit that is checked out it is the files as they lie.
    const PartWork& work_at(const Commit* commit);

private:
    History read_history(const Item& folder);
    std::vector<Entry> files_as_they_lie(const Item& folder) const;

    const Assignment& assignment_;
    Repository repository_;
    std::map<std::string, Instant> missing_pushes_;
    History history_;
    PartWork files_;
    std::map<const Commit*, PartWork> committed_;
};

}  // namespace grader
