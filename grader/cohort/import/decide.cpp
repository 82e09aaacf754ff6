#include "cohort/import/decide.h"

#include <fmt/format.h>

#include <algorithm>

namespace grader {
namespace {

std::vector<Decision> on_matter_of(const Decision& row, std::vector<Decision> decisions) {
    std::erase_if(decisions, [&](const Decision& each) { return each.matter() != row.matter(); });
    return decisions;
}

/// A note decides nothing, so it takes the place only of other notes.
Decision replacing(Decision decision, const std::vector<Decision>& standing) {
    for (const Decision& earlier : standing) {
        if (!decision.is_note() || earlier.is_note()) decision.replaces.push_back(earlier.stamp.at);
    }
    return decision;
}

/// Each repeats what it ends, for the history.
void add_withdrawals(const Decision& row, const std::vector<Decision>& standing,
                     std::vector<Decision>& changes) {
    for (const Decision& earlier : standing) {
        changes.push_back({.kind = earlier.kind,
                           .id = earlier.id,
                           .subject = earlier.subject,
                           .marks = earlier.marks,
                           .out_of = earlier.out_of,
                           .value = earlier.value,
                           .reason = earlier.reason,
                           .withdrawn = true,
                           .stamp = row.stamp,
                           .source = row.source,
                           .replaces = {earlier.stamp.at}});
    }
}

bool is_among(const Decision& row, const std::vector<Decision>& decisions) {
    return std::ranges::any_of(decisions, [&](const Decision& each) {
        if (each.at_desk || each.withdrawn != row.withdrawn) return false;
        if (row.withdrawn) return each.source == row.source;
        return each.wording() == row.wording() && each.work == row.work && each.out_of == row.out_of &&
               each.seen == row.seen;
    });
}

/// Whether the row was applied once, and the last word on its matter has since been said at a desk.
bool is_outdated_by_desk(const Decision& row, const std::vector<Decision>& history) {
    return is_among(row, history) && history.back().at_desk;
}

/// `rows` are on one matter. Beside a new row, or one that stands, a row that was seen before is a leftover.
std::vector<Decision> rows_that_count(const std::vector<Decision>& rows, const std::vector<Decision>& history,
                                      const std::vector<Decision>& standing) {
    std::vector<Decision> fresh = rows;
    std::erase_if(fresh, [&](const Decision& row) { return is_among(row, history); });
    const auto is_spent = [&](const Decision& row) {
        return is_among(row, standing) || is_outdated_by_desk(row, history);
    };
    return fresh.empty() && std::ranges::none_of(rows, is_spent) ? rows : fresh;
}

}  // namespace

std::vector<Decision> adjustments_to_record(const std::vector<Decision>& rows, const DecisionLog& log) {
    std::map<std::pair<std::string, std::string>, std::vector<Decision>> by_matter;
    for (const Decision& row : rows) by_matter[{row.id, row.subject}].push_back(row);
    std::vector<Decision> changes;
    for (const auto& entry : by_matter) {
        const Decision& first = entry.second.front();
        const std::vector<Decision> history = on_matter_of(first, log.history_of(first.id));
        const std::vector<Decision> standing = on_matter_of(first, log.standing_for(first.id));
        for (const Decision& row : rows_that_count(entry.second, history, standing)) {
            if (row.withdrawn) {
                add_withdrawals(row, standing, changes);
            } else {
                changes.push_back(replacing(row, standing));
            }
        }
    }
    return changes;
}

std::string warning_about(const Decision& row, const DecisionLog& log) {
    const std::vector<Decision> history = on_matter_of(row, log.history_of(row.id));
    const std::string subject =
        fmt::format("{} of {}", row.subject.empty() ? "the work" : row.subject, row.id);
    if (row.withdrawn && history.empty())
        return fmt::format("withdraws nothing, because this folder holds no decision about {}", subject);
    const std::vector<Decision> standing = on_matter_of(row, log.standing_for(row.id));
    const auto disagrees = [&](const Decision& each) { return !each.is_note() && each.marks != row.marks; };
    if (!row.is_note() && is_among(row, standing) && std::ranges::any_of(standing, disagrees))
        return fmt::format(
            "only repeats one side of the clash about {}; settle that in reviews.csv or at a desk", subject);
    if (is_outdated_by_desk(row, history))
        return fmt::format("was passed over, because {} has since been decided at a desk", subject);
    if (!row.withdrawn && standing.empty() && is_among(row, history))
        return fmt::format("brings back a decision about {} that had been withdrawn", subject);
    return {};
}

std::vector<Decision> extensions_to_record(const std::vector<Decision>& more_time, const DecisionLog& log) {
    std::map<std::tuple<std::string, std::string, DecisionKind>, Decision> latest;
    for (const Decision& each : more_time) {
        latest[{each.id, each.subject, each.kind}] = each;
        if (each.kind != DecisionKind::extension || !each.withdrawn) continue;
        // Staff can also end what the platform granted, unless the platform's sheet is there to say
        // otherwise.
        for (const DecisionKind kind : {DecisionKind::platform_extension, DecisionKind::due_date})
            latest.emplace(std::tuple(each.id, each.subject, kind), each).first->second.kind = kind;
    }
    std::vector<Decision> changes;
    for (const auto& entry : latest) {
        const Decision& wanted = entry.second;
        const std::vector<Decision> standing = on_matter_of(wanted, log.standing_for(wanted.id));
        const auto differs = [&](const Decision& each) { return each.value != wanted.value; };
        if (wanted.withdrawn) {
            add_withdrawals(wanted, standing, changes);
        } else if (standing.empty() || std::ranges::any_of(standing, differs)) {
            changes.push_back(replacing(wanted, standing));
        }
    }
    return changes;
}

}  // namespace grader
