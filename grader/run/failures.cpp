#include "run/failures.h"

#include <algorithm>

#include "explain/messages.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_value = 2000;
constexpr std::size_t longest_output = 1000;
constexpr std::size_t largest_board = 40;

}  // namespace

void FailureWriter::add_death(const Death& death, Failure& failure) {
    const auto [entry, is_new] = lines_.try_emplace(death.offsets);
    if (is_new) entry->second = first_student_line(death.offsets);
    failure.got = death.what;
    failure.detail = death.detail;
    failure.where = entry->second;
}

std::optional<Location> FailureWriter::first_student_line(const std::vector<std::string>& offsets) const {
    if (offsets.empty()) return std::nullopt;
    const fs::path& library = runner_.built.libraries.back();
    const Limits& limits = runner_.assignment.limits;
    const Finished finished =
        run_confined(Words{runner_.tools.symbolizer, "-e", library} + offsets, runner_.isolation, {},
                     library.parent_path(), {limits.compile_cpu_seconds, limits.compile_memory_mb});
    const std::string prefix = runner_.built.sources.string() + "/";
    for (const std::string& line : lines_of(finished.output)) {
        const std::size_t colon = line.rfind(':');
        if (colon == std::string::npos) continue;
        const std::string path = fs::path(line.substr(0, colon)).lexically_normal();
        const int number = std::atoi(line.c_str() + colon + 1);
        if (path.starts_with(prefix) && number > 0 &&
            !contains(runner_.assignment.given, path.substr(prefix.size())))
            return Location{.file = path.substr(prefix.size()), .line = number};
    }
    return std::nullopt;
}

Failure FailureWriter::made_safe(Failure failure) const {
    const fs::path& workbench = runner_.built.folder->path();
    for (std::string* text : {&failure.call, &failure.got, &failure.expected})
        *text = printable_line(clipped(*text, longest_value));
    for (std::string* text : {&failure.detail, &failure.hint})
        *text = printable(clipped(plainly(*text, workbench), longest_value));
    failure.output = printable(clipped(
        plainly(replaced(failure.output, "AddressSanitizer:DEADLYSIGNAL\n", ""), workbench), longest_output));
    for (Board& board : failure.boards) {
        board.caption = printable_line(clipped(board.caption, longest_value));
        board.rows.resize(std::min(board.rows.size(), largest_board));
        for (std::vector<std::string>& row : board.rows) {
            row.resize(std::min(row.size(), largest_board));
            for (std::string& cell : row) cell = printable_line(clipped(cell, 16));
        }
    }
    return failure;
}

}  // namespace grader
