#include "cohort/import/sheets/roster.h"

#include <algorithm>
#include <utility>

#include "cohort/import/sheets/roster_index.h"
#include "cohort/import/sheets/roster_sheet.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// Adds the filled cells of `more`, and gives its extensions the ids that `roster` uses.
void add_details(Roster& roster, PartListing& more, bool add_students) {
    const RosterIndex index(roster);
    for (Decision& each : more.more_time) {
        const std::string known = index.find(each.id, more.roster.at(each.id).email);
        if (!known.empty()) each.id = known;
    }
    for (const auto& [id, extra] : more.roster) {
        const std::string known = index.find(id, extra.email);
        if (known.empty() && !add_students) continue;
        Enrolment& enrolment = roster[known.empty() ? id : known];
        for (const auto field : {&Enrolment::name, &Enrolment::email, &Enrolment::participant,
                                 &Enrolment::handed_in, &Enrolment::extension, &Enrolment::group}) {
            if (!(extra.*field).empty()) enrolment.*field = extra.*field;
        }
        if (!extra.participant.empty()) enrolment.is_draft = extra.is_draft;
        if (!extra.handed_in.empty()) enrolment.stated_lateness = extra.stated_lateness;
    }
}

/// Whether the roster knows something that a list of extensions could not replace.
bool has_details(const Roster& roster) {
    return std::ranges::any_of(roster, [](const auto& student) {
        const Enrolment& each = student.second;
        return !each.participant.empty() || !each.handed_in.empty() || !each.group.empty();
    });
}

/// Misread names of groups can differ in nothing but accents, which would make two groups one.
bool may_misread_groups(const Sheet& sheet, const Roster& roster) {
    const auto is_foreign = [](unsigned char byte) { return byte >= 0x80; };
    return !sheet.encoding().starts_with("UTF-") && std::ranges::any_of(roster, [&](const auto& student) {
        return std::ranges::any_of(student.second.group, is_foreign);
    });
}

void grant_waiting_extensions(Roster& roster, const std::string& part, std::vector<Decision>& more_time) {
    for (auto& [id, enrolment] : roster) {
        const std::string value = std::exchange(enrolment.extension, "");
        if (parse_extension(value).is_any())
            more_time.push_back({.kind = DecisionKind::extension,
                                 .id = id,
                                 .subject = part,
                                 .value = value,
                                 .source = "an earlier roster"});
    }
}

}  // namespace

RosterReading read_rosters(Rosters stored, const std::vector<std::string>& files,
                           const GradebookLayout& layout, const std::vector<std::string>& parts,
                           DateOrder order) {
    std::vector<RosterSheet> sheets;
    for (const std::string& file : files) sheets.emplace_back(file, order);
    RosterReading reading{std::move(stored)};
    Rosters& rosters = reading.rosters;
    const bool only_extensions = std::ranges::all_of(sheets, &RosterSheet::only_grants_extensions);
    for (const std::string& part : parts) {
        if (!rosters.contains(part)) continue;
        if (sheets.empty() || (only_extensions && has_details(rosters[part]))) {
            grant_waiting_extensions(rosters[part], part, reading.more_time);
        } else {
            rosters.erase(part);
        }
    }
    std::set<std::string> kept;
    for (const auto& roster : rosters) kept.insert(roster.first);
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        bool doubts_groups = false;
        for (const PartLayout& part : layout.parts) {
            const bool being_marked = contains(parts, part.id);
            PartListing listing = sheets[index].for_part(part.id, being_marked, kept.contains(part.id));
            doubts_groups = doubts_groups || may_misread_groups(sheets[index].sheet(), listing.roster);
            add_details(rosters[part.id], listing, being_marked || !kept.contains(part.id));
            std::ranges::move(listing.more_time, std::back_inserter(reading.more_time));
        }
        if (doubts_groups) {
            reading.warnings.push_back(
                fmt::format("{} was read as {}; if it is in another encoding, groups may be confused, so "
                            "save it as UTF-8",
                            printable_line(files[index]), sheets[index].sheet().encoding()));
        }
        if (const std::vector<std::string> unused = sheets[index].unused_headings(); !unused.empty()) {
            reading.warnings.push_back(fmt::format("{}: nothing was read from {}",
                                                   printable_line(files[index]), listed(unused, "or")));
        }
    }
    return reading;
}

bool has_moodle_worksheet(const Rosters& rosters) {
    const auto has_number = [](const auto& student) { return !student.second.participant.empty(); };
    return std::ranges::any_of(
        rosters, [&](const auto& roster) { return std::ranges::any_of(roster.second, has_number); });
}

}  // namespace grader
