#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "model/names.h"
#include "report/explanations.h"
#include "report/formats.h"
#include "report/terminal.h"
#include "report/trace.h"

namespace grader {
namespace {

constexpr std::size_t slash_column = 60;

CriterionResult without_boards(CriterionResult criterion) {
    for (TestResult& test : criterion.tests) {
        if (test.failure) test.failure->boards.clear();
    }
    return criterion;
}

/// The line that returned or printed it, if a watched run showed that.
std::pair<std::string, int> line_of_answer(const Failure& failure) {
    const Location place = failure.seen.empty() ? Location() : failure.seen.front().where;
    return {place.file, place.line};
}

class TextReport {
public:
    explicit TextReport(const ReportStyle& style)
        : colour_(style.colour),
          screen_rows_(style.screen_rows),
          screen_columns_(style.screen_columns),
          trace_command_(style.trace_command) {}

    std::string write(const Result& result) {
        text_ = inked(result.title, Ink::bold, colour_) +
                fmt::format(" ({}, course: {})\n", result.assignment, result.course);
        text_ += result.hidden_tests_ran
                     ? "Visible and hidden tests ran.\n"
                     : "Only the visible tests ran; hidden ones follow when staff mark it.\n";
        text_ += on_shared_process(result) + "\n";
        for (const PartResult& part : result.parts) {
            add_row("Part " + part.id + (part.title.empty() ? "" : ": " + part.title), Ink::bold,
                    part.marks(), part.out_of());
            for (const QuestionResult& question : part.questions) add_question(question);
        }
        add_row("Total", Ink::bold, result.marks(), result.out_of());
        text_ += on_markers_share(result);
        if (result.entry)
            text_ += fmt::format("Size: {} bytes of {} ({})\n", result.entry->size, result.entry->language,
                                 result.entry->version);
        add_afterword(result);
        if (!trace_command_.empty() && question_to_trace(result) != nullptr)
            text_ += "\nTo see a failing test run line by line: " + trace_command_ + "\n";
        add_first_fault_again();
        return text_;
    }

private:
    void add_row(const std::string& label, Ink ink, Marks marks, Marks out_of,
                 const std::string& comment = "") {
        const std::size_t used = width_of(label) + marks.text().size() + 1;
        text_ += fmt::format("{}{}{} / {}{}\n", inked(label, ink, colour_),
                             std::string(std::max(slash_column, used + 2) - used, ' '), marks.text(),
                             out_of.text(), comment.empty() ? "" : "   " + comment);
    }

    void add_question(const QuestionResult& question) {
        const bool passed = question.status == Status::passed;
        std::string comment(passed ? "" : phrase_for(question.status));
        if (question.status == Status::rule_broken)
            comment += fmt::format(" (tests would give {})", question.test_marks.text());
        if (!passed && question.status != Status::not_attempted && !first_fault_at_)
            first_fault_at_ = text_.size();
        add_row((passed ? "  ✓ " : "  ✗ ") + question.id, passed ? Ink::green : Ink::red, question.marks,
                question.out_of, comment);
        for (const Finding& finding : question.findings)
            add_account(explain_finding(finding, colour_), 6, finding.effect == Effect::zero);
        for (const Explanation& clue : question.clues) add_account(explain_clue(clue, colour_), 6, !passed);
        add_lost_criteria(question);
        for (const std::string& remark : question.remarks) text_ += indented(remark, 6);
    }

    void add_lost_criteria(const QuestionResult& question) {
        const CriterionResult& first = question.criteria.front();
        const Repeat source = first.repeats.value_or(Repeat{question.id, first.id});
        const auto has_that_fault = [&](const CriterionResult& criterion) {
            if (!criterion.findings.empty()) return false;
            return &criterion == &first || criterion.repeats == source || !criterion.unmet_need.empty() ||
                   (criterion.status != Status::passed && criterion.tests.empty());
        };
        const auto is_absent = [](const CriterionResult& criterion) {
            return criterion.status == Status::not_attempted;
        };
        if (std::ranges::all_of(question.criteria, is_absent)) return;
        // A fault that costs a whole question has nothing to do with what each criterion is about.
        if ((first.repeats || first.deciding_error() != nullptr || mistake_behind(first) != nullptr) &&
            std::ranges::all_of(question.criteria, has_that_fault)) {
            CriterionResult whole = first;
            whole.hint.clear();
            return add_account(explain_criterion(whole, colour_), 6, !first.repeats);
        }
        std::vector<Repeat> folded;
        std::vector<const CriterionResult*> put_off;
        std::set<std::pair<std::string, int>> lines_shown;
        for (const CriterionResult& criterion : question.criteria) {
            if (criterion.status == Status::passed) continue;
            // With a clue to follow up, one wrong answer from each line is evidence enough.
            const bool is_bare_answer = criterion.status == Status::wrong_answer && !criterion.repeats &&
                                        criterion.smallest_failure() != nullptr &&
                                        mistake_behind(criterion) == nullptr;
            if (is_bare_answer && !question.clues.empty() &&
                !lines_shown.insert(line_of_answer(*criterion.smallest_failure()->failure)).second) {
                put_off.push_back(&criterion);
            } else if (!criterion.repeats) {
                add_lost_criterion(is_bare_answer && !question.clues.empty() ? without_boards(criterion)
                                                                             : criterion);
            } else if (!contains(folded, *criterion.repeats)) {
                add_repeats(question, folded.emplace_back(*criterion.repeats));
            }
        }
        if (!put_off.empty()) add_in_one_line(put_off, "wrong too, perhaps for the same reason");
    }

