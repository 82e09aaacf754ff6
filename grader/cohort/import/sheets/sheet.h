#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cohort/import/sheets/csv.h"
#include "model/marks.h"
#include "support/files.h"

namespace grader {

/// A heading in lower case, with an underscore for each run of anything but letters and digits.
std::string heading_key(std::string_view heading);

/// Reads "1.5", "1,5" or "1.5E+00", to the nearest millionth.
std::optional<Marks> marks_in_cell(const std::string& cell);

/// A spreadsheet saved as text, in an encoding that `decoded` reads and with any common separator. Rows count
/// from 0 at the top of the file. Everything here throws InputError.
class Sheet {
public:
    using Column = std::optional<std::size_t>;

    struct Kind {
        std::function<bool(const Cells& keys)>
            is_header;             ///< Titles above the first such row are passed over.
        std::string header_needs;  ///< For the message when there is none.
        bool keep_spaces = false;
        /// Finds a header that is in an unknown language, by the row below it.
        std::function<bool(const Cells& row)> is_below_header = [](const Cells&) { return false; };
    };

    Sheet(const fs::path& file, const Kind& kind);

    /// The column of the first of these heading keys that the sheet has.
    Column column(const std::vector<std::string>& keys) const;
    const Cells& headings() const { return rows_[header_]; }
    /// The headings, as heading_key gives them.
    const Cells& keys() const { return keys_; }
    /// The rows below the header, less blank ones, repeats of the header, Markdown fences and totals.
    const std::vector<std::size_t>& body() const { return body_; }
    /// As plain_cell. Empty if there is no such column.
    std::string cell(std::size_t row, Column column) const;
    /// "FILE, row 7", as a spreadsheet would number it.
    std::string place(std::size_t row) const;

    const std::string& name() const { return name_; }
    /// As Decoded::encoding.
    const std::string& encoding() const { return encoding_; }

    void set(std::size_t row, std::size_t column, std::string text);
    /// The headings and those rows, in those columns. It is in UTF-8, with the separator and line ends that
    /// the sheet came with.
    std::string text(const std::set<std::size_t>& rows, const std::set<std::size_t>& columns) const;

private:
    bool is_entry(std::size_t row) const;
    void require_whole_rows() const;

    std::string name_;
    std::string encoding_;
    std::vector<Cells> rows_;
    Cells keys_;
    std::vector<std::size_t> body_;
    std::size_t header_ = 0;
    char separator_ = ',';
    bool is_plain_utf8_ = false;
    bool crlf_ = false;
};

}  // namespace grader
