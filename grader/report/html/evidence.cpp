#include "report/html/evidence.h"

#include <fmt/format.h>

#include "report/explanations.h"
#include "report/html/view.h"
#include "support/text.h"

namespace grader {
namespace {

std::string label_of(const Location& place) {
    return place.line > 0 ? fmt::format("{}:{}", place.file, place.line) : place.file;
}

View place_view(const Location& place, const std::string& tone, const std::string& remark,
                Listings& listings) {
    if (place.file.empty()) return {};
    return View::object({{"label", label_of(place)},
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

}  // namespace

std::string mistake_html(const Explanation& mistake, const std::string& tone, const std::string& compiler,
                         Listings& listings) {
    return View::object({{"tone", tone},
                         {"message", prose_html(mistake.problem)},
                         {"place", place_view(mistake.where, tone, mistake.problem, listings)},
                         {"remedy", prose_html(mistake.remedy)},
                         {"compiler", compiler}})
        .rendered("evidence");
}

std::string failure_html(const TestResult& test, bool named, const Location& function, Listings& listings) {
    const Failure failure = test.failure.value_or(Failure());
    return View::object(
               {{"tone", "bad"},
                {"heading", named ? test.name + (test.hidden ? " (hidden)" : "") : ""},
                {"call", failure.call},
                {"got", failure.got},
                {"expected", failure.expected},
                {"detail", failure.detail},
                {"place", place_view(failure.where.value_or(Location()), "bad",
                                     clipped(failure_headline(failure), 300), listings)},
                {"function",
                 failure.where || function.line == 0
                     ? View()
                     : View::object({{"label", label_of(function)}, {"link", listings.link_to(function)}})},
                {"boards", views_of(failure.boards, board_view)},
                {"seen", views_of(failure.seen,
                                  [&](const Explanation& fact) {
                                      return View::object({{"fact", prose_html(fact.problem)},
                                                           {"place", place_view(fact.where, "warn",
                                                                                fact.problem, listings)}});
                                  })},
                {"input", failure.dialogue.empty() ? failure.input : ""},
                {"dialogue", failure.dialogue},
                {"output", failure.output}})
        .rendered("evidence");
}

std::string compile_error_html(const CompileError& error, Listings& listings) {
    if (error.explanation) return mistake_html(*error.explanation, "bad", compilers_words(error), listings);
    return View::object({{"tone", "bad"},
                         {"message", html_escaped("error: " + error.message)},
                         {"place", place_view(error.where, "bad", "error: " + error.message, listings)},
                         {"compiler", error.detail}})
        .rendered("evidence");
}

std::string finding_html(const Finding& finding, bool is_open, Listings& listings) {
    const bool is_for_marker = finding.effect == Effect::review;
    const char* milder = is_for_marker && is_open ? "warn" : "quiet";
    const char* tone = finding.effect == Effect::zero ? "bad" : milder;
    const char* standing =
        is_open ? "This is for a marker to judge, and may be given zero." : "A marker has judged this.";
    const std::string message = fmt::format("{} [{}]", finding.message, finding.rule);
    return View::object({{"tone", tone},
                         {"message", prose_html(message)},
                         {"place", place_view(finding.where, tone, message, listings)},
                         {"detail", is_for_marker ? standing : ""},
                         {"hint", prose_html(finding.hint)}})
        .rendered("evidence");
}

}  // namespace grader
