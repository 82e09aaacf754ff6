#include "cohort/export/history.h"

#include <algorithm>

#include "cohort/export/gradebook.h"
#include "cohort/import/sheets/roster_index.h"
#include "cohort/store/decision_files.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

using MarksByColumn = std::map<std::string, Marks>;

constexpr const char* other_work = "different work";

MarksByColumn marks_of(const StudentScore& score, const GradebookLayout& layout) {
    const Cells headings = mark_headings(layout);
    const Cells cells = mark_cells(score);
    MarksByColumn marks;
    for (std::size_t column = 0; column < std::min(cells.size(), headings.size()); ++column) {
        const std::string& heading = headings[column];
        const std::optional<Marks> value = Marks::parse(cells[column]);
        if (value && (layout.question(heading) != nullptr || heading == "total" || heading == "penalty"))
            marks[heading] = *value;
    }
    return marks;
}

std::map<std::string, std::string> causes_of(const Record& record, const StudentScore& score) {
    Hash work;
    Hash marking;
    Hash decisions;
    Hash timing;
    for (const auto& [part, hand_in] : record.parts) {
        for (const auto& question : hand_in.work) work.add(question.second);
        work.add(part).add(hand_in.marked.trouble);
    }
    // A part that is new is different work, and changes none of the rest.
    const auto setting_of = [](const HandIn& hand_in) {
        const Setting& each = hand_in.marked.result.setting;
        return each.assignment_hash + each.toolchain + each.grader + each.sandbox;
    };
    std::set<std::string> settings;
    for (const auto& part : record.parts) settings.insert(setting_of(part.second));
    for (const std::string& each : settings) marking.add(each);
    for (const Decision& each : score.decisions) decisions.add(in_words(each));
    for (const auto& judged : score.judgements) decisions.add(judged.second.marks.text());
    for (const PartScore& part : score.parts) timing.add(part.days_late == 0 ? "" : part.timing);
    const auto digest = [](const Hash& hash) { return hash.hex().substr(0, 8); };
    return {{other_work, digest(work)},
            {"a change to the assignment or the grader", digest(marking)},
            {"a change in the markers' decisions", digest(decisions)},
            {"a change in lateness", digest(timing)}};
}

std::string cell_of(const MarksByColumn& marks, const std::string& column) {
    return marks.contains(column) ? marks.at(column).text() : "none";
}

/// "total 15 -> 12 (area 3 -> 0)"
std::string moves_between(const MarksByColumn& before, const MarksByColumn& after) {
    if (before == after) return "the marks stayed the same";
    const auto move = [&](const std::string& column) {
        const std::string from = cell_of(before, column);
        const std::string to = cell_of(after, column);
        return fmt::format("{} {}", column, before.empty() || from == to ? to : from + " -> " + to);
    };
    MarksByColumn either = before;
    either.insert(after.begin(), after.end());
    std::vector<std::string> moves;
    for (const auto& [column, marks] : either) {
        const bool is_no_penalty =
            column == "penalty" && marks == Marks() && (before.empty() || after.empty());
        if (column != "total" && !is_no_penalty && cell_of(before, column) != cell_of(after, column))
            moves.push_back(move(column));
    }
    return move("total") + (moves.empty() ? "" : " (" + joined(moves, ", ") + ")");
}

bool any_fell(const MarksByColumn& before, const MarksByColumn& after) {
    return std::ranges::any_of(before, [&](const auto& cell) {
        return cell.first != "penalty" &&
               (after.contains(cell.first) ? after.at(cell.first) : Marks()) < cell.second;
    });
}

/// The changes are kept in order of time, which a clock that once ran ahead must not upset.
void add_change(StudentHistory& history, MarksThen change) {
    if (!history.changes.empty())
        change.stamp.at = std::max(change.stamp.at, history.changes.back().stamp.at);
    history.changes.push_back(std::move(change));
}

}  // namespace

std::string note_marks(StudentHistory& history, const Record& record, const StudentScore& score,
                       const GradebookLayout& layout, const Stamp& stamp) {
    const MarksByColumn before = history.changes.empty() ? MarksByColumn() : history.changes.back().marks;
    const MarksByColumn after = marks_of(score, layout);
    std::vector<std::string> causes;
    for (const auto& [cause, digest] : causes_of(record, score)) {
        if (std::exchange(history.causes[cause], digest) != digest) causes.push_back(cause);
    }
    if (before == after && (after.empty() || !contains(causes, other_work))) return {};
    if (score.status() == RowStatus::grader_error)
        causes = {"a failure of the grader, which the next run tries again"};
    std::string why = causes.empty() ? "a new run of the tests, or a change to the class" : listed(causes);
    if (history.changes.empty()) why = "first marked";
    add_change(history, {.stamp = stamp, .marks = after, .why = why});
    if (!any_fell(before, after)) return {};
    return fmt::format("{}{}: {}, after {}", score.id, score.name.empty() ? "" : " (" + score.name + ")",
                       moves_between(before, after), why);
}

