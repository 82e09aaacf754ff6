#include "cohort/import/sheets/platform_sheets.h"

#include "support/errors.h"
#include "support/text.h"

namespace grader {

bool is_moodle_header(const Cells& keys) { return contains(keys, "identifier") && !contains(keys, "id"); }

bool is_canvas_header(const Cells& keys) { return contains(keys, "student") && contains(keys, "id"); }

std::string moodle_participant(const Sheet& sheet, std::size_t row) {
    const std::string identifier = sheet.cell(row, sheet.column({"identifier"}));
    std::string number = identifier.substr(identifier.find_last_not_of("0123456789") + 1);
    if (number.empty()) {
        throw InputError("{}: the Identifier '{}' is not like 'Participant 123'", sheet.place(row),
                         identifier);
    }
    return number;
}

std::string moodle_student_id(const Sheet& sheet, std::size_t row) {
    for (const char* key : {"id_number", "email_address"}) {
        if (std::string id = sheet.cell(row, sheet.column({key})); !id.empty()) return id;
    }
    return moodle_participant(sheet, row);
}

}  // namespace grader
