#include "cohort/import/sheets/roster_sheet.h"

#include <algorithm>

#include "cohort/import/limits.h"
#include "cohort/import/sheets/brightspace_sheet.h"
#include "cohort/import/sheets/canvas_sheet.h"
#include "cohort/import/sheets/sheet_dates.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// A plain roster's and Canvas's, then Blackboard's, Gradescope's, Moodle's and Brightspace's.
const Cells id_keys = {"id",        "username",   "sid",          "student_id",
                       "id_number", "identifier", "orgdefinedid", "org_defined_id"};
const Cells name_keys = {"name", "full_name", "student", "student_name"};
const Cells time_keys = {"submitted", "submitted_at", "submission_time", "handed_in",
                         "last_modified_submission"};
const Cells extension_keys = {"extension", "extension_days", "extension_due_date"};

constexpr const char* roster_needs =
    "a column 'id', or the columns of a platform's grade sheet. In another language than English, all must "
    "be "
    "as Moodle wrote them and in its order";

bool is_roster_header(const Cells& keys) {
    return std::ranges::any_of(id_keys, [&](const std::string& key) { return contains(keys, key); });
}

/// "1.23457E+11": what is left of a long id that a spreadsheet took for a number.
bool is_rounded_number(const std::string& id) {
    return id.find("E+") != std::string::npos && id.find_first_not_of("0123456789.,E+") == std::string::npos;
}

std::string hand_in_time(const std::string& text, const SheetDates& dates) {
    const Moment moment = dates.moment(text);
    if (!moment.has_time) throw InputError("the hand-in time '{}' needs a time of day", text);
    return moment.text();
}

Decision extension_in(const std::string& text, const SheetDates& dates) {
    const bool is_none = contains(Cells{"none", "withdrawn"}, lower_case(text));
    const std::string value = is_none ? "" : dates.extension(text);
    return {.kind = DecisionKind::extension, .value = value, .withdrawn = !parse_extension(value).is_any()};
}

}  // namespace

RosterSheet::RosterSheet(const fs::path& file, DateOrder order)
    : sheet_(file,
             {.is_header = is_roster_header, .header_needs = roster_needs, .is_below_header = is_moodle_row}),
      order_(order),
      moodle_(moodle_columns(sheet_)),
      id_(moodle_ ? moodle_->identifier : use(id_keys)),
      is_platforms_(moodle_ || !sheet_.column({"id"}) || is_canvas_header(sheet_.keys())) {
    if (!id_) throw InputError("{} needs {}", sheet_.name(), roster_needs);
    if (moodle_ && !moodle_->doubt.empty())
        throw InputError("{}: {} in the copy that you give as --roster", sheet_.name(), moodle_->doubt);
    if (sheet_.body().size() > class_limit::students) {
        throw InputError("{} lists more than {} students, the most that one class may have", sheet_.name(),
                         class_limit::students);
    }
}

