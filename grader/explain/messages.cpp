#include "explain/messages.h"

#include <algorithm>

#include "model/built.h"
#include "support/text.h"

namespace grader {

CompileError student_view_of(const Diagnostic& error, const std::string& file) {
    constexpr std::size_t longest_error = 400;
    CompileError shown{.where = {file}, .message = printable(clipped(error.message, longest_error))};
    const auto own =
        std::ranges::find_if(error.trail, [](const Location& place) { return place.file != calls_location; });
    if (own != error.trail.end()) shown.where = *own;
    if (!error.note_place) return shown;
    if (own == error.trail.end()) shown.where = *error.note_place;
    shown.detail = printable(clipped(error.note, longest_error));
    if (shown.where.line != error.note_place->line)
        shown.detail =
            error.note_place->file + ":" + std::to_string(error.note_place->line) + ": " + shown.detail;
    return shown;
}

std::string plainly(const std::string& message, const fs::path& workbench) {
    const std::string root = workbench.string() + "/";
    std::string text = demangled(message);
    for (std::size_t at = text.find(root); at != std::string::npos; at = text.find(root, at))
        text.erase(at, std::max(text.find('/', at + root.size()) + 1, at + root.size()) - at);
    return replaced(replaced(text, built_at, ""), suite_folder, "");
}

}  // namespace grader
