#pragma once

#include <string>
#include <vector>

#include "support/text.h"

namespace grader {

/// Like listed, but a long list ends early: "a, b and 7 more".
inline std::string a_few_of(std::vector<std::string> items, std::size_t most = 20) {
    if (items.size() > most) {
        items[most - 1] = std::to_string(items.size() - most + 1) + " more";
        items.resize(most);
    }
    return listed(items);
}

}  // namespace grader
