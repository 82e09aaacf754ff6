#pragma once

#include <functional>
#include <string>
#include <vector>

#include "intake/entries/entry.h"

namespace grader {

/// What the caller is looking for.
struct Sought {
    std::vector<std::string> names;
    /// Whether a file that has one of them is empty or the starter's, so that the work may be elsewhere.
    std::function<bool(const Entry&, const std::string& name)> is_stub;
};

/// Everything that a student may have meant to hand in, in order of path, each with its place. Archives are
/// replaced by what they hold. Where work under all the names that are sought lies above an archive, its
/// damage does not matter, and one that is passed over stays shut. Throws Unreadable if there are too many
/// entries.
std::vector<Entry> contents_of(std::vector<Entry> entries, const Sought& sought);

/// The same for a folder, an archive or a single file. Throws Unreadable if it is past a limit.
std::vector<Entry> contents_of(const fs::path& handed_in, const Sought& sought);

/// Whether work may be packed in this file, going by its content.
bool is_archive_of_work(const Entry& entry);

}  // namespace grader
