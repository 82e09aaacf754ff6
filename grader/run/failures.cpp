#include "run/failures.h"

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_value = 2000;
constexpr std::size_t longest_output = 1000;
constexpr std::size_t largest_board = 40;

}  // namespace

void FailureWriter::add_death(const Death& death, Failure& failure) {
    const auto [entry, is_new] = lines_.try_emplace(death.offsets);
    if (is_new) entry->second = bench_.first_student_line(death.offsets);
    failure.got = death.what;
    failure.detail = death.detail;
    failure.where = entry->second;
}

Failure FailureWriter::made_safe(Failure failure) const {
    for (std::string* text : {&failure.call, &failure.got, &failure.expected})
        *text = printable_line(clipped(*text, longest_value));
    for (std::string* text : {&failure.detail, &failure.hint})
        *text = printable(clipped(bench_.plainly(*text), longest_value));
    failure.output = printable(clipped(
        bench_.plainly(replaced(failure.output, "AddressSanitizer:DEADLYSIGNAL\n", "")), longest_output));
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
