#include "cohort/import/enrol.h"

#include <algorithm>

#include "cohort/import/sheets/roster.h"
#include "support/errors.h"

namespace grader {
namespace {

/// A participant number is never matched to an id, which may be another student's ID number.
std::map<std::string, std::string> by_worksheet(const Download& download, const Roster& roster) {
    std::map<std::string, std::string> ids;
    for (const auto& [id, enrolment] : roster) ids[enrolment.participant] = id;
    std::map<std::string, std::string> students;
    for (const auto& upload : download.uploads) {
        const std::string& number = upload.first;
        const std::string stranger = roster.contains(number) ? "participant-" + number : number;
        students[ids.contains(number) ? ids.at(number) : stranger] = number;
    }
    return students;
}

std::map<std::string, std::string> by_id(const Download& download, const Roster& roster) {
    std::map<std::string, std::string> students;
    for (const auto& [platform_id, upload] : download.uploads) {
        const std::string id = enrolled_id(roster, platform_id, upload.email);
        const bool taken = students.contains(id) || download.uploads.contains(id);
        students[id.empty() || taken ? platform_id : id] = platform_id;
    }
    return students;
}

}  // namespace

std::map<std::string, std::string> students_of(const Download& download, const ClassFile& file,
                                               const std::vector<std::string>& parts) {
    const Roster none;
    const auto found = file.rosters.find(parts.front());
    const Roster& roster = found == file.rosters.end() ? none : found->second;
    if (download.platform != "moodle") return by_id(download, roster);

    std::map<std::string, std::string> students =
        has_moodle_worksheet(file.rosters) ? by_worksheet(download, roster) : by_id(download, roster);
    const auto none_among = [&](const auto& known) {
        return !known.empty() &&
               std::ranges::none_of(students, [&](const auto& each) { return known.contains(each.first); });
    };
    const bool joins_another_part =
        parts.size() < file.layout.parts.size() && !file.runs.contains(parts.front());
    if (none_among(roster) || (roster.empty() && joins_another_part && none_among(file.students()))) {
        throw InputError(
            "no participant in this Moodle download is {}. Moodle numbers them anew for each activity, so "
            "give each download its own grading worksheet, with English headings, as --roster",
            roster.empty() ? "among the students marked so far" : "on the roster");
    }
    return students;
}

}  // namespace grader
