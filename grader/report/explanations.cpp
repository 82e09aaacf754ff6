#include "report/explanations.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "explain/library_words.h"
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

bool is_same_line(const Location& one, const Location& other) {
    return one.file == other.file && one.line == other.line;
}

std::string hint_line(const std::string& hint, bool colour) {
    return hint.empty() ? "" : inked("hint: ", Ink::cyan, colour) + hint + "\n";
}

/// A criterion's hint is the same for all who fail it, so it must not read as the cause.
std::string general_hint_line(const std::string& hint, bool colour) {
    return hint.empty() ? "" : inked("general ", Ink::cyan, colour) + hint_line(hint, colour);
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
    const bool has_visible = !std::ranges::all_of(criterion.tests, &TestResult::hidden);
    return fmt::format("{}{} ({})\n", has_visible ? "the visible tests pass, but " : "",
                       count == 1 ? "a hidden test fails" : fmt::format("{} hidden tests fail", count),
                       phrase_for(criterion.status));
}

/// Of a long one, the start and the end.
std::string quoted_text(const char* heading, const std::string& text, char sign, bool colour) {
    constexpr std::ptrdiff_t kept_at_each_end = 5;
    if (text.empty()) return "";
    std::vector<std::string> lines = lines_of(text);
    if (std::ssize(lines) > 2 * kept_at_each_end + 1)
        lines.insert(lines.erase(lines.begin() + kept_at_each_end, lines.end() - kept_at_each_end), "…");
    std::string quoted = fmt::format("{}:\n", heading);
    for (const std::string& line : lines)
        quoted += inked(fmt::format("  {} {}", sign, replaced(clipped_in_the_middle(line, 200), "\n…", "")),
                        Ink::faint, colour) +
                  "\n";
    return quoted;
}

/// A line is quoted once.
std::string explain_seen(const Failure& failure, bool colour) {
    std::vector<Location> quoted = {failure.where.value_or(Location())};
    if (failure.explanation) quoted.push_back(failure.explanation->where);
    std::string text;
    for (const Explanation& fact : failure.seen) {
        const bool is_quoted =
            std::ranges::any_of(quoted, [&](const Location& each) { return is_same_line(each, fact.where); });
        text += fmt::format("{}: {}\n{}", inked(place_of(fact.where), Ink::bold, colour), fact.problem,
                            is_quoted ? "" : quote_source(fact.where, colour));
        quoted.push_back(fact.where);
    }
    return text;
}

/// One habit can fill a screen, so each check shows only its first few.
std::string explain_findings(const CriterionResult& criterion, bool colour) {
    constexpr int most_of_a_check = 5;
    std::map<std::string, int> counts;
    std::string text;
    for (const Finding& finding : criterion.findings) {
        if (++counts[finding.rule] <= most_of_a_check) text += explain_finding(finding, colour);
    }
    for (const auto& [check, count] : counts) {
        if (count > most_of_a_check)
            text += fmt::format("and {} more of {}, which lint lists\n", count - most_of_a_check, check);
    }
    return text;
}

}  // namespace

std::string quote_source(const Location& place, bool colour, int length) {
    if (place.source_line.empty()) return "";
    const auto expanded = [](const std::string& text) { return replaced(text, "\t", "    "); };
    std::string text = fmt::format("{:>5} | {}\n", place.line, expanded(place.source_line));
    if (place.column < 1 || place.column > std::ssize(place.source_line) + 1) return text;
    const std::size_t before = width_of(expanded(place.source_line.substr(0, place.column - 1)));
    const std::size_t under =
        width_of(expanded(place.source_line.substr(place.column - 1, std::max(length, 1))));
    return text + fmt::format(
                      "      | {}{}\n", std::string(before, ' '),
                      inked("^" + std::string(std::max<std::size_t>(under, 1) - 1, '~'), Ink::green, colour));
}

std::string explain_mistake(const Explanation& mistake, bool colour) {
    return fmt::format("{}: {}\n{}{}\n", inked(place_of(mistake.where), Ink::bold, colour), mistake.problem,
                       quote_source(mistake.where, colour, mistake.length),
                       inked(mistake.remedy, Ink::cyan, colour));
}

std::string explain_clue(const Explanation& clue, bool colour) {
    Explanation warning = clue;
    warning.problem = inked("warning: ", Ink::yellow, colour) + clue.problem;
    return explain_mistake(warning, colour);
}

std::string explain_clues(const QuestionResult& question, bool colour) {
    std::string text;
    for (const Explanation& clue : question.clues) text += explain_clue(clue, colour);
    return text;
}

std::string explain_finding(const Finding& finding, bool colour) {
    std::string text = fmt::format("{}: {}{} [{}]\n{}", inked(place_of(finding.where), Ink::bold, colour),
                                   finding.effect == Effect::note ? "note: " : "", finding.message,
                                   finding.rule, quote_source(finding.where, colour));
    if (finding.effect == Effect::review)
        text += inked("a marker will look at this, and may give zero", Ink::yellow, colour) + "\n";
    return text + hint_line(finding.hint, colour);
}

std::string compilers_words(const CompileError& error) {
    if (shows_library_insides(error.message)) return "";
    const bool has_detail = !error.detail.empty() && !shows_library_insides(error.detail);
    return error.message + (has_detail ? "\n" + error.detail : "");
}

