#pragma once

#include <vector>

#include "int_list.h"

using Values = std::vector<int>;

inline void append(IntList& list, const Values& values) {
    for (const int value : values) list.push_back(value);
}

inline Values contents(const IntList& list) {
    Values values;
    for (std::size_t index = 0; index < list.size(); ++index) values.push_back(list.at(index));
    return values;
}
