#include "cohort/import/sheets/reviews_sheet.h"

#include <algorithm>
#include <map>

#include "cohort/import/sheets/sheet.h"
#include "support/text.h"

namespace grader {
namespace {

/// The work's digest, what the question was worth, and what was seen: "w0123456789/3/0a1b2c3d-4e5f6a7b".
std::string work_cell(const Decision& adjustment) {
    if (adjustment.work.empty()) return {};
    std::string cell = adjustment.work + "/" + text_or_blank(adjustment.out_of);
    if (adjustment.seen) cell += "/" + joined({adjustment.seen->begin(), adjustment.seen->end()}, "-");
    return cell;
}

/// A note stands in the place of the undecided row. That row has any mark that a marker has given, so that
/// writing only a reason keeps it.
void add_open_reviews(const StudentScore& row, const std::vector<Decision>& standing,
                      const GradebookLayout& layout, CsvWriter& csv) {
    for (const auto& [subject, sight] : row.sights) {
        Decision about{.out_of = layout.worth_of(subject), .seen = sight};
        std::vector<std::string> messages;
        for (const Review& review : row.reviews) {
            if (review.subject != subject) continue;
            about.work = review.work;
            messages.push_back(review.message);
        }
        std::vector<Decision> lines = standing;
        std::erase_if(lines,
                      [&](const Decision& each) { return each.subject != subject || !each.is_note(); });
        if (lines.empty()) {
            lines.push_back({.reason = std::string(undecided_reason)});
            if (const Decision* in_force = row.decision_on(subject)) lines.back().marks = in_force->marks;
        }
        for (const Decision& line : lines)
            csv.add({row.id, subject, text_or_blank(line.marks), line.reason, row.name,
                     joined(messages, " | "), work_cell(about)});
    }
}

std::vector<Decision> adjustments_from_sheets(const DecisionLog& log, const std::string& id) {
    std::vector<Decision> standing = log.standing_for(id);
    std::erase_if(standing,
                  [](const Decision& each) { return each.kind != DecisionKind::adjustment || each.at_desk; });
    return standing;
}

}  // namespace

std::string reviews_csv(const GradebookLayout& layout, const std::vector<StudentScore>& rows,
                        const DecisionLog& log) {
    CsvWriter csv({"id", "question", "marks", "reason", "name", "review", "work"});
    std::map<std::string, const StudentScore*> rows_by_id;
    for (const StudentScore& row : rows) {
        rows_by_id[row.id] = &row;
        add_open_reviews(row, adjustments_from_sheets(log, row.id), layout, csv);
    }
    const StudentScore departed;
    for (const std::string& id : log.students()) {
        const StudentScore& row = rows_by_id.contains(id) ? *rows_by_id.at(id) : departed;
        std::map<std::string, Decision> latest;
        for (const Decision& each : adjustments_from_sheets(log, id)) latest[each.subject] = each;
        for (const auto& [subject, each] : latest) {
            if (!row.sights.contains(subject))
                csv.add({id, subject, text_or_blank(each.marks), each.reason, row.name, "", work_cell(each)});
        }
    }
    return csv.text();
}

void read_work_cell(const std::string& cell, Decision& adjustment) {
    const Cells pieces = lines_of(replaced(cell + "/", "/", "\n"));
    adjustment.work = pieces.front();
    if (pieces.size() > 1) adjustment.out_of = marks_in_cell(pieces[1]);
    if (pieces.size() > 2) {
        const Cells digests = lines_of(replaced(pieces[2], "-", "\n"));
        adjustment.seen = Sight(digests.begin(), digests.end());
    }
}

}  // namespace grader
