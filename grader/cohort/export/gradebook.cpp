#include "cohort/export/gradebook.h"

namespace grader {
namespace {

Cells followed_by(Cells first, const Cells& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

}  // namespace

Cells mark_headings(const GradebookLayout& layout) {
    Cells headings;
    for (const PartLayout& part : layout.parts) {
        for (const QuestionLayout& question : part.questions) headings.push_back(question.id);
    }
    for (const PartLayout& part : layout.parts) headings.push_back(part.column());
    return followed_by(headings, {"raw", "penalty", "total"});
}

Cells mark_cells(const StudentScore& row) {
    Cells cells;
    for (const PartScore& part : row.parts) {
        for (const std::optional<Marks>& marks : part.questions) cells.push_back(text_or_blank(marks));
    }
    for (const PartScore& part : row.parts) cells.push_back(text_or_blank(part.raw));
    cells = followed_by(cells,
                        {text_or_blank(row.raw()), text_or_blank(row.penalty()), text_or_blank(row.total())});
    return row.status() == RowStatus::grader_error ? Cells(cells.size()) : cells;
}

std::string gradebook_csv(const ClassSummary& summary) {
    CsvWriter csv(followed_by({"id", "name", "status"}, mark_headings(summary.layout)));
    for (const StudentScore& row : summary.rows) {
        csv.add(followed_by({row.id, row.name, std::string(name_of(row.status()))}, mark_cells(row)));
    }
    return csv.text();
}

std::string leaderboard_csv(const ClassSummary& summary) {
    CsvWriter csv({"language", "rank", "size", "id", "name"});
    for (const Placing& each : summary.leaderboard) {
        csv.add({each.language, std::to_string(each.rank), std::to_string(each.size), each.id, each.name});
    }
    return csv.text();
}

}  // namespace grader
