#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What the compiler plugin builds into a unit that is to be watched, so that the watcher can name its lines
// and read its variables. Each number is a place in one of the map's lists.

namespace grader {

/// Starts the name of each function of the watcher's that such a unit calls.
inline constexpr const char* watch_hook_prefix = "__grader_watch_";

struct MappedField {
    std::string name;
    std::int64_t offset = 0;  ///< Of an enumerator, its value.
    int type = 0;
};

struct MappedType {
    enum class Form : std::uint8_t {
        opaque,
        boolean,
        character,
        whole,  ///< An enumeration is one, with its enumerators as fields.
        unsigned_whole,
        real,
        pointer,
        reference,
        array,
        record,
        // As GCC's library lays them out.
        string,
        vector,
        deque,
        list,
        tree,
    };

    Form form = Form::opaque;
    std::int64_t size = 0;  ///< 0 for an array whose size is not a constant.
    int element = 0;
    std::vector<MappedField> fields;
};

struct MappedVariable {
    std::string name;
    int type = 0;
    bool is_parameter = false;
};

struct MappedFunction {
    std::string name;
    int result = 0;
    int self = 0;  ///< The type of `*this`.
};

/// A line of one function, or a loop.
struct WatchSite {
    std::string file;
    int line = 0;
    int last_line = 0;  ///< Of a loop.
    bool has_return = false;
    std::string function;
};

struct UnitMap {
    std::vector<MappedType> types = {{}};  ///< The first is opaque.
    std::vector<MappedVariable> variables;
    std::vector<MappedFunction> functions;
    std::vector<WatchSite> sites;
};

/// How it lies in the unit. The encoded map follows it.
struct MapHeader {
    void* decoded = nullptr;
    std::int64_t size = 0;
};

}  // namespace grader
