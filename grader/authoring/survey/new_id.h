#pragma once

#include <set>
#include <string>

namespace grader {

/// An id that is made of this name, and is not yet among the `taken`, to which it is added.
std::string new_id(const std::string& name, std::set<std::string>& taken);

}  // namespace grader
