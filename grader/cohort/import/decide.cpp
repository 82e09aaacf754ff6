#include "cohort/import/decide.h"

#include <algorithm>
#include <span>

namespace grader {
namespace {

Decision withdrawal_of(Decision decision, const std::string& source) {
    decision.withdrawn = true;
    decision.stamp = {};
    decision.replaces = {};
    decision.source = source;
    return decision;
}

bool is_among(const Decision& row, const std::vector<Decision>& decisions) {
    return std::ranges::any_of(decisions, [&](const Decision& each) {
        return !each.at_desk && each.wording() == row.wording() && each.work == row.work &&
               each.out_of == row.out_of;
    });
}

}  // namespace

bool is_outdated_by_desk(const Decision& row, const DecisionLog& log) {
    std::vector<Decision> history = log.history_of(row.id);
    std::erase_if(history, [&](const Decision& each) { return each.matter() != row.matter(); });
    return is_among(row, history) && history.back().at_desk;
}

std::vector<Decision> adjustments_to_record(const std::vector<Decision>& rows, const DecisionLog& log,
                                            const std::function<bool(const Decision&)>& is_covered) {
    std::map<std::pair<std::string, std::string>, std::vector<Decision>> by_matter;
    for (const Decision& row : rows) by_matter[{row.id, row.subject}].push_back(row);
    std::vector<Decision> changes;
    for (const auto& [matter, given] : by_matter) {
        // Beside a new row, or the one that stands, a row that was seen before is only a leftover.
        const std::vector<Decision> history = log.history_of(matter.first);
        const std::vector<Decision> standing = log.standing_for(matter.first);
        const std::size_t before = changes.size();
        std::ranges::copy_if(given, std::back_inserter(changes),
                             [&](const Decision& row) { return !is_among(row, history); });
        if (changes.size() == before && std::ranges::none_of(given, [&](const Decision& row) {
                return is_among(row, standing) || is_outdated_by_desk(row, log);
            }))
            changes.insert(changes.end(), given.begin(), given.end());
        for (const Decision& earlier : standing) {
            for (Decision& change : std::span(changes).subspan(before)) {
                if (earlier.at_desk && earlier.matter() == change.matter())
                    change.replaces.push_back(earlier.stamp.at);
            }
        }
    }
    for (const std::string& id : log.students()) {
        for (const Decision& each : log.standing_for(id)) {
            if (each.kind == DecisionKind::adjustment && !each.at_desk &&
                !by_matter.contains({id, each.subject}) && is_covered(each))
                changes.push_back(withdrawal_of(each, "the adjustments that were given had no row for it"));
        }
    }
    return changes;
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
        const std::vector<Decision> standing = log.standing_for(wanted.id);
        const auto old = std::ranges::find(standing, wanted.matter(), &Decision::matter);
        if (wanted.withdrawn && old != standing.end()) changes.push_back(withdrawal_of(*old, wanted.source));
        if (!wanted.withdrawn && (old == standing.end() || old->value != wanted.value))
            changes.push_back(wanted);
    }
    return changes;
}

}  // namespace grader
