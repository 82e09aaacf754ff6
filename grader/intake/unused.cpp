#include "intake/unused.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/starter.h"
#include "intake/handed_out.h"
#include "intake/replacements.h"
#include "intake/text/definitions.h"
#include "support/file_endings.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_sources_read = 100;
constexpr std::size_t most_sources_named = 20;

/// Of the places that are passed over, only a build folder is one in which a student might work.
bool is_students_source(const Entry& entry) {
    if (entry.kind != Entry::Kind::file || !is_named_as_source(entry.name())) return false;
    if (is_litter(entry.path) || is_third_party(entry.path)) return false;
    return entry.place != Entry::Place::passed_over || is_litter_or_built(entry.path);
}

/// The shallowest come first, so that a deep tree of other code cannot crowd an answer out.
std::vector<const Entry*> unmarked_sources(const std::vector<Entry>& entries, const Submission& submission) {
    std::set<std::string> used;
    for (const auto& [key, file] : submission.files) used.insert(file.origin);
    std::vector<const Entry*> sources;
    for (const Entry& entry : entries) {
        if (is_students_source(entry) && !used.contains(printable_line(entry.path)))
            sources.push_back(&entry);
    }
    std::ranges::stable_sort(sources, {}, &Entry::depth);
    return sources;
}

bool is_named_as_given(const Entry& entry, const Assignment& assignment) {
    return entry.place == Entry::Place::work &&
           std::ranges::any_of(assignment.given,
                               [&](const std::string& given) { return last_step(given) == entry.name(); });
}

void name_in_a_note(std::vector<std::string> names, Submission& submission) {
    std::erase_if(names, [&](const std::string& name) {
        return std::ranges::any_of(submission.notes, [&](const Note& note) {
            return (" " + note.message).find(" " + name) != std::string::npos;
        });
    });
    const std::size_t count = names.size();
    if (count == 0) return;
    if (count > most_sources_named) {
        names.resize(most_sources_named);
        names.push_back(fmt::format("{} more", count - most_sources_named));
    }
    submission.notes.push_back(
        {"unused", fmt::format("{} {} handed in and not used", listed(names), count == 1 ? "was" : "were")});
}

}  // namespace

void note_unused_sources(const std::vector<Entry>& entries, const Rivals& rivals,
                         const Assignment& assignment, Submission& submission) {
    const std::vector<const Entry*> sources = unmarked_sources(entries, submission);
    if (sources.empty()) return;
    std::set<std::string> marked_code;
    for (const auto& [key, file] : submission.files) marked_code.insert(bare_code(file.text));
    HandedOut handed_out(assignment);
    const Replacements replacements(assignment, submission);
    std::vector<std::string> names;
    for (const Entry* entry : sources) {
        const std::string origin = printable_line(entry->path);
        if (submission.unused.size() < most_sources_read) {
            const Reading reading = reading_of(*entry, {});
            if (reading.obstacle.empty() &&
                (marked_code.contains(bare_code(reading.text)) || handed_out.holds(reading.text)))
                continue;
            UnusedSource source{
                .origin = origin, .defines = functions_defined_in(reading.text), .digest = entry->digest()};
            source.may_replace = replacements.files_for(entry->name(), reading, source.defines);
            std::erase_if(source.may_replace,
                          [&](const std::string& key) { return rivals.contains({key, entry}); });
            source.is_changed_given = reading.obstacle.empty() && is_named_as_given(*entry, assignment);
            submission.unused.push_back(std::move(source));
        }
        if (entry->place == Entry::Place::work) names.push_back(origin);
    }
    name_in_a_note(std::move(names), submission);
}

}  // namespace grader
