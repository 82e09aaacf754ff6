#include "cohort/import/sheets/roster.h"

#include <algorithm>
#include <set>

#include "cohort/import/sheets/platform_sheets.h"
#include "course/moment.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// A plain roster's and Canvas's, then Blackboard's, Gradescope's and Moodle's.
const std::vector<std::string> id_keys = {"id", "username", "sid", "student_id", "id_number", "identifier"};
const std::vector<std::string> time_keys = {"submitted", "submitted_at", "submission_time", "handed_in",
                                            "last_modified_submission"};
const std::vector<std::string> extension_keys = {"extension", "extension_days", "extension_due_date"};

bool is_roster_header(const Cells& keys) {
    return std::ranges::any_of(id_keys, [&](const std::string& key) { return contains(keys, key); });
}

/// "1.23457E+11": what is left of a long id that a spreadsheet took for a number.
bool is_rounded_number(const std::string& id) {
    return id.find("E+") != std::string::npos && id.find_first_not_of("0123456789.,E+") == std::string::npos;
}

/// A cell in the part's own column, such as extension_a, wins over one in the general column.
struct PartColumns {
    Sheet::Column own;
    Sheet::Column general;
};

class RosterSheet {
public:
    explicit RosterSheet(const fs::path& file)
        : sheet_(file,
                 {is_roster_header, "a column 'id', or the English headings of a platform's grade sheet"}),
          id_(use(id_keys)),
          is_moodle_(sheet_.column({"identifier"}) && !sheet_.column({"id"})),
          is_platforms_(is_moodle_ || !sheet_.column({"id"}) || sheet_.column({"student"})) {}

    /// Hand-in times and participant numbers that name no part belong only to a part that is being marked.
    Roster for_part(const std::string& part, bool being_marked, bool has_roster) {
        const Sheet::Column name = use({"name", "full_name", "student", "student_name"});
        const Sheet::Column first = use({"first_name", "given_name", "forename"});
        const Sheet::Column last = use({"last_name", "surname", "family_name"});
        const Sheet::Column email = use({"email", "email_address", "e_mail"});
        const PartColumns time = use_for_part(time_keys, part, being_marked);
        const PartColumns extension = use_for_part(extension_keys, part, being_marked || !has_roster);
        Roster roster;
        for (const std::size_t row : sheet_.body()) {
            const std::string id = id_in(row, email);
            if (id.empty()) continue;
            const Enrolment enrolment{
                .name =
                    printable_line(name ? sheet_.cell(row, name)
                                        : trimmed(sheet_.cell(row, first) + " " + sheet_.cell(row, last))),
                .email = printable_line(sheet_.cell(row, email)),
                .participant = is_moodle_ && being_marked ? moodle_participant(sheet_, row) : "",
                .handed_in = checked(row, time, hand_in_time),
                .extension = checked(row, extension, valid_extension)};
            if (const auto [kept, is_new] = roster.emplace(id, enrolment);
                !is_new && kept->second != enrolment) {
                throw InputError("{}: {} is on the roster twice, with different details", sheet_.place(row),
                                 id);
            }
        }
        return roster;
    }

    std::vector<std::string> unused_headings() const {
        std::vector<std::string> unused;
        for (std::size_t column = 0; column < sheet_.headings().size(); ++column) {
            const std::string key = heading_key(sheet_.headings()[column]);
            const bool may_matter = is_platforms_ ? key.starts_with("ext") : !key.empty();
            if (may_matter && !used_.contains(column))
                unused.push_back("'" + printable_line(sheet_.headings()[column]) + "'");
        }
        return unused;
    }

private:
    Sheet::Column use(const std::vector<std::string>& keys) {
        const Sheet::Column column = sheet_.column(keys);
        if (column) used_.insert(*column);
        return column;
    }

    PartColumns use_for_part(const std::vector<std::string>& keys, const std::string& part, bool general) {
        std::vector<std::string> own;
        for (const std::string& key : keys) {
            for (const char* joint : {"_", "_part_"}) own.push_back(key + joint + heading_key(part));
        }
        return {use(own), general ? use(keys) : std::nullopt};
    }

