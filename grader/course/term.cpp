#include "course/term.h"

#include "course/table.h"
#include "support/encoding/encoding.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int term_schema = 1;

void allow_only_term_keys(const Table& table, const std::vector<std::string>& known) {
    for (const std::string& key : table.keys()) {
        if (contains(known, key)) continue;
        table.refuse(key, fmt::format("unknown key '{}' (the keys here are {}){}", key, listed(known),
                                      did_you_mean(key, known)));
    }
}

Table table_headed(const Table& table, const std::string& key, const std::string& heading) {
    if (table.has(key) && !table.is_table(key)) table.refuse(key, "this belongs under a heading " + heading);
    return table.table(key);
}

std::string quoted_text(const Table& table, const std::string& key) {
    if (!table.is_text(key)) table.refuse(key, key + " must be text in quotes");
    return table.text(key);
}

std::optional<int> optional_count(const Table& table, const std::string& key) {
    if (!table.has(key)) return std::nullopt;
    const std::int64_t count = table.whole_number(key).value_or(-1);
    if (count < 0 || count > 100'000) table.refuse(key, key + " must be a whole number from 0 to 100000");
    return static_cast<int>(count);
}

std::string read_time_zone(const Table& root, const std::string& file) {
    if (!root.has("timezone")) {
        throw InputError(
            "{}: a deadline means nothing without a time zone; add a line like timezone = "
            "\"Europe/London\" at the top",
            file);
    }
    std::string zone = quoted_text(root, "timezone");
    if (is_time_zone(zone)) return zone;
    root.refuse("timezone", fmt::format("'{}' is not a time zone that this machine knows; use a region and "
                                        "city, like \"Europe/London\"",
                                        zone));
}

DateOrder read_date_order(const Table& root) {
    const std::string order = lower_case(quoted_text(root, "date_order"));
    if (order != "dmy" && order != "mdy")
        root.refuse("date_order",
                    R"(date_order must be "dmy", for the day first, or "mdy", for the month first)");
    return order == "dmy" ? DateOrder::day_first : DateOrder::month_first;
}

Moment read_deadline(const Table& parts, const std::string& part, const Term& term) {
    const std::string written =
        parts.is_text(part) ? parts.text(part) : parts.date_and_time(part).value_or("");
    if (written.empty()) parts.refuse(part, "a deadline needs a date and a time, like 2031-03-09 17:00:00");
    Moment moment;
    try {
        moment = parse_moment(written, term.date_order);
    } catch (const InputError& error) {
        parts.refuse(part, error.what());
    }
    if (!moment.has_time) parts.refuse(part, "this deadline needs a time of day");
    if (const auto [first, last] = instants_of(term, moment); first != last)
        parts.refuse(part,
                     fmt::format("the clocks of {} change at this time; choose another", term.timezone));
    return moment;
}

LatePolicy read_late_policy(const Table& late) {
    allow_only_term_keys(late, {"percent_per_day", "percent_of", "grace_minutes", "zero_after_days"});
    LatePolicy policy{.grace_minutes = optional_count(late, "grace_minutes").value_or(0),
                      .zero_after_days = optional_count(late, "zero_after_days")};
    if (const std::string key = "percent_per_day"; late.has(key)) {
        const double percent = late.is_number(key) ? late.number(key) : -1.0;
        const bool in_range = percent >= 0 && percent <= 100;
        if (!in_range) late.refuse(key, key + " must be a number from 0 to 100");
        policy.percent_per_day = Marks::nearest(percent);
    } else if (!policy.zero_after_days) {
        late.refuse(key, "[late] needs percent_per_day or zero_after_days");
    }
    const std::string base = late.has("percent_of") ? quoted_text(late, "percent_of") : "earned";
    policy.of_available = base == "available";
    if (!policy.of_available && base != "earned")
        late.refuse("percent_of", R"(percent_of must be "earned" or "available")");
    return policy;
}

}  // namespace

Term load_term(const fs::path& file) { return parse_term(decoded(read_input(file)).text, file.string()); }

Term parse_term(const std::string& source, const std::string& file) {
    const Table root = Table::parse(source, file);
    allow_only_term_keys(root, {"schema", "name", "timezone", "date_order", "deadlines", "late"});
    if (root.whole_number("schema") != term_schema)
        throw InputError("{}: this grader reads term files that say schema = {}", file, term_schema);
    Term term{.source = source, .file = file};
    if (root.has("name")) term.name = printable_line(quoted_text(root, "name"));
    term.timezone = read_time_zone(root, file);
    if (root.has("date_order")) term.date_order = read_date_order(root);
    const Table deadlines = table_headed(root, "deadlines", "[deadlines.ASSIGNMENT]");
    for (const std::string& id : deadlines.keys()) {
        const Table parts = table_headed(deadlines, id, "[deadlines.ASSIGNMENT]");
        for (const std::string& part : parts.keys())
            term.deadlines[id][part] = read_deadline(parts, part, term);
    }
    if (root.has("late")) term.late = read_late_policy(table_headed(root, "late", "[late]"));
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
