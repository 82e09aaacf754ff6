#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace grader {

using Cells = std::vector<std::string>;

/// A spreadsheet reads a file as UTF-8 only if it starts with this.
inline constexpr const char* mark_of_utf8 = "\ufeff";

struct CsvRows {
    std::vector<Cells> rows;  ///< A blank line is a row of no cells.
    bool ends_inside_quotes = false;
};

/// With `keep_spaces`, spaces around an unquoted cell stay in it.
CsvRows parse_csv(std::string_view text, char separator, bool keep_spaces);

/// One line, without its ending. Cells are quoted as needed, and otherwise written as they are.
std::string csv_line(const Cells& cells, char separator);

/// A file for a spreadsheet: UTF-8 with a byte-order mark, in which no cell can become a formula.
class CsvWriter {
public:
    explicit CsvWriter(const Cells& headings) { add(headings); }

    void add(Cells cells);
    const std::string& text() const { return text_; }

private:
    std::string text_ = mark_of_utf8;
};

/// A cell's text without spaces around it, or what kept a spreadsheet from reading it as a formula or number.
std::string plain_cell(std::string_view cell);

}  // namespace grader
