#include "intake/unused.h"

#include <algorithm>
#include <array>
#include <set>

#include "course/starter.h"
#include "intake/intake.h"
#include "intake/text/repair.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

constexpr std::size_t most_sources_read = 100;
constexpr std::size_t most_sources_named = 20;

bool is_source(const Entry& entry) {
    constexpr std::array<std::string_view, 16> endings = {".h",   ".hpp", ".hh",   ".hxx", ".h++", ".c",
                                                          ".cpp", ".cc",  ".cxx",  ".c++", ".ipp", ".tpp",
                                                          ".inl", ".inc", ".cppm", ".pl"};
    const std::string name = lower_case(entry.name());
    const fs::path bare = name.ends_with(".txt") ? fs::path(name).stem() : fs::path(name);
    return entry.kind == Entry::Kind::file && !entry.starter_copy &&
           contains(endings, bare.extension().string());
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

/// The files that come with the assignment, in the starter and the visible tests, by name.
std::multimap<std::string, fs::path> files_handed_out(const Assignment& assignment) {
    std::multimap<std::string, fs::path> files;
    for (const fs::path& folder : {assignment.starter_folder(), assignment.tests_folder() / "visible"}) {
        for (const fs::path& file : files_below(folder)) files.emplace(file.filename(), file);
    }
    return files;
}

/// Each name that is followed by a pair of brackets, and then by a brace before any semicolon. It may list
/// too many.
std::vector<std::string> functions_defined_in(std::string_view text) {
    std::set<std::string> names;
    std::string_view word;
    std::string_view candidate;
    int brackets = 0;
    for (RoughToken token; !text.empty(); text.remove_prefix(token.size)) {
        token = first_token(text);
        if (token.kind == RoughToken::Kind::word) word = text.substr(0, token.size);
        if (token.kind != RoughToken::Kind::other) continue;
        if (text.front() == '(' && candidate.empty()) candidate = word;
        brackets = std::max(
            0, brackets + static_cast<int>(text.front() == '(') - static_cast<int>(text.front() == ')'));
        if (brackets > 0) continue;
        if (text.front() == '{' && !candidate.empty()) names.emplace(candidate);
        if (contains(std::string_view("{};#"), text.front())) candidate = word = {};
    }
    return {names.begin(), names.end()};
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
    const std::multimap<std::string, fs::path> handed_out = files_handed_out(assignment);
    std::vector<std::string> names;
    std::size_t count = 0;
    for (const Entry& entry : entries) {
        const std::string origin = printable_line(entry.path);
        if (!is_source(entry) || used.contains(origin)) continue;
        const std::string text = submission.unused.size() < most_sources_read ? text_of(entry) : "";
        const auto [namesake, end] = handed_out.equal_range(std::string(entry.name()));
        if (known_texts.contains(text) || std::any_of(namesake, end, [&](const auto& file) {
                return is_untouched(assignment, file.second, text);
            }))
            continue;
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
