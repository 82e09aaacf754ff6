#include "cohort/export/closing.h"

#include <fmt/format.h>

#include <algorithm>

#include "cohort/export/gradebook.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_lines = 40;

std::size_t width_of(const std::string& text) {
    return std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
}

/// Columns from `first_number` up to `last_number` are set to the right.
std::string aligned(const std::vector<Cells>& rows, std::size_t first_number, std::size_t last_number) {
    std::vector<std::size_t> widths(rows.front().size());
    for (const Cells& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], width_of(row[column]));
    }
    std::string text;
    for (const Cells& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - width_of(row[column]), ' ');
            const bool is_number = column >= first_number && column <= last_number;
            line += (is_number ? padding + row[column] : row[column] + padding) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string status_words(RowStatus status) { return replaced(std::string(name_of(status)), "_", " "); }

std::string marks_table(const ClassSummary& summary) {
    std::vector<Cells> rows = {{"id", "name"}};
    for (const PartLayout& part : summary.layout.parts)
        rows[0].push_back(fmt::format("{} /{}", part.id, part.out_of().text()));
    rows[0].insert(rows[0].end(), {"penalty", "total /" + summary.layout.out_of().text(), "status"});
    for (const StudentScore& row : summary.rows) {
        Cells& cells = rows.emplace_back(Cells{clipped(row.id, 40), clipped(row.name, 30)});
        for (const PartScore& part : row.parts) cells.push_back(text_or_blank(part.raw));
        cells.insert(cells.end(), {row.penalty() == Marks() ? "" : text_or_blank(row.penalty()),
                                   text_or_blank(row.total()), status_words(row.status())});
    }
    return aligned(rows, 2, rows[0].size() - 2);
}

std::string listing(const std::string& heading, const std::vector<std::string>& lines,
                    std::size_t most = most_lines) {
    if (lines.empty()) return {};
    std::string text = heading + "\n";
    for (std::size_t index = 0; index < std::min(lines.size(), most); ++index)
        text += "  " + printable_line(lines[index]) + "\n";
    if (lines.size() > most)
        text += fmt::format("  and {} more, which the class page lists\n", lines.size() - most);
    return text + "\n";
}

/// No loss is ever left out of the list, and no warning.
std::string loose_ends(const ClassSummary& summary) {
    return listing("Belongs to nobody, and was not marked:", summary.strays) +
           listing("Marks that fell, and decisions that changed:", summary.losses, summary.losses.size()) +
           listing("Take note:", summary.warnings, summary.warnings.size());
}

std::string counts_of(const ClassSummary& summary) {
    std::vector<std::string> counts;
    for (const RowStatus status :
         {RowStatus::marked, RowStatus::needs_review, RowStatus::not_submitted, RowStatus::grader_error}) {
        const auto count = std::ranges::count(summary.rows, status, &StudentScore::status);
        const std::string words = status == RowStatus::needs_review ? "to review" : status_words(status);
        if (count > 0) counts.push_back(fmt::format("{} {}", count, words));
    }
    const std::size_t size = summary.rows.size();
    return fmt::format("{} student{}{}{}.\n", size, size == 1 ? "" : "s", size == 0 ? "" : ": ",
                       joined(counts, ", "));
}

/// A marker's criterion waits in nearly all work, so those are only counted.
std::vector<std::string> needing_a_look(const ClassSummary& summary) {
    std::vector<std::string> lines;
    std::map<std::string, int> to_judge;
    for (const StudentScore& row : summary.rows) {
        std::vector<std::string> causes;
        for (const Review& review : row.reviews) {
            if (review.kind == ReviewKind::criterion) {
                ++to_judge[review.subject];
            } else if (!contains(causes, review.message)) {
                causes.push_back(review.message);
            }
        }
        if (causes.empty()) continue;
        lines.push_back(fmt::format("{}{}: {}", row.id, row.name.empty() ? "" : " (" + row.name + ")",
                                    clipped(joined(causes, "; "), 240)));
    }
    for (const auto& [subject, count] : to_judge)
        lines.insert(lines.begin(), fmt::format("{} is for a marker to judge, for {} student{}", subject,
                                                count, count == 1 ? "" : "s"));
    return lines;
}

std::string what_moves(const Move& move, const GradebookLayout& layout) {
    const Cells headings = mark_headings(layout);
    const Cells before = mark_cells(move.before);
    const Cells after = mark_cells(move.after);
    std::vector<std::string> changes;
    for (std::size_t column = 0;
         column < after.size() && before.size() == after.size() && move.before.total(); ++column) {
        const bool is_cause = layout.question(headings[column]) != nullptr || headings[column] == "penalty";
        if (is_cause && before[column] != after[column]) {
            changes.push_back(fmt::format("{} {} -> {}", headings[column],
                                          before[column].empty() ? "none" : before[column],
                                          after[column].empty() ? "none" : after[column]));
        }
    }
    if (move.before.status() != move.after.status())
        changes.push_back("now " + status_words(move.after.status()));
    return joined(changes, ", ");
}

}  // namespace

std::string closing_text(const ClassSummary& summary, const fs::path& out) {
    const std::vector<std::string> reviews = needing_a_look(summary);
    std::string text = listing("Needs a look:", reviews) + loose_ends(summary);
    if (!summary.rows.empty() && summary.rows.size() <= most_lines) text += marks_table(summary) + "\n";
    const auto path_of = [&](const char* name) { return printable_line((out / name).string()) + "\n"; };
    text += counts_of(summary) + "Gradebook:   " + path_of("gradebook.csv");
    if (!reviews.empty()) text += "To decide:   " + path_of("reviews.csv");
    if (summary.layout.has_leaderboard()) text += "Leaderboard: " + path_of("leaderboard.csv");
    text += "Class page:  " + path_of("index.html");
    if (!reviews.empty())
        text += "Review with: grader review " + shell_word(printable_line(out.string())) + "\n";
    return text;
}

std::string dry_run_text(const MarkOutcome& outcome) {
    std::vector<Cells> rows = {{"id", "name", "before", "after", "change", ""}};
    for (const Move& move : outcome.moves) {
        const std::optional<Marks> before = move.before.total();
        const std::optional<Marks> after = move.after.total();
        std::string change;
        if (before && after) change = (*after > *before ? "+" : "") + (*after - *before).text();
        rows.push_back({move.after.id, clipped(move.after.name, 30), text_or_blank(before),
                        text_or_blank(after), change, what_moves(move, outcome.summary.layout)});
    }
    return loose_ends(outcome.summary) + (outcome.moves.empty() ? "" : aligned(rows, 2, 4) + "\n") +
           fmt::format("{} of {} rows would change. Nothing was written.\n", outcome.moves.size(),
                       outcome.students);
}

}  // namespace grader
