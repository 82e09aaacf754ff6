#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/decision.h"

namespace grader {

/// Every decision that was ever made about a class. It only grows: a later decision supersedes an earlier
/// one, and a student's decisions follow them from id to id. Those about the whole class have an empty id.
class DecisionLog {
public:
    /// Passes over those that it has already, so two copies of a log can be joined in any order.
    void add(const std::vector<Decision>& more);
    /// Gives `complete` each of a student's untied adjustments, to fill in its `work` or `seen`.
    void tie(const std::string& id, const std::function<void(Decision&)>& complete);
    /// Before schema 3, a decision from a sheet superseded all earlier ones from sheets without naming them.
    /// This has those of the given times name them.
    void name_replaced_sheets(const std::set<std::int64_t>& times);

    /// The oldest first, each under the id that it was made with.
    const std::vector<Decision>& entries() const { return entries_; }
    std::set<std::string> students() const;
    /// The id that has taken the place of this one, or else itself.
    std::string current_id(std::string id) const;

    /// The oldest first, under whichever ids they were made with.
    std::vector<Decision> history_of(const std::string& id) const;
    /// Those that nothing has superseded or withdrawn, under `id`.
    std::vector<Decision> standing_for(const std::string& id) const;

private:
    void index(std::size_t place);

    std::vector<Decision> entries_;
    std::map<std::string, std::set<std::size_t>> places_;  ///< In entries_, by each student's current id.
    std::map<std::string, std::string> next_ids_;
};

}  // namespace grader
