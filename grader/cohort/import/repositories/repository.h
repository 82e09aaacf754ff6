#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "cohort/import/downloads/item.h"
#include "cohort/import/repositories/history.h"

namespace grader {

/// Reads a student's repository with git. Git is shown a new repository that has only their objects and refs,
/// and checks nothing out, so no hook, filter, alternate or setting of theirs takes effect. Everything here
/// throws Unreadable for a repository that is damaged or too large, and Fault if there is no git.
class Repository {
public:
    explicit Repository(const Item& checkout);

    /// By full name, the commit of each branch and tag, and of "HEAD".
    const std::map<std::string, std::string>& refs() const { return refs_; }
    bool is_shallow() const { return fs::exists(folder_.path() / "shallow"); }
    /// All that the refs lead to, with children before their parents.
    std::vector<Commit> commits() const;

    /// A commit's files, as a checkout would have them. Its submodules are not looked into.
    std::vector<Entry> files_of(const Commit& commit) const;
    std::vector<Entry> submodules_of(const Commit& commit) const;
    /// The paths in `commit` whose content was never in the history of `other`, which may be null.
    std::set<std::string> paths_new_in(const Commit& commit, const Commit* other) const;

private:
    struct TreeItem {
        Entry entry;
        std::string object;
    };

    std::vector<TreeItem> tree_of(const Commit& commit) const;
    /// What it prints, unless that goes to the descriptor `output`.
    std::string git(const std::vector<std::string>& arguments, std::string_view input = "",
                    int output = -1) const;

    ScratchFolder folder_;
    std::map<std::string, std::string> refs_;
};

}  // namespace grader
