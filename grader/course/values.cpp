#include "course/values.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/file_endings.h"
#include "support/text.h"

namespace grader {

std::string read_id(const Table& table, const std::optional<std::string>& fallback) {
    std::string id = table.text("id", fallback);
    if (id.empty() || id.starts_with('-') || id.find_first_not_of(id_letters) != std::string::npos) {
        table.refuse("id", fmt::format("'{}' cannot be an id; give an 'id' of letters, digits, _ and -", id));
    }
    return id;
}

double read_positive(const Table& table, const std::string& key, std::optional<double> fallback) {
    const double value = table.number(key, fallback);
    if (value > 0 && value <= 1e6) return value;
    table.refuse(key, fmt::format("'{}' must be above 0, and at most a million", key));
}

std::vector<std::string> read_file_names(const Table& table, const std::string& key) {
    std::vector<std::string> names = table.texts(key);
    for (std::string& name : names) {
        const std::string written = std::exchange(name, fs::path(name).lexically_normal());
        if (name.ends_with('/')) name.pop_back();
        if (name.empty() || name.starts_with('-') || name.starts_with('/') || name.starts_with("..") ||
            name.find_first_not_of(std::string(id_letters) + ".+/") != std::string::npos) {
            table.refuse(
                key,
                fmt::format("'{}' must be a plain name or a relative path, without .. or spaces", written));
        }
    }
    return names;
}

std::vector<std::string> read_sources(const Table& table) {
    std::vector<std::string> sources = read_file_names(table, "sources");
    if (sources.empty()) table.refuse("sources", "'sources' must list the files that the student writes");
    return sources;
}

std::vector<std::string> read_objects(const Table& table) {
    const std::vector<std::string> names = read_file_names(table, "objects");
    for (const std::string& name : names) {
        if (!is_object_file(name)) table.refuse("objects", fmt::format("'{}' must end in .o or .a", name));
    }
    return names;
}

std::size_t read_choice(const Table& table, const std::string& key, const std::vector<std::string>& choices) {
    const auto found = std::ranges::find(choices, table.text(key, choices.front()));
    if (found != choices.end()) return found - choices.begin();
    std::vector<std::string> quoted;
    for (const std::string& choice : choices) quoted.push_back('"' + choice + '"');
    table.refuse(key, fmt::format("'{}' must be {}", key, listed(quoted, "or")));
}

}  // namespace grader
