#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "course/term.h"

namespace grader {

struct Commit {
    std::string id;
    std::vector<std::string> parents;
    Instant authored;
    Instant committed;
    std::string branch;             ///< A branch or tag that leads to it.
    bool is_recorded = false;       ///< The platform has a record of its push.
    std::optional<Instant> pushed;  ///< The first recorded push that held it.
    Instant not_before;             ///< The last recorded push that lacked it, of those that it builds on.

    /// The platform's time if there is one, and otherwise its own.
    Instant time() const { return pushed.value_or(std::max(committed, not_before)); }
    /// The same, but that a commit which was rebased may have been there when it was written.
    Instant earliest_time() const {
        return pushed.value_or(std::max(std::min(authored, committed), not_before));
    }
    std::string short_id() const { return id.substr(0, 7); }
};

using Commits = std::vector<const Commit*>;
using IsInTime = std::function<bool(Instant)>;

/// The commits of one repository, and when each arrived. Every list here has children before their parents.
class History {
public:
    /// `head` is empty if no commit is checked out. `pushes` are the platform's times, by commit.
    History(std::vector<Commit> commits, std::string head, const std::map<std::string, Instant>& pushes);

    /// Null if there is none.
    const Commit* find(const std::string& id) const;
    const Commit* head() const { return find(head_); }
    bool has_pushes() const { return has_pushes_; }

    /// Those of every branch.
    const std::vector<Commit>& all() const { return commits_; }
    /// The checked-out commit and its first parents.
    Commits main_line() const;
    /// The commit and all that it builds on. None for null.
    Commits ancestry(const Commit* commit) const;
    /// Where the checked-out branch stood when time ran out. Null if it had nothing yet.
    const Commit* last_in_time(const IsInTime& is_in_time) const;
    /// Those of the checked-out branch that `marked` lacks.
    Commits after(const Commit* marked) const;
    /// The ends of the lines of work that `marked` lacks, and that may have been there in time: other
    /// branches, commits that were rebased later, and those of which the platform has no record.
    Commits rivals_of(const Commit* marked, const IsInTime& is_in_time) const;

private:
    std::vector<Commit> commits_;
    std::map<std::string, std::size_t> index_;
    std::string head_;
    bool has_pushes_ = false;
};

}  // namespace grader
