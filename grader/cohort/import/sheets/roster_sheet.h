#pragma once

#include <set>
#include <string>
#include <vector>

#include "cohort/import/sheets/moodle_sheet.h"
#include "course/moment.h"
#include "model/record.h"

namespace grader {

/// What a roster says about one part.
struct PartListing {
    Roster roster;
    std::vector<Decision> more_time;  ///< One that is withdrawn ends the student's extensions.
};

/// One file of students: a plain roster, or a platform's grade sheet. Everything here throws InputError.
class RosterSheet {
public:
    RosterSheet(const fs::path& file, DateOrder order);

    /// What names no part, such as a participant number, belongs only to a part that is being marked.
    PartListing for_part(const std::string& part, bool being_marked, bool has_roster);
    /// Whether it has no columns but for ids, names and extensions.
    bool only_grants_extensions() const;
    const Sheet& sheet() const { return sheet_; }
    /// Those that may matter, and that no call of for_part has read.
    std::vector<std::string> unused_headings() const;

private:
    Sheet::Column use(const std::vector<std::string>& keys,
                      Sheet::Column MoodleColumns::* in_worksheet = nullptr);
    Sheet::Column use_own(const std::vector<std::string>& keys, const std::string& part);
    std::string id_in(std::size_t row, Sheet::Column email) const;

    Sheet sheet_;
    DateOrder order_;
    std::optional<MoodleColumns> moodle_;
    std::set<std::size_t> used_;
    Sheet::Column id_;
    bool is_platforms_;
};

}  // namespace grader
