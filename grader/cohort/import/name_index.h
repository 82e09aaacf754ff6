#pragma once

#include <map>
#include <string>
#include <vector>

namespace grader {

/// Finds people by their names, for a platform whose download and sheet have nothing else in common. Letter
/// case, accents, punctuation and the order of the words make no difference.
class NameIndex {
public:
    void add(const std::string& id, const std::string& name);
    /// The ids of all who have that name.
    std::vector<std::string> find(const std::string& name) const;

private:
    std::map<std::vector<std::string>, std::vector<std::string>> ids_;
};

}  // namespace grader
