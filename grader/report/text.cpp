#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/names.h"
#include "report/explanations.h"
#include "report/formats.h"
#include "report/terminal.h"

namespace grader {
namespace {

constexpr std::size_t slash_column = 60;

class TextReport {
public:
    explicit TextReport(bool colour) : colour_(colour) {}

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
        if (result.entry)
            text_ += fmt::format("Size: {} bytes of {} ({})\n", result.entry->size, result.entry->language,
                                 result.entry->version);
        add_afterword(result);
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
        explained_.clear();
        const bool passed = question.status == Status::passed;
        std::string comment(passed ? "" : phrase_for(question.status));
        if (question.status == Status::rule_broken)
            comment += fmt::format(" (tests would give {})", question.test_marks.text());
        add_row((passed ? "  ✓ " : "  ✗ ") + question.id, passed ? Ink::green : Ink::red, question.marks,
                question.out_of, comment);
        for (const Finding& finding : question.findings)
            text_ += indented(explain_finding(finding, colour_), 6);

        const auto& first = question.criteria.front();
        const bool one_cause = std::ranges::all_of(question.criteria, [&](const CriterionResult& criterion) {
            return criterion.status == first.status && criterion.compile_error == first.compile_error;
        });
        if (one_cause && first.compile_error) {
            text_ += indented(explain_compile_error(*first.compile_error, colour_), 6);
        } else if (!one_cause || first.status != Status::not_attempted) {
            for (const CriterionResult& criterion : question.criteria) add_lost_criterion(criterion);
        }
        for (const std::string& remark : question.remarks) text_ += indented(remark, 6);
    }

    void add_lost_criterion(const CriterionResult& criterion) {
        if (criterion.status == Status::passed) return;
        const std::string title = criterion.title.empty() ? "" : ": " + criterion.title;
        text_ += fmt::format("      {}{} ({}{} mark{})\n", inked("✗ " + criterion.id, Ink::red, colour_),
                             title, criterion.marks == Marks() ? "" : criterion.marks.text() + " of ",
                             criterion.out_of.text(), criterion.out_of == Marks::whole(1) ? "" : "s");
        // One missing member can fail many tests, each of which may be a criterion.
        const std::string explanation = explain_criterion(criterion, colour_);
        const auto [first, is_new] = explained_.try_emplace(explanation, criterion.id);
        text_ += indented(
            is_new || !criterion.compile_error ? explanation : "the same error as for " + first->second, 8);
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
    std::string text_;
    std::map<std::string, std::string> explained_;  ///< The first criterion that had each explanation.
};

}  // namespace

std::string text_report(const Result& result, const ReportStyle& style) {
    return TextReport(style.colour).write(result);
}

}  // namespace grader
