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

View cell_view(const Board& board, int row, int column) {
    const std::string& text = board.rows[row][column];
    const bool is_stone = board.has_stones && (text == "b" || text == "w");
    const char* stone = text == "b" ? "black" : "white";
    const char* tone = contains(board.right, std::pair(row, column)) ? "good" : "bad";
    return View::object({{"text", is_stone || text == "." || text == "·" ? "" : text},
                         {"stone", is_stone ? stone : ""},
                         {"tone_of_cell", contains(board.marked, std::pair(row, column)) ? tone : ""}});
}

View board_view(const Board& board) {
    std::vector<View> rows;
    std::vector<View> columns;
    for (int row = 0; row < std::ssize(board.rows); ++row) {
        std::vector<View> cells;
        for (int column = 0; column < std::ssize(board.rows[row]); ++column) {
            cells.push_back(cell_view(board, row, column));
            if (column == std::ssize(columns)) columns.emplace_back(column + 1);
        }
        rows.push_back(View::object({{"number", row + 1}, {"cells", cells}}));
    }
    return View::object(
        {{"caption", board.caption}, {"stones", board.has_stones}, {"columns", columns}, {"rows", rows}});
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

std::string failure_html(const TestResult& test, const FailureSetting& setting, Listings& listings) {
    const Failure failure = test.failure.value_or(Failure());
    const Location& function = setting.function;
    return View::object(
               {{"tone", setting.tone},
                {"anchor", setting.anchor},
                {"heading",
                 !setting.anchor.empty() || test.hidden ? test.name + (test.hidden ? " (hidden)" : "") : ""},
                {"call", failure.call},
                {"got", failure.got},
                {"expected", failure.expected},
                {"detail", failure.detail},
                {"pattern", failure.pattern.sentence},
                {"place", place_view(failure.where.value_or(Location()), setting.tone,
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

std::string finding_html(const Finding& finding, bool is_open, bool is_judged, Listings& listings) {
    const char* tone = "quiet";
    const char* standing = "";
    if (finding.effect == Effect::review && is_open) {
        tone = "warn";
        standing = "This is for a marker to judge, and may be given zero.";
    } else if (finding.effect == Effect::review || is_judged) {
        standing = "A marker has judged this.";
    } else if (finding.effect == Effect::zero) {
        tone = "bad";
    }
    const std::string message = fmt::format("{} [{}]", finding.message, finding.rule);
    return View::object({{"tone", tone},
                         {"message", prose_html(message)},
                         {"place", place_view(finding.where, tone, message, listings)},
                         {"detail", standing},
                         {"hint", prose_html(finding.hint)}})
        .rendered("evidence");
}

}  // namespace grader
