// For a step of GitHub Actions: the text report, then annotations, and a table in the step's summary.

#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <fstream>

#include "report/formats.h"
#include "report/problems.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int most_annotations_a_level = 10;
constexpr std::size_t longest_annotation = 4000;  // GitHub keeps 4,096 characters.

/// The runner obeys "##[" anywhere in a line, and there is no escape for it.
std::string command_data(const std::string& text) {
    return replaced(replaced(replaced(replaced(text, "%", "%25"), "\r", "%0D"), "\n", "%0A"), "##[", "## [");
}

std::string command_property(const std::string& text) {
    return replaced(replaced(command_data(text), ":", "%3A"), ",", "%2C");
}

/// Text that the runner only prints. It cannot hold its own digest, so it cannot end this early.
std::string with_commands_stopped(const std::string& text) {
    const std::string token = Hash().add(text).hex().substr(0, 32);
    return fmt::format("::stop-commands::{0}\n{1}::{0}::\n", token, text);
}

std::string annotations(const Result& result, const ReportStyle& style) {
    constexpr std::array levels = {"error", "warning", "notice"};
    std::array<int, levels.size()> counts{};
    std::string text;
    int left_out = 0;
    for (const Problem& problem : problems_in(result)) {
        const auto level = static_cast<std::size_t>(problem.gravity);
        if (++counts.at(level) > most_annotations_a_level) {
            ++left_out;
            continue;
        }
        text += fmt::format("::{} ", levels.at(level));
        if (const Location& where = problem.where; !where.file.empty()) {
            text += fmt::format("file={},line={},", command_property(path_of(where.file, result, style)),
                                where.line);
            if (where.column > 0) text += fmt::format("col={},", where.column);
        }
        text += fmt::format("title={}::{}\n", command_property(clipped(problem.title, 200)),
                            command_data(clipped(problem.message, longest_annotation)));
    }
    if (left_out > 0)
        text +=
            fmt::format("GitHub has no room to annotate {} more; the report above has them all.\n", left_out);
    return text;
}

/// The marks are in the log too, so a summary that cannot be written is worth only a warning.
void add_to_step_summary(const Result& result) {
    const char* const path = std::getenv("GITHUB_STEP_SUMMARY");
    if (path == nullptr || *path == '\0') return;
    if (!(std::ofstream(path, std::ios::app) << markdown_summary(result) << std::flush)) {
        fmt::print(stderr, "grader: warning: cannot add to the step summary {}: {}\n", printable_line(path),
                   last_error());
    }
}

}  // namespace

std::string github_report(const Result& result, const ReportStyle& style) {
    add_to_step_summary(result);
    return with_commands_stopped(text_report(result, style)) + annotations(result, style);
}

}  // namespace grader