PartListing RosterSheet::for_part(const std::string& part, bool being_marked, bool has_roster) {
    const Sheet::Column name = use(name_keys, &MoodleColumns::name);
    const Sheet::Column first = use({"first_name", "firstname", "given_name", "forename"});
    const Sheet::Column last = use({"last_name", "lastname", "surname", "family_name"});
    const Sheet::Column email = use({"email", "email_address", "e_mail"}, &MoodleColumns::email);
    const Sheet::Column group = use({"group", "group_name", "team"}, &MoodleColumns::group);
    const Sheet::Column own_time = use_own(time_keys, part);
    const Sheet::Column time = being_marked ? use(time_keys, &MoodleColumns::handed_in) : std::nullopt;
    const Sheet::Column own_extension = use_own(extension_keys, part);
    const Sheet::Column extension = being_marked || !has_roster ? use(extension_keys) : std::nullopt;
    const bool is_parts_worksheet = moodle_ && being_marked;
    const Sheet::Column due = is_parts_worksheet ? moodle_->due : std::nullopt;
    const SheetDates dates(sheet_, {own_time, time, own_extension, extension, due}, order_);
    const bool states_lateness =
        is_parts_worksheet && time == moodle_->handed_in && statuses_tell_lateness(sheet_, *moodle_);

    PartListing listing;
    std::map<std::string, std::string> extensions;
    for (const std::size_t row : sheet_.body()) {
        const std::string id = id_in(row, email);
        if (id.empty()) continue;
        const auto cell = [&](Sheet::Column column) { return printable_line(sheet_.cell(row, column)); };
        const auto filled = [&](Sheet::Column own, Sheet::Column general = {}) {
            const std::string text = cell(own).empty() ? cell(general) : cell(own);
            return text == "-" ? "" : text;
        };
        const auto grant = [&](Decision decision) {
            decision.id = id;
            decision.subject = part;
            decision.source = printable_line(sheet_.place(row));
            listing.more_time.push_back(std::move(decision));
        };
        const MoodleRow worksheet = is_parts_worksheet ? moodle_row(sheet_, *moodle_, row) : MoodleRow();
        Enrolment enrolment{.name = name ? cell(name) : trimmed(cell(first) + " " + cell(last)),
                            .email = cell(email),
                            .participant = worksheet.participant,
                            .group = being_marked || !has_roster ? filled(group) : "",
                            .is_draft = worksheet.status.is_draft};
        const std::string more = filled(own_extension, extension);
        try {
            if (const std::string text = filled(own_time, time); !text.empty())
                enrolment.handed_in = hand_in_time(text, dates);
            StatedLateness stated{.figures = worksheet.status.overdue};
            if (!filled(due).empty()) {
                stated.due = dates.moment(filled(due)).text();
                grant({.kind = DecisionKind::due_date, .value = stated.due});
            }
            if (!worksheet.status.extension.empty()) {
                stated.due = dates.moment_after_label(worksheet.status.extension).text();
                grant({.kind = DecisionKind::platform_extension, .value = stated.due});
            }
            if (states_lateness && filled(own_time).empty() && !enrolment.handed_in.empty())
                enrolment.stated_lateness = stated;
            if (!more.empty() && (being_marked || !filled(own_extension).empty())) {
                grant(extension_in(more, dates));
            } else if (!more.empty()) {
                enrolment.extension = extension_in(more, dates).value;
            }
        } catch (const InputError& error) {
            throw InputError("{}: {}", sheet_.place(row), error.what());
        }
        if (listing.roster.emplace(id, enrolment).first->second != enrolment ||
            extensions.emplace(id, more).first->second != more)
            throw InputError("{}: {} is on the roster twice, with different details", sheet_.place(row), id);
    }
    return listing;
}

bool RosterSheet::only_grants_extensions() const {
    const auto is_extension = [](const std::string& key) { return key.starts_with("extension"); };
    const auto fits = [&](const std::string& key) {
        return is_extension(key) || contains(id_keys, key) || contains(name_keys, key) || key == "email" ||
               key.empty();
    };
    return !moodle_ && std::ranges::any_of(sheet_.keys(), is_extension) &&
           std::ranges::all_of(sheet_.keys(), fits);
}

std::vector<std::string> RosterSheet::unused_headings() const {
    std::vector<std::string> unused;
    for (std::size_t column = 0; column < sheet_.keys().size(); ++column) {
        const std::string& key = sheet_.keys()[column];
        const bool may_matter = is_platforms_ ? key.starts_with("ext") : !key.empty();
        if (may_matter && !used_.contains(column))
            unused.push_back("'" + printable_line(sheet_.headings()[column]) + "'");
    }
    return unused;
}

Sheet::Column RosterSheet::use(const std::vector<std::string>& keys,
                               Sheet::Column MoodleColumns::* in_worksheet) {
    Sheet::Column column = sheet_.column(keys);
    if (!column && moodle_ && in_worksheet != nullptr) column = (*moodle_).*in_worksheet;
    if (column) used_.insert(*column);
    return column;
}

Sheet::Column RosterSheet::use_own(const std::vector<std::string>& keys, const std::string& part) {
    std::vector<std::string> own;
    for (const std::string& key : keys) {
        for (const char* joint : {"_", "_part_"}) own.push_back(key + joint + heading_key(part));
    }
    return use(own);
}

std::string RosterSheet::id_in(std::size_t row, Sheet::Column email) const {
    std::string id = moodle_ ? moodle_row(sheet_, *moodle_, row).id : sheet_.cell(row, id_);
    if (is_brightspace_header(sheet_.keys())) id = brightspace_id(id);
    if (id.empty() && is_platforms_) id = sheet_.cell(row, email);
    if (id.empty() && !is_platforms_) throw InputError("{}: the id is missing", sheet_.place(row));
    if (is_rounded_number(id)) {
        throw InputError(
            "{}: a spreadsheet has rounded this id to {}; format the column as text and enter it again",
            sheet_.place(row), id);
    }
    return printable_line(id);
}

}  // namespace grader
