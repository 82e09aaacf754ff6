#include "report/html/question_section.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"
#include "report/explanations.h"
#include "report/html/view.h"
#include "support/text.h"

namespace grader {
namespace {

View place_view(const Location& place, const std::string& tone, const std::string& remark,
                Listings& listings) {
    if (place.file.empty()) return {};
    return View::object(
        {{"label", place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file},
         {"link", listings.annotate(place, tone, remark)},
         {"source", trimmed(place.source_line)}});
}

View board_view(const Board& board) {
    std::vector<View> rows;
    for (int row = 0; row < std::ssize(board.rows); ++row) {
        std::vector<View> cells;
        for (int column = 0; column < std::ssize(board.rows[row]); ++column) {
            const std::string& text = board.rows[row][column];
            cells.push_back(View::object({{"text", text == "." ? "" : text},
                                          {"marked", contains(board.marked, std::pair(row, column))}}));
        }
        rows.push_back(View::object({{"cells", cells}}));
    }
    return View::object({{"caption", board.caption}, {"rows", rows}});
}

std::string mistake_html(const Explanation& mistake, const std::string& tone, const std::string& compiler,
                         Listings& listings) {
    return View::object({{"tone", tone},
                         {"message", mistake.problem},
                         {"place", place_view(mistake.where, tone, mistake.problem, listings)},
                         {"remedy", mistake.remedy},
                         {"compiler", compiler}})
        .rendered("evidence");
}

std::string failure_html(const TestResult& test, bool named, Listings& listings) {
    const Failure failure = test.failure.value_or(Failure());
    return View::object({{"tone", "bad"},
                         {"heading", named ? test.name + (test.hidden ? " (hidden)" : "") : ""},
                         {"call", failure.call},
                         {"got", failure.got},
                         {"expected", failure.expected},
                         {"detail", failure.detail},
                         {"place", place_view(failure.where.value_or(Location()), "bad",
                                              clipped(failure_headline(failure), 300), listings)},
                         {"boards", views_of(failure.boards, board_view)},
                         {"output", failure.output}})
        .rendered("evidence");
}

std::string compile_error_html(const CompileError& error, Listings& listings) {
    if (error.explanation) return mistake_html(*error.explanation, "bad", compilers_words(error), listings);
    return View::object({{"tone", "bad"},
                         {"message", "error: " + error.message},
                         {"place", place_view(error.where, "bad", "error: " + error.message, listings)},
                         {"compiler", error.detail}})
        .rendered("evidence");
}

/// With `explained`, its cause is shown once for the whole question.
View criterion_view(const CriterionResult& criterion, bool explained, Audience audience, Listings& listings) {
    const bool lost = criterion.status != Status::passed;
    const TestResult* smallest = criterion.smallest_failure();
    std::string hint = lost && !explained && criterion.unmet_need.empty() && !criterion.repeats &&
                               mistake_behind(criterion) == nullptr
                           ? criterion.hint
                           : "";
    std::string evidence;
    std::string sentence;
    std::string more;
    if (!lost || explained) {
        smallest = nullptr;
    } else if (criterion.repeats) {
        sentence = explain_repeat(*criterion.repeats);
        smallest = nullptr;
    } else if (const CompileError* error = criterion.deciding_error()) {
        evidence = compile_error_html(*error, listings);
        smallest = nullptr;
    } else if (smallest != nullptr && smallest->failure) {
        if (const Explanation* mistake = mistake_behind(criterion))
            evidence = mistake_html(*mistake, "bad", "", listings);
        evidence += failure_html(*smallest, audience == Audience::staff || smallest->hidden, listings);
        if (!smallest->failure->hint.empty()) hint = smallest->failure->hint;
    } else {
        const std::string account = explain_criterion(criterion);
        sentence = account.substr(0, account.find('\n'));
    }
    for (const TestResult& test : criterion.tests) {
        if (audience == Audience::staff && test.failure && &test != smallest)
            more += failure_html(test, true, listings);
    }
    const auto passed = std::ranges::count(criterion.tests, Status::passed, &TestResult::status);
    return View::object({{"title", criterion.title.empty() ? criterion.id : criterion.title},
                         {"lost", lost},
                         {"marks", criterion.marks},
                         {"out_of", criterion.out_of},
                         {"tests", criterion.tests.empty() || explained
                                       ? ""
                                       : fmt::format("{} of {} tests", passed, criterion.tests.size())},
                         {"sentence", sentence},
                         {"evidence", evidence},
                         {"more", more},
                         {"hint", hint}});
}

}  // namespace

std::string finding_html(const Finding& finding, Listings& listings) {
    const char* milder = finding.effect == Effect::review ? "warn" : "quiet";
    const char* tone = finding.effect == Effect::zero ? "bad" : milder;
    const std::string message = fmt::format("{} [{}]", finding.message, finding.rule);
    return View::object({{"tone", tone},
                         {"message", message},
                         {"place", place_view(finding.where, tone, message, listings)},
                         {"detail", finding.effect == Effect::review
                                        ? "This is for a marker to judge, and may be given zero."
                                        : ""},
                         {"hint", finding.hint}})
        .rendered("evidence");
}

std::string question_html(const QuestionResult& question, Audience audience, Listings& listings) {
    std::string causes;
    for (const Finding& finding : question.findings) causes += finding_html(finding, listings);
    for (const Explanation& clue : question.clues) causes += mistake_html(clue, "warn", "", listings);
    const CriterionResult first = question.criteria.empty() ? CriterionResult() : question.criteria.front();
    const bool alike = std::ranges::all_of(question.criteria, [&](const CriterionResult& each) {
        return each.status == first.status && each.compile_error == first.compile_error;
    });
    if (alike && first.compile_error)
        causes += first.repeats ? View::object({{"tone", "bad"}, {"detail", explain_repeat(*first.repeats)}})
                                      .rendered("evidence")
                                : compile_error_html(*first.compile_error, listings);
    const bool explained = alike && (first.compile_error || first.status == Status::not_attempted);
    std::vector<std::string> remarks = question.remarks;
    if (question.status == Status::rule_broken) {
        remarks.push_back(fmt::format("A broken rule makes this question 0. Its tests alone would give {}.",
                                      question.test_marks.text()));
    }
    const auto each_criterion = [&](const CriterionResult& each) {
        return criterion_view(each, explained, audience, listings);
    };
    return View::object({{"causes", causes},
                         {"criteria", views_of(question.criteria, each_criterion)},
                         {"remarks", std::vector<View>(remarks.begin(), remarks.end())}})
        .rendered("question");
}

}  // namespace grader
