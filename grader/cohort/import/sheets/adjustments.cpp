#include "cohort/import/sheets/adjustments.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "cohort/import/sheets/roster.h"
#include "cohort/import/sheets/sheet.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

/// The reason in a row that nobody has decided yet. Without it, an unedited row would clear its review.
constexpr std::string_view undecided = "TODO";

std::vector<std::string> subjects_of(const GradebookLayout& layout) {
    std::vector<std::string> subjects;
    for (const PartLayout& part : layout.parts) {
        for (const QuestionLayout& question : part.questions) subjects.push_back(question.id);
        subjects.push_back(part.column());
    }
    subjects.emplace_back(roster_subject);
    return subjects;
}

std::string subject_meant(const std::string& written, const GradebookLayout& layout) {
    const std::vector<std::string> subjects = subjects_of(layout);
    const auto found = std::ranges::find(subjects, lower_case(written), lower_case);
    return contains(subjects, written) || found == subjects.end() ? written : *found;
}

/// A row with a digest came from reviews_csv, so if its id is slightly off, a spreadsheet did that.
std::string student_meant(const Adjustment& adjustment, const std::set<std::string>& students) {
    if (students.contains(adjustment.id)) return adjustment.id;
    std::vector<std::string> near;
    for (const std::string& id : students) {
        if (is_nearly_same_id(id, adjustment.id)) near.push_back(id);
    }
    if (near.size() == 1 && (!adjustment.work.empty() || lower_case(near[0]) == lower_case(adjustment.id)))
        return near[0];
    if (near.empty()) throw InputError("no student has the id '{}'", adjustment.id);
    throw InputError("no student has the id '{}'; did you mean '{}'?", adjustment.id, near.front());
}

std::optional<Adjustment> adjustment_in(const Sheet& sheet, std::size_t row, const GradebookLayout& layout,
                                        const std::set<std::string>& students) {
    const auto cell = [&](const std::vector<std::string>& keys) {
        return printable(sheet.cell(row, sheet.column(keys)));
    };
    const std::string marks = cell({"marks", "mark"});
    Adjustment adjustment{cell({"id"}), subject_meant(cell({"question"}), layout), marks_in_cell(marks),
                          cell({"reason"}), cell({"work"})};
    if (marks.empty() && adjustment.reason == undecided) return std::nullopt;
    adjustment.id = student_meant(adjustment, students);
    if (!marks.empty() && !adjustment.marks) throw InputError("the marks '{}' are not a number", marks);
    if (const std::string cause = why_not_valid(adjustment, layout); !cause.empty())
        throw InputError("{}", cause);
    if (adjustment.marks && (adjustment.reason.empty() || adjustment.reason == undecided)) {
        throw InputError("a changed mark needs a reason, which the student will read");
    }
    return adjustment;
}

}  // namespace

std::vector<Adjustment> read_adjustments(const fs::path& file, const GradebookLayout& layout,
                                         const std::set<std::string>& students) {
    const auto is_header = [](const Cells& keys) {
        return contains(keys, "id") && contains(keys, "question") &&
               (contains(keys, "marks") || contains(keys, "mark")) && contains(keys, "reason");
    };
    const Sheet sheet(file, {is_header, "the columns id, question, marks and reason"});
    std::vector<Adjustment> adjustments;
    std::map<std::tuple<std::string, std::string, std::string>, std::size_t> first_rows;
    for (const std::size_t row : sheet.body()) {
        try {
            const std::optional<Adjustment> read = adjustment_in(sheet, row, layout, students);
            if (!read) continue;
            const auto [first, is_new] =
                first_rows.emplace(std::tuple(read->id, read->subject, read->work), row);
            if (!is_new) throw InputError("row {} has the same id and question; keep one", first->second + 1);
            adjustments.push_back(*read);
        } catch (const InputError& error) {
            throw InputError("{}: {}", sheet.place(row), error.what());
        }
    }
    return adjustments;
}

std::string why_not_valid(const Adjustment& adjustment, const GradebookLayout& layout) {
    const std::vector<std::string> subjects = subjects_of(layout);
    if (!adjustment.subject.empty() && !contains(subjects, adjustment.subject)) {
        return fmt::format("there is no question '{}' (the choices are {}){}", adjustment.subject,
                           listed(subjects), did_you_mean(adjustment.subject, subjects));
    }
    if (!adjustment.marks) return {};
    const QuestionLayout* question = layout.question(adjustment.subject);
    if (question == nullptr) return "marks go to one question at a time; name it, or leave the marks empty";
    if (*adjustment.marks >= Marks() && *adjustment.marks <= question->out_of) return {};
    return fmt::format("{} is out of range: {} is marked from 0 to {}", adjustment.marks->text(),
                       question->id, question->out_of.text());
}

void keep_work_digests(std::vector<Adjustment>& given, const std::vector<Adjustment>& stored) {
    const auto wording = [](const Adjustment& each) {
        return std::tie(each.id, each.subject, each.marks, each.reason);
    };
    for (Adjustment& adjustment : given) {
        const auto before = std::ranges::find(stored, wording(adjustment), wording);
        if (adjustment.work.empty() && before != stored.end()) adjustment.work = before->work;
    }
}

void warn_of_dropped(const std::vector<Adjustment>& given, const std::vector<Adjustment>& stored,
                     std::vector<std::string>& warnings) {
    std::vector<std::string> dropped;
    for (const Adjustment& old : stored) {
        const auto same = [&](const Adjustment& each) {
            return each.id == old.id && each.subject == old.subject;
        };
        if (std::ranges::any_of(given, same)) continue;
        dropped.push_back(fmt::format("{} ({}: {})", old.id, old.subject.empty() ? "all" : old.subject,
                                      old.marks ? old.marks->text() : "stands"));
    }
    if (!dropped.empty())
        warnings.push_back("the new file of adjustments replaces the stored one, and drops those for " +
                           listed(dropped));
}

std::string reviews_csv(const std::vector<StudentScore>& rows, const std::vector<Adjustment>& made) {
    CsvWriter csv({"id", "question", "marks", "reason", "name", "review", "work"});
    std::map<std::string, std::string> names;
    for (const StudentScore& row : rows) {
        names[row.id] = row.name;
        std::map<std::pair<std::string, std::string>, std::vector<std::string>> messages;
        for (const Review& review : row.reviews)
            messages[{review.subject, review.work}].push_back(review.message);
        for (const auto& [about, texts] : messages) {
            csv.add({row.id, about.first, "", std::string(undecided), row.name, joined(texts, " | "),
                     about.second});
        }
    }
    for (const Adjustment& each : made) {
        csv.add(
            {each.id, each.subject, text_or_blank(each.marks), each.reason, names[each.id], "", each.work});
    }
    return csv.text();
}

}  // namespace grader
