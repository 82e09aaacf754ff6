#include "report/explanations.h"

#include <fmt/core.h>

#include <algorithm>

#include "model/names.h"
#include "report/terminal.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_headline = 96;

std::string place_of(const Location& place) {
    if (place.line == 0) return place.file;
    return place.column == 0 ? fmt::format("{}:{}", place.file, place.line)
                             : fmt::format("{}:{}:{}", place.file, place.line, place.column);
}

std::string hint_line(const std::string& hint, bool colour) {
    return hint.empty() ? "" : inked("hint: ", Ink::cyan, colour) + hint + "\n";
}

std::string draw_board(const Board& board, bool colour) {
    std::size_t width = 0;
    for (const auto& row : board.rows) {
        for (const std::string& cell : row) width = std::max(width, width_of(cell));
    }
    std::string text = indented(board.caption, 0);
    for (int row = 0; row < std::ssize(board.rows); ++row) {
        std::string line = "  ";
        for (int column = 0; column < std::ssize(board.rows[row]); ++column) {
            const std::string& cell = board.rows[row][column];
            line += std::string(width - width_of(cell), ' ');
            line += contains(board.marked, std::pair(row, column))
                        ? inked("[" + cell + "]", Ink::inverse, colour)
                        : " " + cell + " ";
        }
        text += line.erase(line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

std::string explain_hidden_failure(const CriterionResult& criterion) {
    const auto failed = [](const TestResult& test) {
        return test.status != Status::passed && test.status != Status::skipped;
    };
    const auto count = std::ranges::count_if(criterion.tests, failed);
    return fmt::format("the visible tests pass, but {} ({})\n",
                       count == 1 ? "a hidden test fails" : fmt::format("{} hidden tests fail", count),
                       phrase_for(criterion.status));
}

}  // namespace

std::string quote_source(const Location& place, bool colour) {
    if (place.source_line.empty()) return "";
    const auto expanded = [](const std::string& text) { return replaced(text, "\t", "    "); };
    std::string text = fmt::format("{:>5} | {}\n", place.line, expanded(place.source_line));
    if (place.column < 1 || place.column > std::ssize(place.source_line) + 1) return text;
    const std::size_t before = width_of(expanded(place.source_line.substr(0, place.column - 1)));
    return text + fmt::format("      | {}{}\n", std::string(before, ' '), inked("^", Ink::green, colour));
}

std::string explain_finding(const Finding& finding, bool colour) {
    std::string text = fmt::format("{}: {}{} [{}]\n{}", inked(place_of(finding.where), Ink::bold, colour),
                                   finding.effect == Effect::note ? "note: " : "", finding.message,
                                   finding.rule, quote_source(finding.where, colour));
    if (finding.effect == Effect::review)
        text += inked("a marker will look at this, and may give zero", Ink::yellow, colour) + "\n";
    return text + hint_line(finding.hint, colour);
}

std::string explain_compile_error(const CompileError& error, bool colour) {
    return fmt::format("{}: {} {}\n{}{}", inked(place_of(error.where), Ink::bold, colour),
                       inked("error:", Ink::red, colour), error.message, quote_source(error.where, colour),
                       indented(error.detail, 0));
}

std::string failure_headline(const Failure& failure) {
    const std::string outcome = trimmed(failure.call + " " + failure.got);
    if (failure.expected.empty()) return outcome;
    if (width_of(outcome) + width_of(failure.expected) + 11 <= longest_headline)
        return outcome + ", expected " + failure.expected;
    return fmt::format("{}\n  {}\n  expected {}", failure.call, failure.got, failure.expected);
}

std::string explain_failure(const Failure& failure, bool colour) {
    std::string text = indented(failure_headline(failure), 0) + indented(failure.detail, 0);
    if (failure.where)
        text += fmt::format("at {}\n{}", inked(place_of(*failure.where), Ink::bold, colour),
                            quote_source(*failure.where, colour));
    for (const Board& board : failure.boards) text += draw_board(board, colour);
    if (failure.output.empty()) return text;
    std::vector<std::string> lines = lines_of(failure.output);
    if (constexpr std::size_t most_lines = 10; lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.emplace_back("…");
    }
    text += "it printed:\n";
    for (const std::string& line : lines)
        text += inked("  > " + clipped(line, 200), Ink::faint, colour) + "\n";
    return text;
}

std::string on_shared_process(const Result& result) {
    return std::ranges::any_of(result.questions(), &QuestionResult::shares_process)
               ? "A linked suite ran, so those tests shared a process with the code under test.\n"
               : "";
}

std::string explain_criterion(const CriterionResult& criterion, bool colour) {
    if (criterion.status == Status::passed) return "";
    if (!criterion.unmet_need.empty())
        return fmt::format("its tests pass, but it counts only once {} is met\n", criterion.unmet_need);
    if (criterion.status == Status::not_attempted) return "not attempted\n";
    if (criterion.status == Status::skipped)
        return "all its tests skipped themselves, so nothing was checked\n";
    const TestResult* test = criterion.smallest_failure();
    if (criterion.compile_error && (test == nullptr || criterion.status == Status::compile_error)) {
        return explain_compile_error(*criterion.compile_error, colour) + hint_line(criterion.hint, colour);
    }
    if (criterion.tests.empty()) return "no test passes, so nothing shows that memory is freed\n";
    if (test == nullptr || !test->failure)
        return explain_hidden_failure(criterion) + hint_line(criterion.hint, colour);
    const Failure& failure = *test->failure;
    return (test->hidden ? fmt::format("in the hidden test {}:\n", test->name) : "") +
           explain_failure(failure, colour) +
           hint_line(failure.hint.empty() ? criterion.hint : failure.hint, colour);
}

}  // namespace grader
