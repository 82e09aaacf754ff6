#include "intake/unused.h"

#include <algorithm>
#include <set>

#include "intake/handed_out.h"
#include "intake/intake.h"
#include "intake/text/definitions.h"
#include "intake/text/repair.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_sources_read = 100;
constexpr std::size_t most_sources_named = 20;

bool is_source(const Entry& entry) {
    return entry.kind == Entry::Kind::file && entry.place == Entry::Place::work &&
           is_named_as_source(entry.name());
}

/// Empty if it cannot be read as text.
std::string text_of(const Entry& entry) {
    std::vector<Note> repairs;
    try {
        return entry.obstacle().empty() ? repaired(entry.read(), "", repairs) : "";
    } catch (const Unreadable&) {
        return "";
    }
}

}  // namespace

void note_unused_sources(const std::vector<Entry>& entries, const Assignment& assignment,
                         Submission& submission) {
    std::set<std::string> known_texts;
    std::set<std::string> used;
    for (const auto& [key, file] : submission.files) {
        used.insert(file.origin);
        known_texts.insert(file.text);
    }
    const HandedOut handed_out(assignment);
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const Entry& entry : entries) {
        const std::string origin = printable_line(entry.path);
        if (!is_source(entry) || used.contains(origin)) continue;
        const std::string text = submission.unused.size() < most_sources_read ? text_of(entry) : "";
        if (known_texts.contains(text) || handed_out.holds(entry.name(), text)) continue;
        if (submission.unused.size() < most_sources_read)
            submission.unused.push_back({origin, functions_defined_in(text)});
        const bool is_named = std::ranges::any_of(submission.notes, [&](const Note& note) {
            return (" " + note.message).find(" " + origin) != std::string::npos;
        });
        if (!is_named && ++count <= most_sources_named) names.push_back(origin);
    }
    if (count > names.size()) names.push_back(fmt::format("{} more", count - names.size()));
    if (count > 0)
        submission.notes.push_back({"unused", fmt::format("{} {} handed in and not used", listed(names),
                                                          count == 1 ? "was" : "were")});
}

}  // namespace grader
