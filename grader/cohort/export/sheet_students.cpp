#include "cohort/export/sheet_students.h"

#include <algorithm>

#include "cohort/import/downloads/platforms.h"
#include "cohort/import/name_index.h"
#include "cohort/import/sheets/roster.h"
#include "cohort/import/sheets/roster_index.h"
#include "support/encoding/languages.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// A platform's number is taken for a student only where the class is known to use that number for them.
class RowOwners {
public:
    RowOwners(const std::string& platform, const ClassFile& file,
              const std::map<std::string, std::string>& names)
        : has_worksheet_(platform == "moodle" && has_moodle_worksheet(file.rosters)),
          ids_are_numbers_(!has_worksheet_ && std::ranges::any_of(file.runs, [&](const auto& run) {
              return run.second.platform == platform &&
                     (platform != "brightspace" || run.second.upload_names.empty());
          })) {
        std::set<std::string> blind;
        std::set<std::string> unplaced;
        for (const auto& roster : file.rosters) {
            for (const auto& [id, enrolment] : roster.second) {
                if (enrolment.participant == id) blind.insert(id);
                if (!enrolment.participant.empty()) by_participant_[enrolment.participant] = id;
                if (!enrolment.email.empty()) index_.add(id, enrolment.email);
            }
        }
        // Work that fits nobody on Brightspace's sheet stays under a number, which may be another student's
        // id.
        for (const auto& [part, run] : file.runs) {
            for (const std::string& id : run.students) {
                if (run.platform == "brightspace" && enrolment_of(file.rosters, id, part).name.empty())
                    unplaced.insert(id);
            }
        }
        for (const auto& student : names) {
            if (unplaced.contains(student.first) && is_digits(student.first)) continue;
            if (!has_worksheet_ || !blind.contains(student.first)) index_.add(student.first);
        }
    }

    bool goes_by_bare_numbers() const { return ids_are_numbers_; }

    /// Empty if the row is nobody's.
    std::string of(const GradeRow& row) const {
        if (ids_are_numbers_) return index_.find(row.number);
        const bool is_blind = std::ranges::all_of(row.ids, &std::string::empty);
        if (const auto known = by_participant_.find(row.number);
            has_worksheet_ && known != by_participant_.end() && (is_blind || known->second == row.number))
            return known->second;
        if (is_blind && !has_worksheet_) return index_.find(printable_line(row.number));
        for (const std::string& known_as : row.ids) {
            if (std::string id = index_.find(printable_line(known_as)); !id.empty()) return id;
        }
        return {};
    }

private:
    bool has_worksheet_;
    bool ids_are_numbers_;
    RosterIndex index_;
    std::map<std::string, std::string> by_participant_;
};

/// A class that was marked from Brightspace's download without a roster has only names in common with its
/// sheet.
std::vector<std::string> owners_by_name(const GradeSheet& grades,
                                        const std::map<std::string, std::string>& names) {
    NameIndex students;
    for (const auto& [id, name] : names) students.add(id, name);
    NameIndex rows;
    for (const GradeRow& row : grades.rows) rows.add(std::to_string(row.row), row.name);
    std::vector<std::string> owners;
    for (const GradeRow& row : grades.rows) {
        const std::vector<std::string> named = students.find(row.name);
        owners.push_back(named.size() == 1 && rows.find(row.name).size() == 1 ? named.front() : "");
    }
    return owners;
}

void refuse_teams_marked_as_students(const GradeSheet& grades,
                                     const std::map<std::string, std::string>& names) {
    std::set<std::vector<std::string>> groups;
    for (const GradeRow& row : grades.rows) groups.insert(folded_words(row.group));
    for (const auto& student : names) {
        if (student.second.empty() || !groups.contains(folded_words(student.second))) continue;
        throw InputError(
            "'{}' is a team, and was marked as if it were a student. Mark the download again with --roster "
            "{}, which says "
            "who is in each team",
            student.second, grades.sheet.name());
    }
}

/// Each activity of Moodle's numbers its participants anew, which shows whose worksheet this is.
void warn_of_other_activity(const std::map<std::string, GradeRow>& rows, const ClassFile& file,
                            const std::string& part, std::vector<std::string>& warnings) {
    const auto fits = [&](const std::string& each) {
        return std::ranges::any_of(rows, [&](const auto& row) {
            return enrolment_of(file.rosters, row.first, each).participant == row.second.number;
        });
    };
    for (const auto& roster : file.rosters) {
        if (fits(roster.first) && !fits(part))
            warnings.push_back(
                fmt::format("these are the marks of part {}, but the worksheet is that of part {}'s activity",
                            part, roster.first));
    }
}

}  // namespace

std::map<std::string, GradeRow> rows_by_student(const GradeSheet& grades, const std::string& platform,
                                                const ClassFile& file, const std::vector<std::string>& parts,
                                                const std::map<std::string, std::string>& names,
                                                std::vector<std::string>& warnings) {
    if (std::ranges::any_of(parts, [&](const std::string& part) { return file.runs.at(part).anonymous; })) {
        throw InputError(
            "the download was anonymous, and its ids match no row of a gradebook. Show the names in Canvas, "
            "download the "
            "work again, and mark it into the same folder: the marks and decisions follow their students");
    }
    const RowOwners owners(platform, file, names);
    if (owners.goes_by_bare_numbers()) refuse_teams_marked_as_students(grades, names);
    std::map<std::string, GradeRow> rows;
    const bool goes_by_names = platform == "brightspace" && owners.goes_by_bare_numbers();
    const std::vector<std::string> named = goes_by_names ? owners_by_name(grades, names) : Cells();
    for (std::size_t index = 0; index < grades.rows.size(); ++index) {
        const GradeRow& row = grades.rows[index];
        const std::string id = goes_by_names ? named[index] : owners.of(row);
        if (!id.empty() && !rows.emplace(id, row).second)
            throw InputError("{}: this is a second row for {}", grades.sheet.place(row.row), id);
    }
    if (rows.empty())
        throw InputError(
            "no student in {} is in these results; is it the sheet of the same class and activity?",
            grades.sheet.name());
    if (platform == "moodle" && parts.size() == 1)
        warn_of_other_activity(rows, file, parts.front(), warnings);
    return rows;
}

}  // namespace grader