std::string note_departure(StudentHistory& history, const std::string& id, const Stamp& stamp) {
    if (history.changes.empty() || history.changes.back().marks.empty()) return {};
    const std::string moves = moves_between(history.changes.back().marks, {});
    add_change(history, {.stamp = stamp, .why = "leaving the class"});
    return fmt::format("{}: {}, after leaving the class", id, moves);
}

std::vector<std::string> decisions_lost(const DecisionLog& before, const DecisionLog& after) {
    std::vector<std::string> lines;
    for (const std::string& old_id : before.students()) {
        const std::string id = after.history_of(old_id).empty() ? after.current_id(old_id) : old_id;
        const std::vector<Decision> standing = after.standing_for(id);
        for (const Decision& old : before.standing_for(old_id)) {
            const auto says_the_same = [&](const Decision& each) { return each.wording() == old.wording(); };
            const auto next = std::ranges::find(standing, old.matter(), &Decision::matter);
            if (std::ranges::any_of(standing, says_the_same) || (old.is_note() && next != standing.end()))
                continue;
            lines.push_back(printable_line(
                fmt::format("{}: {} is {}", id, in_words(old),
                            next == standing.end() ? "withdrawn" : "replaced by " + in_words(*next))));
        }
    }
    return lines;
}

std::vector<HistoryLine> history_lines(const std::vector<Decision>& decisions, const StudentHistory& history,
                                       const std::optional<Term>& term) {
    std::multimap<std::int64_t, HistoryLine> by_time;
    const auto add = [&](const Stamp& stamp, const std::string& what, const std::string& why) {
        by_time.insert(
            {stamp.at,
             {in_figures(term, Instant(std::chrono::seconds(stamp.at / 1'000'000))), stamp.by, what, why}});
    };
    for (const Decision& each : decisions) {
        const bool is_anothers = !each.withdrawn && each.author() != each.stamp.by;
        const std::string whose =
            is_anothers ? fmt::format("{}'s decision stands again: ", each.author()) : "";
        add(each.stamp, (each.withdrawn ? "withdrawn: " : whose) + in_words(each), each.source);
    }
    MarksByColumn before;
    for (const MarksThen& each : history.changes)
        add(each.stamp, moves_between(std::exchange(before, each.marks), each.marks), each.why);
    std::vector<HistoryLine> lines;
    for (auto& each : by_time) lines.push_back(std::move(each.second));
    return lines;
}

std::string history_text(const ResultsFolder& folder, const std::string& id) {
    const ClassFile file = folder.existing_class_file();
    const DecisionLog log = load_decisions(folder);
    MarkHistory history = load_history(folder).value_or(MarkHistory());
    std::set<std::string> ids = file.students();
    ids.merge(log.students());
    for (const auto& student : history) ids.insert(student.first);
    if (!id.empty()) {
        RosterIndex index;
        for (const std::string& each : ids) index.add(each);
        const std::string found = ids.contains(id) ? id : index.find(log.current_id(id));
        if (found.empty())
            throw InputError("no student in {} has the id '{}'{}", folder.path().string(), id,
                             did_you_mean(id, {ids.begin(), ids.end()}));
        ids = {found};
    }
    const std::optional<Term> term = file.parsed_term();
    if (id.empty() && !log.history_of("").empty()) ids.insert("");
    std::string text;
    for (const std::string& each : ids) {
        const std::vector<HistoryLine> lines = history_lines(log.history_of(each), history[each], term);
        text += (text.empty() ? "" : "\n") + printable_line(each.empty() ? "The whole class" : each) +
                (lines.empty() ? "\n  Nothing has been recorded.\n" : "\n");
        for (const HistoryLine& line : lines) {
            text +=
                printable_line(fmt::format("  {}  {}{}{}", line.when, line.by.empty() ? "" : line.by + "  ",
                                           line.what, line.why.empty() ? "" : "  [" + line.why + "]")) +
                "\n";
        }
    }
    return text;
}

}  // namespace grader
