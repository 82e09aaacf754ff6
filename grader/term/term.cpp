#include "term/term.h"

#include <toml++/toml.h>

#include <sstream>

#include "intake/text/encoding.h"
#include "support/errors.h"
#include "support/text.h"
#include "term/lateness.h"

namespace grader {
namespace {

constexpr int term_schema = 1;

class TermReader {
public:
    explicit TermReader(Term& term) : term_(term) {}

    void read(const toml::table& root) {
        allow_only(root, {"schema", "name", "timezone", "deadlines", "late"});
        if (root["schema"].value_exact<std::int64_t>() != term_schema) {
            throw InputError("{}: this grader reads term files that say schema = {}", term_.file,
                             term_schema);
        }
        if (const toml::node* name = root.get("name")) term_.name = printable_line(text_of(*name, "name"));
        read_zone(root.get("timezone"));
        if (const toml::node* deadlines = root.get("deadlines")) {
            for (const auto& [id, parts] : table_of(*deadlines, "[deadlines.ASSIGNMENT]")) {
                for (const auto& [part, when] : table_of(parts, "[deadlines.ASSIGNMENT]")) {
                    term_.deadlines[std::string(id.str())][std::string(part.str())] = deadline_of(when);
                }
            }
        }
        if (const toml::node* late = root.get("late")) term_.late = policy_of(table_of(*late, "[late]"));
    }

private:
    [[noreturn]] void refuse(const toml::node& where, const std::string& cause) const {
        throw InputError("{}:{}: {}", term_.file, where.source().begin.line, cause);
    }

    void allow_only(const toml::table& table, const std::vector<std::string>& keys) const {
        for (const auto& [key, value] : table) {
            if (contains(keys, key.str())) continue;
            refuse(value, fmt::format("unknown key '{}' (the keys here are {}){}", key.str(), listed(keys),
                                      did_you_mean(key.str(), keys)));
        }
    }

    const toml::table& table_of(const toml::node& node, std::string_view heading) const {
        if (!node.is_table()) refuse(node, fmt::format("this belongs under a heading {}", heading));
        return *node.as_table();
    }

    std::string text_of(const toml::node& node, std::string_view key) const {
        if (!node.is_string()) refuse(node, fmt::format("{} must be text in quotes", key));
        return node.as_string()->get();
    }

    std::optional<int> count_of(const toml::table& table, std::string_view key) const {
        const toml::node* node = table.get(key);
        if (node == nullptr) return std::nullopt;
        const std::int64_t count = node->value_exact<std::int64_t>().value_or(-1);
        if (count < 0 || count > 100'000)
            refuse(*node, fmt::format("{} must be a whole number from 0 to 100000", key));
        return static_cast<int>(count);
    }

    void read_zone(const toml::node* zone) {
        if (zone == nullptr) {
            throw InputError(
                "{}: a deadline means nothing without a time zone; add a line like timezone = "
                "\"Europe/London\" at the top",
                term_.file);
        }
        term_.timezone = text_of(*zone, "timezone");
        if (!is_time_zone(term_.timezone)) {
            refuse(*zone,
                   fmt::format("'{}' is not a time zone that this machine knows; use a region and city, like "
                               "\"Europe/London\"",
                               term_.timezone));
        }
    }

    Moment deadline_of(const toml::node& node) const {
        std::ostringstream written;
        if (node.is_string()) written << node.as_string()->get();
        if (node.is_date_time()) written << node.as_date_time()->get();
        if (written.str().empty())
            refuse(node, "a deadline needs a date and a time, like 2031-03-09 17:00:00");
        Moment moment;
        try {
            moment = parse_moment(written.str());
        } catch (const InputError& error) {
            refuse(node, error.what());
        }
        if (!moment.has_time) refuse(node, "this deadline needs a time of day");
        if (!happens_once(term_, moment)) {
            refuse(node, fmt::format("the clocks of {} change at this time; choose another", term_.timezone));
        }
        return moment;
    }

    LatePolicy policy_of(const toml::table& table) const {
        allow_only(table, {"percent_per_day", "percent_of", "grace_minutes", "zero_after_days"});
        LatePolicy policy{.grace_minutes = count_of(table, "grace_minutes").value_or(0),
                          .zero_after_days = count_of(table, "zero_after_days")};
        if (const toml::node* node = table.get("percent_per_day")) {
            const double percent = node->is_number() ? node->value_or(-1.0) : -1.0;
            const bool in_range = percent >= 0 && percent <= 100;
            if (!in_range) refuse(*node, "percent_per_day must be a number from 0 to 100");
            policy.percent_per_day = Marks::nearest(percent);
        } else if (!policy.zero_after_days) {
            refuse(table, "[late] needs percent_per_day or zero_after_days");
        }
        if (const toml::node* node = table.get("percent_of")) {
            const std::string base = text_of(*node, "percent_of");
            policy.of_available = base == "available";
            if (!policy.of_available && base != "earned")
                refuse(*node, R"(percent_of must be "earned" or "available")");
        }
        return policy;
    }

    Term& term_;
};

}  // namespace

Term load_term(const fs::path& file) { return parse_term(decoded(read_input(file)).text, file.string()); }

Term parse_term(const std::string& source, const std::string& file) {
    Term term{.source = source, .file = file};
    try {
        TermReader(term).read(toml::parse(source));
    } catch (const toml::parse_error& error) {
        throw InputError("{}:{}: {}", file, error.source().begin.line, error.description());
    }
    return term;
}

void require_deadlines(const Term& term, const Assignment& assignment) {
    const auto dates = term.deadlines.find(assignment.id);
    for (const Part& part : assignment.parts) {
        if (dates != term.deadlines.end() && dates->second.contains(part.id)) continue;
        throw InputError(
            "{0}: part {1} of {2} has no deadline; add a line like {1} = 2031-03-09 17:00:00 under "
            "[deadlines.{2}]",
            term.file, part.id, assignment.id);
    }
    for (const auto& date : dates->second) {
        if (assignment.part(date.first) != nullptr) continue;
        throw InputError("{}: there is a deadline for part '{}', which {} does not have", term.file,
                         date.first, assignment.id);
    }
}

}  // namespace grader
