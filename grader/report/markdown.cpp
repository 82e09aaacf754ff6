// For a page that shows Markdown, such as a release on GitHub: a table of the marks, and then the text
// report.

#include <fmt/format.h>

#include "model/names.h"
#include "report/explanations.h"
#include "report/formats.h"
#include "report/terminal.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_notes_in_summary = 50;
constexpr std::size_t longest_markdown = 100'000;  // A release's text may have 125,000 characters.

/// A backslash makes any ASCII punctuation plain.
std::string markdown_text(const std::string& text) {
    std::string plain;
    for (const char letter : clipped(printable_line(text), 500)) {
        if (contains(std::string_view("\\`*_{}[]<>()#|!~&@:$"), letter)) plain += '\\';
        plain += letter;
    }
    return plain;
}

std::string summary_row(const QuestionResult& question) {
    std::vector<std::string> causes;
    for (const Finding& finding : question.findings) {
        if (finding.effect == Effect::zero && !contains(causes, finding.rule)) causes.push_back(finding.rule);
    }
    for (const CriterionResult& criterion : question.criteria) {
        if (criterion.status != Status::passed && question.status != Status::not_attempted)
            causes.push_back(criterion.id);
    }
    return fmt::format("| {} | {} / {} | {} {} | {} |\n", markdown_text(question.id), question.marks.text(),
                       question.out_of.text(), question.status == Status::passed ? "✅" : "❌",
                       phrase_for(question.status), markdown_text(joined(causes, ", ")));
}

/// No line of an indented block can end it.
std::string markdown_block(const std::string& text) { return indented(text, 4); }

}  // namespace

std::string markdown_summary(const Result& result) {
    std::string text = fmt::format(
        "### {}: {} / {}\n\nCourse: {}. {}\n\n| Question | Marks | Status | Lost on |\n|---|--:|---|---|\n",
        markdown_text(result.title), result.marks().text(), result.out_of().text(),
        markdown_text(result.course),
        result.hidden_tests_ran ? "Visible and hidden tests ran."
                                : "Only the visible tests ran; hidden ones follow.");
    for (const PartResult& part : result.parts) {
        text += fmt::format("| **Part {}** | **{} / {}** | | |\n", markdown_text(part.id),
                            part.marks().text(), part.out_of().text());
        for (const QuestionResult& question : part.questions) text += summary_row(question);
    }
    text += "\n";
    if (result.entry)
        text += fmt::format("- Size: {} bytes of {}\n", result.entry->size, result.entry->language);
    for (std::size_t index = 0; index < std::min(result.notes.size(), most_notes_in_summary); ++index) {
        text += fmt::format("- Note: {}\n", markdown_text(result.notes[index].message));
    }
    if (const std::string share = on_markers_share(result); !share.empty()) text += "- " + share;
    if (result.needs_review()) text += "- A marker should look at this work, so the mark may change.\n";
    return text + "\n";
}

std::string markdown_report(const Result& result, const ReportStyle& style) {
    const std::string scale = "Where a score must be a whole number, it counts hundredths of a mark.\n\n";
    return clipped(markdown_summary(result) + scale + markdown_block(text_report(result, style)),
                   longest_markdown);
}

std::string markdown_refusal(const RefusedWork& work) {
    return "### Nothing was marked\n\n" +
           markdown_block(clipped(printable(work.cause), longest_markdown) + "\n");
}

}  // namespace grader
