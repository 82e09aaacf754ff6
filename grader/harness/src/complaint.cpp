#include "harness/complaint.h"

#include <algorithm>

namespace harness {
namespace {

std::string draw(const Drawing& board) {
    std::size_t width = 0;
    const auto columns = [](const std::string& cell) {
        return static_cast<std::size_t>(
            std::count_if(cell.begin(), cell.end(), [](char byte) { return (byte & 0xc0) != 0x80; }));
    };
    for (const auto& row : board.rows) {
        for (const std::string& cell : row) width = std::max(width, columns(cell));
    }
    std::string text = "\n" + board.caption;
    for (std::size_t row = 0; row < board.rows.size(); ++row) {
        text += "\n";
        for (std::size_t column = 0; column < board.rows[row].size(); ++column) {
            const std::pair<int, int> place(static_cast<int>(row), static_cast<int>(column));
            const bool marked =
                std::find(board.marked.begin(), board.marked.end(), place) != board.marked.end();
            const std::string& cell = board.rows[row][column];
            text += std::string(width - columns(cell), ' ') + (marked ? "[" + cell + "]" : " " + cell + " ");
        }
    }
    return text;
}

}  // namespace

std::string retell(const Evidence& evidence) {
    const Complaint& complaint = evidence.complaint;
    std::string text = "\n" + evidence.call + " " + complaint.got;
    if (!complaint.expected.empty()) text += ", expected " + complaint.expected;
    if (!complaint.detail.empty()) text += "\n" + complaint.detail;
    for (const Drawing& board : complaint.boards) text += draw(board);
    if (!complaint.hint.empty()) text += "\nhint: " + complaint.hint;
    return text + "\n";
}

}  // namespace harness
