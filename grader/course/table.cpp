#include "course/table.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "support/errors.h"
#include "support/text.h"

namespace grader {

struct Table::Node {
    fs::path file;
    std::shared_ptr<const toml::table> document;
    const toml::table* table = nullptr;

    Table within(const toml::table& inner) const {
        return Table(std::make_shared<const Node>(Node{file, document, &inner}));
    }
};

Table Table::read(const fs::path& file) {
    const std::string source = read_input(file);
    if (source.find('\0') != std::string::npos)
        throw InputError("{}:1: this is not UTF-8; save the file as UTF-8", file.string());
    return parse(source, file);
}

Table Table::parse(const std::string& source, const fs::path& file) {
    try {
        const auto document = std::make_shared<const toml::table>(toml::parse(source));
        return Table(std::make_shared<const Node>(Node{file, document, document.get()}));
    } catch (const toml::parse_error& error) {
        throw InputError("{}:{}: {}", file.string(), error.source().begin.line, error.description());
    }
}

void Table::allow_only(const std::vector<std::string>& known) const {
    for (const std::string& key : keys()) {
        if (contains(known, key)) continue;
        const std::string guess = did_you_mean(key, known);
        refuse(key, fmt::format("unknown key '{}'{}", key,
                                guess.empty() ? "; the keys here are " + listed(known) : guess));
    }
}

void Table::require_schema(int newest) const {
    if (!has("schema"))
        refuse("schema", fmt::format("'schema' is missing; start the file with schema = {}", newest));
    const double schema = number("schema");
    if (schema > newest)
        refuse("schema",
               fmt::format("schema {} needs a newer grader; this one reads up to {}", schema, newest));
    if (schema < 1) refuse("schema", fmt::format("there is no schema {}; write schema = {}", schema, newest));
}

std::vector<std::string> Table::keys() const {
    std::vector<std::string> names;
    for (const auto& entry : *node_->table) names.emplace_back(entry.first.str());
    return names;
}

bool Table::has(const std::string& key) const { return node_->table->contains(key); }

bool Table::is_table(const std::string& key) const { return (*node_->table)[key].is_table(); }

bool Table::is_text(const std::string& key) const { return (*node_->table)[key].is_string(); }

bool Table::is_number(const std::string& key) const { return (*node_->table)[key].is_number(); }

bool Table::is_flag(const std::string& key) const { return (*node_->table)[key].is_boolean(); }

std::optional<std::int64_t> Table::whole_number(const std::string& key) const {
    return (*node_->table)[key].value_exact<std::int64_t>();
}

std::optional<std::string> Table::date_and_time(const std::string& key) const {
    const auto* value = (*node_->table)[key].as_date_time();
    if (value == nullptr) return std::nullopt;
    return (std::ostringstream() << value->get()).str();
}

std::string Table::text(const std::string& key, const std::optional<std::string>& fallback) const {
    if (!has(key) && fallback) return *fallback;
    if (const auto* value = (*node_->table)[key].as_string()) return value->get();
    refuse(key, fmt::format("'{}' {}", key, has(key) ? "must be text in quotes" : "is missing"));
}

double Table::number(const std::string& key, std::optional<double> fallback) const {
    if (!has(key) && fallback) return *fallback;
    if (const auto* value = (*node_->table)[key].as_integer()) return static_cast<double>(value->get());
    if (const auto* value = (*node_->table)[key].as_floating_point()) return value->get();
    refuse(key, fmt::format("'{}' {}", key, has(key) ? "must be a number, without quotes" : "is missing"));
}

bool Table::flag(const std::string& key, bool fallback) const {
    if (!has(key)) return fallback;
    if (const auto* value = (*node_->table)[key].as_boolean()) return value->get();
    refuse(key, fmt::format("'{}' must be true or false, without quotes", key));
}

std::vector<std::string> Table::texts(const std::string& key) const {
    if (!has(key)) return {};
    const toml::array* list = (*node_->table)[key].as_array();
    if (list == nullptr) return {text(key)};
    std::vector<std::string> items;
    for (const toml::node& item : *list) {
        if (!item.is_string()) refuse(key, fmt::format("'{}' must be a list of texts in quotes", key));
        items.push_back(item.as_string()->get());
    }
    return items;
}

Table Table::table(const std::string& key) const {
    static const toml::table empty;
    if (has(key) && !is_table(key)) refuse(key, fmt::format("'{}' must be a table", key));
    return node_->within(has(key) ? *(*node_->table)[key].as_table() : empty);
}

std::vector<Table> Table::tables(const std::string& key) const {
    if (!has(key)) return {};
    if (const toml::array* list = (*node_->table)[key].as_array();
        list == nullptr || (!list->empty() && !list->is_array_of_tables())) {
        refuse(key, fmt::format("'{}' must be a list of tables, each headed in double brackets", key));
    }
    std::vector<Table> items;
    for (const toml::node& item : *(*node_->table)[key].as_array())
        items.push_back(node_->within(*item.as_table()));
    return items;
}

int Table::line(const std::string& key) const {
    const toml::node* value = node_->table->get(key);
    return std::max(1, static_cast<int>((value == nullptr ? node_->table : value)->source().begin.line));
}

void Table::refuse(const std::string& key, const std::string& cause) const {
    throw InputError("{}:{}: {}", node_->file.string(), line(key), cause);
}

}  // namespace grader
