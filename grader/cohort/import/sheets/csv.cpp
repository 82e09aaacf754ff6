#include "cohort/import/sheets/csv.h"

#include <csv.h>

#include <utility>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct CsvProgress {
    CsvRows parsed;
    Cells row;
    bool after_return = false;
};

void end_cell(void* bytes, std::size_t size, void* state) {
    const std::string_view cell = size == 0 ? "" : std::string_view(static_cast<const char*>(bytes), size);
    static_cast<CsvProgress*>(state)->row.emplace_back(cell);
}

void end_row(int ending, void* state) {
    CsvProgress& progress = *static_cast<CsvProgress*>(state);
    const bool rest_of_crlf = std::exchange(progress.after_return, ending == '\r') && ending == '\n';
    if (!rest_of_crlf || !progress.row.empty())
        progress.parsed.rows.push_back(std::exchange(progress.row, {}));
}

bool could_be_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of(" \t\r\n");
    return first != std::string_view::npos && contains(std::string_view("=+-@"), cell[first]);
}

}  // namespace

CsvRows parse_csv(std::string_view text, char separator, bool keep_spaces) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    if (keep_spaces) csv_set_space_func(&parser, [](unsigned char) { return 0; });
    CsvProgress progress;
    const bool whole =
        csv_parse(&parser, text.data(), text.size(), end_cell, end_row, &progress) == text.size();
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    progress.parsed.ends_inside_quotes = csv_fini(&parser, end_cell, end_row, &progress) != 0;
    csv_free(&parser);
    if (!whole) throw Fault("there is not enough memory to read a spreadsheet");
    return std::move(progress.parsed);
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
