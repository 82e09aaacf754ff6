#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "support/files.h"

namespace grader {

/// A table of a TOML file. Each fault is an InputError that starts with the file and line.
class Table {
public:
    /// The file's top table.
    static Table read(const fs::path& file);
    /// The same, from text. Messages call it `file`.
    static Table parse(const std::string& source, const fs::path& file);

    /// Refuses any other key.
    void allow_only(const std::vector<std::string>& known) const;
    /// Refuses a `schema` that is missing or later than `newest`.
    void require_schema(int newest) const;

    std::vector<std::string> keys() const;
    bool has(const std::string& key) const;
    bool is_table(const std::string& key) const;
    bool is_text(const std::string& key) const;
    bool is_number(const std::string& key) const;
    bool is_flag(const std::string& key) const;

    /// Each is nothing if the key is absent or holds another type.
    std::optional<std::int64_t> whole_number(const std::string& key) const;
    std::optional<std::string> date_and_time(const std::string& key) const;

    /// Without a fallback, the key is required.
    std::string text(const std::string& key, const std::optional<std::string>& fallback = std::nullopt) const;
    double number(const std::string& key, std::optional<double> fallback = std::nullopt) const;
    bool flag(const std::string& key, bool fallback) const;
    /// One string counts as a list of one. These three are empty if the key is absent.
    std::vector<std::string> texts(const std::string& key) const;
    Table table(const std::string& key) const;
    std::vector<Table> tables(const std::string& key) const;

    /// The key's line or, if it is absent, the table's.
    int line(const std::string& key = "") const;
    [[noreturn]] void refuse(const std::string& key, const std::string& cause) const;

private:
    struct Node;
    explicit Table(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

    std::shared_ptr<const Node> node_;
};

}  // namespace grader
