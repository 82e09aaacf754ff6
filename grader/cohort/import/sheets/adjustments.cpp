#include "cohort/import/sheets/adjustments.h"

#include <algorithm>
#include <map>

#include "cohort/import/sheets/reviews_sheet.h"
#include "cohort/import/sheets/sheet.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

std::vector<std::string> subjects_of(const GradebookLayout& layout) {
    std::vector<std::string> subjects;
    for (const PartLayout& part : layout.parts) {
        for (const QuestionLayout& question : part.questions) {
            subjects.push_back(question.id);
            for (const CriterionLayout& criterion : question.criteria)
                subjects.push_back(question.subject_of(criterion));
        }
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

/// Whether two adjustments may be about the same work, out of the same marks, with the same reviews.
bool may_share_work(const Decision& one, const Decision& other) {
    return (one.work.empty() || other.work.empty() || one.work == other.work) &&
           (!one.out_of || !other.out_of || one.out_of == other.out_of) &&
           (!one.seen || !other.seen || one.seen == other.seen);
}

void untie(Decision& row) {
    row.work.clear();
    row.out_of.reset();
    row.seen.reset();
}

std::string row_in_words(const Decision& row) { return row.withdrawn ? "a withdrawal" : in_words(row); }

class AdjustmentReader {
public:
    AdjustmentReader(const GradebookLayout& layout, const std::set<std::string>& students,
                     const DecisionLog& log)
        : layout_(layout), students_(students), log_(log) {
        for (const std::string& id : students) by_bare_id_[bare_id(id)].push_back(id);
    }

    void read(const fs::path& file) {
        const auto is_header = [](const Cells& keys) {
            return contains(keys, "id") && contains(keys, "question") &&
                   (contains(keys, "marks") || contains(keys, "mark")) && contains(keys, "reason");
        };
        const Sheet sheet(file, {is_header, "the columns id, question, marks and reason"});
        for (const std::size_t row : sheet.body()) {
            try {
                if (std::optional<Decision> adjustment = adjustment_in(sheet, row))
                    add(std::move(*adjustment));
            } catch (const InputError& error) {
                throw InputError("{}: {}", sheet.place(row), error.what());
            }
        }
    }

    std::vector<Decision> finish() && {
        std::vector<Decision> adjustments;
        for (auto& matter : rows_) {
            for (Decision& each : matter.second) {
                if (const std::optional<Decision> before = repeated_by(each)) {
                    each.work = before->work;
                    each.out_of = before->out_of;
                    each.seen = before->seen;
                }
                if (!each.out_of) each.out_of = layout_.worth_of(each.subject);
                if (each.is_note()) untie(each);
                adjustments.push_back(std::move(each));
            }
        }
        return adjustments;
    }

private:
    /// A row with a digest came from reviews_csv, so if its id is slightly off, a spreadsheet did that.
    std::string student_meant(const Decision& row) const {
        if (students_.contains(row.id)) return row.id;
        if (std::string id = log_.current_id(row.id); !log_.history_of(id).empty()) return id;
        const auto near = by_bare_id_.find(bare_id(row.id));
        if (near == by_bare_id_.end()) throw InputError("no student has the id '{}'", row.id);
        const std::string& id = near->second.front();
        if (near->second.size() == 1 && (!row.work.empty() || lower_case(id) == lower_case(row.id)))
            return id;
        throw InputError("no student has the id '{}'; did you mean '{}'?", row.id, id);
    }

    /// The latest decision that says the same.
    std::optional<Decision> repeated_by(const Decision& row) const {
        std::optional<Decision> found;
        for (Decision& each : log_.history_of(row.id)) {
            if (each.at_desk || each.withdrawn || row.withdrawn) continue;
            if (each.wording() == row.wording() && may_share_work(each, row)) found = std::move(each);
        }
        return found;
    }

    /// Whether the marks in an undecided row can be the ones that reviews_csv put there.
    bool has_given_marks(const Decision& row) const {
        return std::ranges::any_of(log_.history_of(row.id), [&](const Decision& each) {
            return each.matter() == row.matter() && each.marks == row.marks;
        });
    }

    Decision as_withdrawal(Decision row) const {
        const bool is_on_record =
            std::ranges::count(log_.history_of(row.id), row.matter(), &Decision::matter) > 0;
        if (const std::string cause = why_not_valid(row, layout_); !cause.empty() && !is_on_record)
            throw InputError("{}", cause);
        untie(row);
        row.reason.clear();
        row.withdrawn = true;
        return row;
    }

    std::optional<Decision> adjustment_in(const Sheet& sheet, std::size_t row) const {
        const auto cell = [&](const std::vector<std::string>& keys) {
            return printable(sheet.cell(row, sheet.column(keys)));
        };
        const std::string marks = cell({"marks", "mark"});
        Decision adjustment{.id = cell({"id"}),
                            .subject = subject_meant(cell({"question"}), layout_),
                            .marks = marks_in_cell(marks),
                            .reason = cell({"reason"}),
                            .stamp = {.by = printable_line(cell({"by", "marker"}))},
                            .source = printable_line(sheet.place(row))};
        read_work_cell(cell({"work"}), adjustment);
        const bool is_undecided = lower_case(adjustment.reason) == lower_case(undecided_reason);
        if (is_undecided && marks.empty()) return std::nullopt;
        adjustment.id = student_meant(adjustment);
        if (lower_case(marks) == "withdraw") return as_withdrawal(std::move(adjustment));
        if (!marks.empty() && !adjustment.marks)
            throw InputError("the marks '{}' are not a number, or the word withdraw", marks);
        if (is_undecided && adjustment.seen && has_given_marks(adjustment)) return std::nullopt;
        // What was decided before the assignment changed asks for review, and does not hold up the rest.
        if (repeated_by(adjustment)) return adjustment;
        if (const std::string cause = why_not_valid(adjustment, layout_); !cause.empty())
            throw InputError("{}", cause);
        if (adjustment.marks && (adjustment.reason.empty() || adjustment.reason == undecided_reason))
            throw InputError("a changed mark needs a reason, which the student will read");
        if (const CriterionLayout* criterion = layout_.criterion(adjustment.subject);
            criterion != nullptr && criterion->by_marker && !adjustment.marks && !adjustment.is_note())
            throw InputError("{} has no mark until a marker gives one; write it under marks, from 0 to {}",
                             adjustment.subject, criterion->out_of.text());
        return adjustment;
    }

    /// An old note gives way to a decision, and any old row to a withdrawal. Two notes can stand side by
    /// side.
    void add(Decision row) {
        constexpr std::size_t most_for_one_question = 50;
        std::vector<Decision>& same_matter = rows_[{row.id, row.subject}];
        const auto gives_way = [&](const Decision& one, const Decision& other) {
            return (other.withdrawn || (one.is_note() && !other.is_note())) && repeated_by(one);
        };
        std::erase_if(same_matter, [&](const Decision& earlier) { return gives_way(earlier, row); });
        for (const Decision& earlier : same_matter) {
            if (gives_way(row, earlier)) return;
            if (!may_share_work(earlier, row)) continue;
            if (earlier.wording() == row.wording() && earlier.withdrawn == row.withdrawn) return;
            if (earlier.is_note() && row.is_note()) continue;
            throw InputError("this row and {} disagree about {}: {} against {}. Keep one", earlier.source,
                             row.id, row_in_words(row), row_in_words(earlier));
        }
        if (same_matter.size() == most_for_one_question)
            throw InputError("there are more than {} rows with this id and question", most_for_one_question);
        same_matter.push_back(std::move(row));
    }

    const GradebookLayout& layout_;
    const std::set<std::string>& students_;
    const DecisionLog& log_;
    std::map<std::string, std::vector<std::string>> by_bare_id_;
    std::map<std::pair<std::string, std::string>, std::vector<Decision>> rows_;  ///< By id and subject.
};

}  // namespace

std::vector<Decision> read_adjustments(const std::vector<std::string>& files, const GradebookLayout& layout,
                                       const std::set<std::string>& students, const DecisionLog& log) {
    AdjustmentReader reader(layout, students, log);
    for (const std::string& file : files) reader.read(file);
    return std::move(reader).finish();
}

std::string why_not_valid(const Decision& adjustment, const GradebookLayout& layout) {
    const std::vector<std::string> subjects = subjects_of(layout);
    if (!adjustment.subject.empty() && !contains(subjects, adjustment.subject)) {
        // Criteria are many, so they are offered only to one who has named a question's.
        const std::string question = layout.question(question_in(adjustment.subject)) != nullptr
                                         ? question_in(adjustment.subject)
                                         : "";
        std::vector<std::string> choices = subjects;
        std::erase_if(choices, [&](const std::string& each) {
            return question.empty() ? each != question_in(each) : question_in(each) != question;
        });
        return fmt::format("there is no question '{}' (the choices are {}){}", adjustment.subject,
                           listed(choices), did_you_mean(adjustment.subject, subjects));
    }
    if (!adjustment.marks) return {};
    const std::optional<Marks> worth = layout.worth_of(adjustment.subject);
    if (!worth) return "marks go to one question at a time; name it, or leave the marks empty";
    if (*adjustment.marks >= Marks() &&
        *adjustment.marks <= std::max(*worth, adjustment.out_of.value_or(Marks())))
        return {};
    return fmt::format("{} is out of range: {} is marked from 0 to {}", adjustment.marks->text(),
                       adjustment.subject, worth->text());
}

}  // namespace grader