    static std::string marks_at_stake(Marks earned, Marks out_of) {
        return fmt::format("({}{} mark{})", earned == Marks() ? "" : earned.text() + " of ", out_of.text(),
                           out_of == Marks::whole(1) ? "" : "s");
    }

    /// One line may print the wrong thing in every case, and one command shows the way to run them all.
    void drop_what_was_told(CriterionResult& criterion) {
        const TestResult* shown = criterion.smallest_failure();
        if (shown == nullptr) return;
        Failure& failure = criterion.tests[shown - criterion.tests.data()].failure.value();
        std::erase_if(failure.seen, [&](const Explanation& fact) {
            return !facts_told_.insert(fact.id + place_key(fact.where)).second;
        });
        if (!failure.command.empty() && std::exchange(has_given_a_command_, true)) failure.command.clear();
    }

    void add_lost_criterion(CriterionResult criterion) {
        drop_what_was_told(criterion);
        const std::string title = criterion.title.empty() ? "" : ": " + criterion.title;
        text_ += fmt::format("      {}{} {}\n", inked("✗ " + criterion.id, Ink::red, colour_), title,
                             marks_at_stake(criterion.marks, criterion.out_of));
        add_account(explain_criterion(criterion, colour_), 8, criterion.status != Status::not_attempted);
    }

    void add_repeats(const QuestionResult& question, const Repeat& source) {
        std::vector<const CriterionResult*> alike;
        for (const CriterionResult& criterion : question.criteria) {
            if (criterion.repeats == source) alike.push_back(&criterion);
        }
        add_in_one_line(alike, source.question == question.id ? "the same fault as in " + source.criterion
                                                              : explain_repeat(source));
    }

    void add_in_one_line(const std::vector<const CriterionResult*>& criteria, const std::string& reason) {
        std::vector<std::string> ids;
        Marks earned;
        Marks out_of;
        for (const CriterionResult* criterion : criteria) {
            ids.push_back(criterion->id);
            earned += criterion->marks;
            out_of += criterion->out_of;
        }
        text_ += fmt::format("      {} {}: {}\n", inked("✗ " + joined(ids, ", "), Ink::red, colour_),
                             marks_at_stake(earned, out_of), reason);
    }

    void add_account(const std::string& account, std::size_t depth, bool costs_marks) {
        text_ += indented(account, depth);
        if (costs_marks && first_fault_.empty()) first_fault_ = account;
    }

    /// A screen shows the end of a report, and the fault to mend first is near its start.
    void add_first_fault_again() {
        if (screen_rows_ == 0 || first_fault_.empty()) return;
        std::size_t rows = 0;
        for (const std::string& line : lines_of(std::string_view(text_).substr(first_fault_at_.value_or(0))))
            rows += 1 + width_of(line) / screen_columns_;
        if (rows > screen_rows_)
            text_ += "\n" + inked("Start here:", Ink::bold, colour_) + "\n" + indented(first_fault_, 2);
    }

    void add_afterword(const Result& result) {
        if (!result.findings.empty()) text_ += "\nIn code that no question uses:\n";
        for (const Finding& finding : result.findings)
            text_ += indented(explain_finding(finding, colour_), 2);
        if (!result.notes.empty()) text_ += "\n";
        for (const Note& note : result.notes) {
            text_ +=
                (note.review ? inked("for review: ", Ink::yellow, colour_) : "note: ") + note.message + "\n";
        }
        if (result.needs_review())
            text_ +=
                "\n" +
                inked("A marker should look at this work, so the mark may change.", Ink::yellow, colour_) +
                "\n";
    }

    bool colour_;
    std::size_t screen_rows_;
    std::size_t screen_columns_;
    std::string trace_command_;
    std::string text_;
    std::set<std::string> facts_told_;
    bool has_given_a_command_ = false;
    std::string first_fault_;
    std::optional<std::size_t> first_fault_at_;  ///< Where its question starts in the text.
};

}  // namespace

std::string text_report(const Result& result, const ReportStyle& style) {
    return TextReport(style).write(result);
}

}  // namespace grader
