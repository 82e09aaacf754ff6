#include "cohort/import/sheets/csv.h"

#include <utility>

#include "support/text.h"

namespace grader {
namespace {

/// Reads RFC 4180, and takes a stray quotation mark as text. No library for it is packaged by both Debian and
/// conda-forge.
class CsvReader {
public:
    CsvReader(std::string_view text, char separator, bool keep_spaces)
        : text_(text), cell_ends_{separator, '\r', '\n'} {
        if (!keep_spaces) spaces_ = separator == '\t' ? " " : " \t";
    }

    CsvRows run() && {
        while (!text_.empty()) {
            Cells row;
            skip_spaces();
            if (!text_.empty() && text_[0] != '\r' && text_[0] != '\n') {
                do {
                    row.push_back(cell());
                } while (take(cell_ends_[0]));
            }
            take('\r');
            take('\n');
            if (!parsed_.ends_inside_quotes) parsed_.rows.push_back(std::move(row));
        }
        return std::move(parsed_);
    }

private:
    bool take(char byte) {
        const bool is_next = text_.starts_with(byte);
        text_.remove_prefix(is_next ? 1 : 0);
        return is_next;
    }

    std::string_view take_until(std::size_t end) {
        const std::string_view taken = text_.substr(0, end);
        text_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view skip_spaces() { return take_until(text_.find_first_not_of(spaces_)); }

    std::string cell() {
        skip_spaces();
        if (take('"')) return quoted_cell();
        const std::string_view bare = take_until(text_.find_first_of(cell_ends_));
        return std::string(bare.substr(0, bare.find_last_not_of(spaces_) + 1));
    }

    std::string quoted_cell() {
        std::string content;
        for (content += take_until(text_.find('"')); take('"'); content += take_until(text_.find('"'))) {
            if (take('"')) {
                content += '"';
                continue;
            }
            const std::string_view spaces = skip_spaces();
            if (text_.empty() || contains(cell_ends_, text_[0])) return content;
            content.append("\"").append(spaces);
        }
        parsed_.ends_inside_quotes = true;
        return content;
    }

    std::string_view text_;
    std::string cell_ends_;  ///< The separator first.
    std::string_view spaces_;
    CsvRows parsed_;
};

bool could_be_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && contains(std::string_view("=+-@"), cell[first]);
}

}  // namespace

CsvRows parse_csv(std::string_view text, char separator, bool keep_spaces) {
    return CsvReader(text, separator, keep_spaces).run();
}

std::string csv_line(const Cells& cells, char separator) {
    Cells written;
    for (const std::string& cell : cells) {
        const bool bare = cell.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(cell) == cell;
        written.push_back(bare ? cell : '"' + replaced(cell, "\"", "\"\"") + '"');
    }
    return joined(written, std::string(1, separator));
}

void CsvWriter::add(Cells cells) {
    for (std::string& cell : cells) {
        if (could_be_formula(cell)) cell.insert(0, "'");
    }
    text_ += csv_line(cells, ',') + "\r\n";
}

std::string plain_cell(std::string_view cell) {
    std::string text(cell);
    for (const char* space : {"\u00a0", "\u202f"}) text = replaced(text, space, " ");
    for (const char* invisible : {"\u200b", "\ufeff", "\r"}) text = replaced(text, invisible, "");
    text = trimmed(text);
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"'))
        return text.substr(2, text.size() - 3);
    const bool guarded =
        text.starts_with("'0") || (text.starts_with('\'') && could_be_formula(text.substr(1)));
    return guarded ? text.substr(1) : text;
}

}  // namespace grader
