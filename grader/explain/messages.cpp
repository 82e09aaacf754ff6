#include "explain/messages.h"

#include <algorithm>

#include "explain/catalogue.h"
#include "explain/library_words.h"
#include "model/built.h"
#include "model/owner.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_error = 400;

CompileError placed(const Diagnostic& error, const std::string& file) {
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

}  // namespace

std::optional<Explanation> explanation_of_error(const std::string& id, const Facts& facts) {
    for (const CatalogueEntry& entry : catalogue()) {
        if (!entry.is_about_errors() || (!entry.diagnostics.empty() && !contains(entry.diagnostics, id)))
            continue;
        if (auto explanation = entry.worded(facts)) return explanation;
    }
    return std::nullopt;
}

CompileError student_view_of(const Diagnostic& error, const std::string& file) {
    CompileError shown = placed(error, file);
    if (shown.detail.empty() && !error.library_note.empty())
        shown.detail = "in the standard library: " + printable(clipped(error.library_note, longest_error));
    shown.explanation = explanation_of_error(error.id, error.facts);
    return shown;
}

std::string plainly(const std::string& message, const fs::path& workbench) {
    const std::string root = workbench.string() + "/";
    std::string text = in_students_words(demangled(message));
    for (std::size_t at = text.find(root); at != std::string::npos; at = text.find(root, at))
        text.erase(at, std::max(text.find('/', at + root.size()) + 1, at + root.size()) - at);
    for (const std::string folder : {student_from_output, adapter_from_output})
        text = replaced(text, folder + "/", "");
    return with_test_paths(replaced(text, built_at, ""));
}

}  // namespace grader
