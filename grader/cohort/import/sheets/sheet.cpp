#include "cohort/import/sheets/sheet.h"

#include <algorithm>
#include <charconv>
#include <cmath>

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
    const std::string bytes = read_input(file);
    const Decoded content = decoded(bytes);
    if (bytes.starts_with("PK\3\4") || !why_not_text(content.text).empty()) {
        throw InputError("{} is not a CSV file; save it from the spreadsheet as CSV", name_);
    }
    byte_order_mark_ = !content.encoding.empty();
    crlf_ = content.text.find("\r\n") != std::string::npos;

    bool unclosed = false;
    for (const char separator : {',', ';', '\t'}) {
        CsvRows parsed = parse_csv(content.text, separator, kind.keep_spaces);
        const auto header = std::ranges::find_if(
            parsed.rows, [&](const Cells& row) { return kind.is_header(keys_of_row(row)); });
        if (header == parsed.rows.end() || header->size() <= keys_.size()) continue;
        keys_ = keys_of_row(*header);
        header_ = header - parsed.rows.begin();
        separator_ = separator;
        unclosed = parsed.ends_inside_quotes;
        rows_ = std::move(parsed.rows);
    }
    if (keys_.empty()) throw InputError("{} has no header row: it needs {}", name_, kind.header_needs);
    if (unclosed)
        throw InputError("{}: a quotation mark opens here and is never closed", place(rows_.size()));
    require_whole_rows();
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

std::vector<std::size_t> Sheet::body() const {
    std::vector<std::size_t> found;
    for (std::size_t row = header_ + 1; row < rows_.size(); ++row) {
        const bool blank =
            std::ranges::all_of(rows_[row], [](const auto& each) { return plain_cell(each).empty(); });
        if (!blank && rows_[row] != headings()) found.push_back(row);
    }
    return found;
}

std::string Sheet::cell(std::size_t row, Column column) const {
    return column && *column < rows_[row].size() ? plain_cell(rows_[row][*column]) : "";
}

std::string Sheet::place(std::size_t row) const { return fmt::format("{}, row {}", name_, row + 1); }

void Sheet::set(std::size_t row, std::size_t column, std::string text) {
    if (rows_[row].size() <= column) rows_[row].resize(column + 1);
    rows_[row][column] = std::move(text);
}

std::string Sheet::text() const {
    std::string written = byte_order_mark_ ? "\xef\xbb\xbf" : "";
    for (const Cells& row : rows_) written += csv_line(row, separator_) + (crlf_ ? "\r\n" : "\n");
    return written;
}

}  // namespace grader
