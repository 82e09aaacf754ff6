#include "cohort/import/sheets/sheet.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "cohort/import/limits.h"
#include "support/encoding/encoding.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

Cells keys_of_row(const Cells& row) {
    Cells keys;
    for (const std::string& cell : row) keys.push_back(heading_key(plain_cell(cell)));
    return keys;
}

std::string bytes_within_limit(const fs::path& file) {
    std::error_code unknown;
    if (const auto size = fs::file_size(file, unknown); !unknown && size > class_limit::sheet_megabytes << 20)
        throw InputError("{} is larger than {} MB, the most that a sheet may be", file.string(),
                         class_limit::sheet_megabytes);
    return read_input(file);
}

/// Titles may stand above a header, but not a whole sheet's worth.
std::optional<std::size_t> header_among(const std::vector<Cells>& rows, const Sheet::Kind& kind) {
    constexpr std::size_t most_titles = 1000;
    for (std::size_t row = 0; row < std::min(rows.size(), most_titles); ++row) {
        if (kind.is_header(keys_of_row(rows[row]))) return row;
        const bool could_head_next = row + 1 < rows.size() && rows[row].size() >= rows[row + 1].size();
        if (could_head_next && kind.is_below_header(rows[row + 1]) && !kind.is_below_header(rows[row]))
            return row;
    }
    return std::nullopt;
}

}  // namespace

std::string heading_key(std::string_view heading) {
    std::string key;
    for (const char byte : lower_case(heading)) {
        if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0) {
            key += byte;
        } else if (!key.empty() && !key.ends_with('_')) {
            key += '_';
        }
    }
    if (key.ends_with('_')) key.pop_back();
    return key;
}

std::optional<Marks> marks_in_cell(const std::string& cell) {
    const std::string text = replaced(cell, ",", ".");
    const char* end = text.data() + text.size();
    double number = 0;
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    const bool is_number = error == std::errc() && stop == end && std::abs(number) < 1e9;
    return is_number ? std::optional(Marks::nearest(number)) : std::nullopt;
}

Sheet::Sheet(const fs::path& file, const Kind& kind) : name_(file.string()) {
    const std::string bytes = bytes_within_limit(file);
    const Decoded content = decoded(bytes);
    if (bytes.starts_with("PK\3\4") || !why_not_text(content.text).empty()) {
        throw InputError("{} is not a CSV file; save it from the spreadsheet as CSV", name_);
    }
    encoding_ = content.encoding;
    is_plain_utf8_ = content.text == bytes;
    crlf_ = content.text.find("\r\n") != std::string::npos;

    bool unclosed = false;
    for (const char separator : {',', ';', '\t'}) {
        CsvRows parsed = parse_csv(content.text, separator, kind.keep_spaces);
        const std::optional<std::size_t> header = header_among(parsed.rows, kind);
        if (!header || parsed.rows[*header].size() <= keys_.size()) continue;
        keys_ = keys_of_row(parsed.rows[*header]);
        header_ = *header;
        separator_ = separator;
        unclosed = parsed.ends_inside_quotes;
        rows_ = std::move(parsed.rows);
    }
    if (keys_.empty()) throw InputError("{} has no header row: it needs {}", name_, kind.header_needs);
    if (unclosed)
        throw InputError("{}: a quotation mark opens here and is never closed", place(rows_.size()));
    if (keys_.size() > class_limit::sheet_columns)
        throw InputError("{} has more than {} columns, the most that a sheet may have", name_,
                         class_limit::sheet_columns);
    for (std::size_t row = header_ + 1; row < rows_.size(); ++row) {
        if (is_entry(row)) body_.push_back(row);
        if (body_.size() > class_limit::sheet_rows)
            throw InputError("{} has more than {} rows, the most that a sheet may have", name_,
                             class_limit::sheet_rows);
    }
    require_whole_rows();
}

bool Sheet::is_entry(std::size_t row) const {
    static const Cells totals = {"total", "totals", "grand_total", "subtotal", "average", "class_average"};
    const auto filled =
        std::ranges::find_if(rows_[row], [](const auto& each) { return !plain_cell(each).empty(); });
    if (filled == rows_[row].end() || rows_[row] == headings()) return false;
    const std::string first = plain_cell(*filled);
    // A total may have its figure beside it, as in "Total: 312".
    const std::string label = heading_key(first.substr(0, first.find_first_of(":(=")));
    return !first.starts_with("```") && !first.starts_with("~~~") && !contains(totals, label);
}

void Sheet::require_whole_rows() const {
    for (const std::size_t row : body()) {
        for (std::size_t extra = keys_.size(); extra < rows_[row].size(); ++extra) {
            if (cell(row, extra).empty()) continue;
            throw InputError(
                "{}: there are more cells than headings; put quotation marks around a cell that holds '{}'",
                place(row), separator_);
        }
    }
}

Sheet::Column Sheet::column(const std::vector<std::string>& keys) const {
    for (const std::string& key : keys) {
        const auto count = std::ranges::count(keys_, key);
        if (count > 1) throw InputError("{}: two columns are headed '{}'", place(header_), key);
        if (count == 1) return std::ranges::find(keys_, key) - keys_.begin();
    }
    return std::nullopt;
}

std::string Sheet::cell(std::size_t row, Column column) const {
    return column && *column < rows_[row].size() ? plain_cell(rows_[row][*column]) : "";
}

std::string Sheet::place(std::size_t row) const { return fmt::format("{}, row {}", name_, row + 1); }

void Sheet::set(std::size_t row, std::size_t column, std::string text) {
    if (rows_[row].size() <= column) rows_[row].resize(column + 1);
    rows_[row][column] = std::move(text);
}

std::string Sheet::text(const std::set<std::size_t>& rows, const std::set<std::size_t>& columns) const {
    const auto line = [&](const Cells& row) {
        Cells cells;
        for (const std::size_t column : columns) cells.push_back(column < row.size() ? row[column] : "");
        return csv_line(cells, separator_) + (crlf_ ? "\r\n" : "\n");
    };
    std::string written = is_plain_utf8_ ? "" : mark_of_utf8;
    written += line(headings());
    for (const std::size_t row : rows) written += line(rows_[row]);
    return written;
}

}  // namespace grader
