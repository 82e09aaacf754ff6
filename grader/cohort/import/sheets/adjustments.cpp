#include "cohort/import/sheets/adjustments.h"

#include <algorithm>
#include <map>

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

/// The cell under `work`: the digest, and what the question was worth, as in "w0123456789/3".
std::string work_cell(const std::string& work, const std::optional<Marks>& out_of) {
    return work.empty() || !out_of ? work : work + "/" + out_of->text();
}

/// Whether two adjustments may be about the same work, out of the same marks.
bool may_share_work(const Decision& one, const Decision& other) {
    return (one.work.empty() || other.work.empty() || one.work == other.work) &&
           (!one.out_of || !other.out_of || one.out_of == other.out_of);
}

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
                const std::optional<Decision> before = repeated_by(each);
                if (before) std::tie(each.work, each.out_of) = std::tie(before->work, before->out_of);
                if (!each.out_of) each.out_of = layout_.worth_of(each.subject);
                if (each.is_note()) std::tie(each.work, each.out_of) = std::pair("", std::nullopt);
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
            if (!each.at_desk && each.wording() == row.wording() && may_share_work(each, row))
                found = std::move(each);
        }
        return found;
    }

    std::optional<Decision> adjustment_in(const Sheet& sheet, std::size_t row) const {
        const auto cell = [&](const std::vector<std::string>& keys) {
            return printable(sheet.cell(row, sheet.column(keys)));
        };
        const std::string marks = cell({"marks", "mark"});
        const std::string work = cell({"work"});
        const std::size_t slash = std::min(work.find('/'), work.size());
        Decision adjustment{
            .id = cell({"id"}),
            .subject = subject_meant(cell({"question"}), layout_),
            .marks = marks_in_cell(marks),
            .out_of = slash < work.size() ? marks_in_cell(work.substr(slash + 1)) : std::nullopt,
            .reason = cell({"reason"}),
            .work = work.substr(0, slash),
            .stamp = {.by = printable_line(cell({"by", "marker"}))},
            .source = printable_line(sheet.place(row))};
        if (marks.empty() && lower_case(adjustment.reason) == lower_case(undecided)) return std::nullopt;
        adjustment.id = student_meant(adjustment);
        if (!marks.empty() && !adjustment.marks) throw InputError("the marks '{}' are not a number", marks);
        // What was decided before the assignment changed asks for review, and does not hold up the rest.
        if (repeated_by(adjustment)) return adjustment;
        if (const std::string cause = why_not_valid(adjustment, layout_); !cause.empty())
            throw InputError("{}", cause);
        if (adjustment.marks && (adjustment.reason.empty() || adjustment.reason == undecided))
            throw InputError("a changed mark needs a reason, which the student will read");
        if (const CriterionLayout* criterion = layout_.criterion(adjustment.subject);
            criterion != nullptr && criterion->by_marker && !adjustment.marks && !adjustment.is_note())
            throw InputError("{} has no mark until a marker gives one; write it under marks, from 0 to {}",
                             adjustment.subject, criterion->out_of.text());
        return adjustment;
    }

    /// An old note gives way to a decision, and two notes can stand side by side.
    void add(Decision row) {
        constexpr std::size_t most_for_one_question = 50;
        std::vector<Decision>& same_matter = rows_[{row.id, row.subject}];
        const auto gives_way = [&](const Decision& one, const Decision& other) {
            return one.is_note() && !other.is_note() && repeated_by(one);
        };
        std::erase_if(same_matter, [&](const Decision& earlier) { return gives_way(earlier, row); });
        for (const Decision& earlier : same_matter) {
            if (gives_way(row, earlier)) return;
            if (!may_share_work(earlier, row)) continue;
            if (earlier.wording() == row.wording()) return;
            if (earlier.is_note() && row.is_note()) continue;
            throw InputError("this row and {} disagree about {}: {} against {}. Keep one", earlier.source,
                             row.id, in_words(row), in_words(earlier));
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

std::string reviews_csv(const GradebookLayout& layout, const std::vector<StudentScore>& rows,
                        const std::vector<Decision>& made) {
    CsvWriter csv({"id", "question", "marks", "reason", "name", "review", "work"});
    std::multimap<std::pair<std::string, std::string>, const Decision*> notes;
    for (const Decision& each : made) {
        if (each.is_note()) notes.emplace(std::pair(each.id, each.subject), &each);
    }
    std::map<std::string, std::string> names;
    for (const StudentScore& row : rows) {
        names[row.id] = row.name;
        std::map<std::pair<std::string, std::string>, std::vector<std::string>> messages;
        for (const Review& review : row.reviews)
            messages[{review.subject, review.work}].push_back(review.message);
        for (const auto& [about, texts] : messages) {
            const auto add = [&](const std::optional<Marks>& marks, std::string_view reason) {
                csv.add({row.id, about.first, text_or_blank(marks), std::string(reason), row.name,
                         joined(texts, " | "), work_cell(about.second, layout.worth_of(about.first))});
            };
            if (!notes.contains({row.id, about.first})) add(std::nullopt, undecided);
            while (const auto note = notes.extract({row.id, about.first}))
                add(note.mapped()->marks, note.mapped()->reason);
        }
    }
    for (const Decision& each : made) {
        if (each.is_note() && !notes.contains({each.id, each.subject})) continue;
        csv.add({each.id, each.subject, text_or_blank(each.marks), each.reason, names[each.id], "",
                 work_cell(each.work, each.out_of)});
    }
    return csv.text();
}

}  // namespace grader
