#include "cohort/export/feedback_zip.h"

#include <fmt/format.h>

#include <algorithm>

#include "cohort/export/publisher.h"
#include "cohort/import/downloads/platforms.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

/// The upload that the platform would file this row's feedback with. Null if there is none.
const Arrival* upload_for(const Record& record, const GradeRow& row, const std::string& platform,
                          const std::string& part, const ClassFile& file) {
    for (const auto& [id, hand_in] : record.parts) {
        const Arrival& arrival = hand_in.arrival;
        if (arrival.feedback_prefix.empty() || (!part.empty() && id != part) || !file.runs.contains(id) ||
            file.runs.at(id).platform != platform)
            continue;
        if (platform == "brightspace") return &arrival;  // Its sheet has no numbers to compare.
        // Moodle's numbers are this activity's only if the worksheet agrees.
        const bool is_same_activity =
            platform != "moodle" || enrolment_of(file.rosters, record.id, id).participant == row.number;
        if (arrival.team.empty() ? arrival.platform_id == row.number
                                 : is_same_activity || arrival.team == row.group)
            return &arrival;
    }
    return nullptr;
}

bool takes_feedback(const Arrival* upload, const GradeRow& row, const std::string& platform,
                    const ClassFile& file) {
    if (platform != "moodle") return upload != nullptr;
    // Moodle goes by the number in a folder's name, and the default group has none.
    if (upload != nullptr) return is_digits(upload->platform_id);
    // In a team's activity, it would take a participant's number for a group's.
    const auto has_teams = [](const auto& run) { return !run.second.teams.empty(); };
    return row.group.empty() || std::ranges::none_of(file.runs, has_teams);
}

std::string moodle_folder_for(const GradeRow& row) {
    std::string name = row.name.empty() ? "Participant" : printable_line(row.name);
    std::ranges::replace_if(name, [](char byte) { return contains(std::string_view("_/\\.:"), byte); }, ' ');
    return fmt::format("{}_{}_assignsubmission_file_/", name, row.number);
}

}  // namespace

FeedbackFiles feedback_files(const std::map<std::string, GradeRow>& rows, const std::string& platform,
                             const std::string& part, const ResultsFolder& folder, const ClassFile& file,
                             const ScoringBasis& basis) {
    FeedbackFiles files;
    std::set<std::string> prefixes;
    for (const auto& [id, row] : rows) {
        throw_if_interrupted();
        const Record record = folder.record(id).record;
        const Arrival* upload = upload_for(record, row, platform, part, file);
        if (!takes_feedback(upload, row, platform, file)) {
            files.left_out.push_back(id);
            continue;
        }
        const std::string prefix = upload != nullptr ? upload->feedback_prefix : moodle_folder_for(row);
        if (!prefixes.insert(prefix).second) continue;
        const bool is_teams = upload != nullptr && !upload->team.empty();
        files.pages.push_back(
            {prefix + "feedback.html", is_teams ? team_feedback_for(upload->team, record, basis, file, part)
                                                : feedback_for(record, basis, file, part)});
    }
    return files;
}

}  // namespace grader
