#pragma once

#include <string>
#include <vector>

#include "model/watch_map.h"
#include "run/watcher/memory.h"

namespace grader {

/// Some of the watched code's memory, with its type.
struct Object {
    std::string name;
    const UnitMap* map = nullptr;
    int type_number = 0;
    Bytes at = nullptr;
    std::int64_t size = 0;

    const MappedType& type() const { return map->types[type_number]; }
    MappedType::Form form() const { return type().form; }
    const MappedType& element_type() const { return map->types[type().element]; }
    bool is_sequence() const {
        return form() == MappedType::Form::array || form() > MappedType::Form::string;
    }

    /// Another object of the same unit's.
    Object other(int type, Bytes address, std::string other_name = "") const {
        return {std::move(other_name), map, type, address, map->types[type].size};
    }
    /// What it refers to, if it is a reference that can be read, and otherwise itself.
    Object referred() const;
};

struct Elements {
    std::vector<Object> first;
    std::int64_t count = 0;
    bool is_whole = true;  ///< False if the container is not yet made, or is damaged.
};

/// Of a sequence that can be read.
Elements elements_of(const Object& sequence, std::int64_t most);

/// The name, such as v[2] or p->next, of the single value at that address, within the variable or within what
/// it points to. With `size` 0, of whatever starts there. Empty if there is none.
std::string name_within(const Object& variable, Bytes at, std::int64_t size);

}  // namespace grader
