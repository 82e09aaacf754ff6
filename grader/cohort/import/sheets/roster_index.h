#pragma once

#include <map>
#include <set>
#include <string>

#include "model/record.h"

namespace grader {

/// Finds a student by an id or an email address, however it is capitalised.
class RosterIndex {
public:
    explicit RosterIndex(const Roster& roster = {});

    void add(const std::string& id, const std::string& email = "");
    /// The same id, or else the one student whose id or address is `id` or `email` but for letter case. Empty
    /// if there is none.
    std::string find(const std::string& id, const std::string& email = "") const;

private:
    std::set<std::string> ids_;
    std::map<std::string, std::set<std::string>> by_spelling_;
};

}  // namespace grader