std::string explain_compile_error(const CompileError& error, bool colour) {
    if (error.explanation) {
        std::string text = explain_mistake(*error.explanation, colour);
        const std::string words = compilers_words(error);
        if (words.empty()) return text;
        const bool is_elsewhere =
            error.where.line > 0 && !is_same_line(error.where, error.explanation->where);
        const std::string lead =
            is_elsewhere ? fmt::format("the error, at {}: ", place_of(error.where)) : "the error: ";
        for (const std::string& line : lines_of(lead + words)) text += inked(line, Ink::faint, colour) + "\n";
        return text;
    }
    return fmt::format("{}: {} {}\n{}{}", inked(place_of(error.where), Ink::bold, colour),
                       inked("error:", Ink::red, colour), error.message, quote_source(error.where, colour),
                       indented(error.detail, 0));
}

std::string failure_headline(const Failure& failure) {
    const std::string outcome = trimmed(failure.call + " " + failure.got);
    if (failure.expected.empty())
        return width_of(outcome) <= longest_headline || failure.call.empty() || failure.got.empty()
                   ? outcome
                   : failure.call + "\n  " + failure.got;
    if (width_of(outcome) + width_of(failure.expected) + 11 <= longest_headline)
        return outcome + ", expected " + failure.expected;
    return fmt::format("{}\n  {}\n  expected {}", failure.call, failure.got, failure.expected);
}

std::string explain_failure(const Failure& failure, bool colour) {
    std::string text =
        failure.explanation ? explain_mistake(*failure.explanation, colour) + "seen when " : "";
    text += indented(failure_headline(failure), 0) + indented(failure.detail, 0) +
            indented(failure.pattern.sentence, 0);
    // A detail may lead up to the place.
    const bool is_quoted =
        failure.where && failure.explanation && is_same_line(*failure.where, failure.explanation->where);
    if (failure.where && (!is_quoted || !failure.detail.empty()))
        text += fmt::format("at {}\n{}", inked(place_of(*failure.where), Ink::bold, colour),
                            is_quoted ? "" : quote_source(*failure.where, colour));
    text += explain_seen(failure, colour);
    if (!failure.explanation) {
        for (const Board& board : failure.boards) text += draw_board(board, colour);
    }
    if (failure.dialogue.empty()) {
        text += quoted_text("its input", failure.input, '<', colour) +
                quoted_text("it printed", failure.output, '>', colour);
    } else {
        text += quoted_text("as on a terminal, with its input in « »", failure.dialogue, '>', colour);
    }
    return failure.command.empty() ? text : text + "to run it yourself: " + failure.command + "\n";
}

std::string on_shared_process(const Result& result) {
    return std::ranges::any_of(result.questions(), &QuestionResult::shares_process)
               ? "A linked suite ran, so those tests shared a process with the code under test.\n"
               : "";
}

std::string on_markers_share(const Result& result) {
    const Marks share = sum_of(result.questions(), &QuestionResult::markers_share);
    if (share == Marks()) return {};
    return fmt::format("A marker will read your code, and can give up to {} more mark{}.\n", share.text(),
                       share == Marks::whole(1) ? "" : "s");
}

const Explanation* mistake_behind(const CriterionResult& criterion) {
    if (const CompileError* error = criterion.deciding_error())
        return error->explanation ? &*error->explanation : nullptr;
    const TestResult* test = criterion.smallest_failure();
    return test != nullptr && test->failure->explanation ? &*test->failure->explanation : nullptr;
}

std::string explain_repeat(const Repeat& repeat) {
    return repeat.criterion.empty() ? fmt::format("it builds on {}: mend that first", repeat.question)
                                    : fmt::format("the same fault as in {}: mend that first",
                                                  repeat.question + "." + repeat.criterion);
}

std::string explain_criterion(const CriterionResult& criterion, bool colour) {
    if (criterion.status == Status::passed) return "";
    if (criterion.repeats) return explain_repeat(*criterion.repeats) + "\n";
    if (!criterion.unmet_need.empty())
        return fmt::format("{}, but it counts only once {} is met\n",
                           criterion.checks.empty() ? "its tests pass" : "its checks find nothing",
                           criterion.unmet_need);
    if (criterion.status == Status::not_attempted) return "not attempted\n";
    if (criterion.status == Status::skipped)
        return "all its tests skipped themselves, so nothing was checked\n";
    const TestResult* test = criterion.smallest_failure();
    const std::string stock_hint = mistake_behind(criterion) == nullptr ? criterion.hint : "";
    if (const CompileError* error = criterion.deciding_error())
        return explain_compile_error(*error, colour) + general_hint_line(stock_hint, colour);
    if (!criterion.findings.empty())
        return explain_findings(criterion, colour) + general_hint_line(stock_hint, colour);
    if (criterion.tests.empty()) return "no test passes, so nothing shows that memory is freed\n";
    if (test == nullptr || !test->failure)
        return explain_hidden_failure(criterion) + general_hint_line(criterion.hint, colour);
    const Failure& failure = *test->failure;
    return (test->hidden ? fmt::format("in the hidden test {}:\n", test->name) : "") +
           explain_failure(failure, colour) +
           (failure.hint.empty() ? general_hint_line(stock_hint, colour) : hint_line(failure.hint, colour));
}

}  // namespace grader