    std::string id_in(std::size_t row, Sheet::Column email) const {
        std::string id = is_moodle_ ? moodle_student_id(sheet_, row) : sheet_.cell(row, id_);
        if (id.empty() && is_platforms_) id = sheet_.cell(row, email);
        if (id.empty() && !is_platforms_) throw InputError("{}: the id is missing", sheet_.place(row));
        if (is_rounded_number(id)) {
            throw InputError(
                "{}: a spreadsheet has rounded this id to {}; format the column as text and enter it again",
                sheet_.place(row), id);
        }
        return printable_line(id);
    }

    static std::string hand_in_time(const std::string& text) {
        const Moment moment = parse_moment(text);
        if (!moment.has_time) throw InputError("the hand-in time '{}' needs a time of day", text);
        return moment.text();
    }

    static std::string valid_extension(const std::string& text) {
        parse_extension(text);
        return text;
    }

    std::string checked(std::size_t row, const PartColumns& columns,
                        std::string (*check)(const std::string&)) const {
        std::string text = sheet_.cell(row, columns.own);
        if (text.empty()) text = sheet_.cell(row, columns.general);
        try {
            return text.empty() || text == "-" ? "" : check(text);
        } catch (const InputError& error) {
            throw InputError("{}: {}", sheet_.place(row), error.what());
        }
    }

    Sheet sheet_;
    std::set<std::size_t> used_;
    Sheet::Column id_;
    bool is_moodle_;
    bool is_platforms_;
};

void add_details(Roster& roster, const Roster& more, bool add_students) {
    for (const auto& [id, extra] : more) {
        const std::string known = enrolled_id(roster, id, extra.email);
        if (known.empty() && !add_students) continue;
        Enrolment& enrolment = roster[known.empty() ? id : known];
        for (const auto field : {&Enrolment::name, &Enrolment::email, &Enrolment::participant,
                                 &Enrolment::handed_in, &Enrolment::extension}) {
            if (!(extra.*field).empty()) enrolment.*field = extra.*field;
        }
    }
}

}  // namespace

Rosters with_roster_files(Rosters stored, const std::vector<std::string>& files,
                          const GradebookLayout& layout, const std::vector<std::string>& parts,
                          std::vector<std::string>& warnings) {
    if (files.empty()) return stored;
    for (const std::string& part : parts) stored.erase(part);
    const Rosters kept = stored;
    for (const std::string& file : files) {
        RosterSheet sheet(file);
        for (const PartLayout& part : layout.parts) {
            const bool has_roster = kept.contains(part.id);
            const Roster read = sheet.for_part(part.id, contains(parts, part.id), has_roster);
            if (stored.contains(part.id)) {
                add_details(stored[part.id], read, !has_roster);
            } else {
                stored[part.id] = read;
            }
        }
        if (const std::vector<std::string> unused = sheet.unused_headings(); !unused.empty()) {
            warnings.push_back(
                fmt::format("{}: nothing was read from {}", printable_line(file), listed(unused, "or")));
        }
    }
    return stored;
}

bool has_moodle_worksheet(const Rosters& rosters) {
    const auto has_number = [](const auto& student) { return !student.second.participant.empty(); };
    return std::ranges::any_of(
        rosters, [&](const auto& roster) { return std::ranges::any_of(roster.second, has_number); });
}

std::string enrolled_id(const Roster& roster, const std::string& id, const std::string& email) {
    if (roster.contains(id)) return id;
    const std::string lower_id = lower_case(id);
    const std::string lower_email = lower_case(email.empty() ? id : email);
    std::vector<std::string> found;
    for (const auto& [key, enrolment] : roster) {
        const std::string lower_key = lower_case(key);
        if (lower_key == lower_id || lower_key == lower_email || lower_case(enrolment.email) == lower_email) {
            found.push_back(key);
        }
    }
    return found.size() == 1 ? found.front() : "";
}

}  // namespace grader
