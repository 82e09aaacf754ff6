#include "intake/submodules.h"

#include "intake/choice.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t most_submodules = 20;

std::vector<std::string> submodules_listed_in(const std::vector<Entry>& entries) {
    std::vector<std::string> paths;
    for (const Entry& entry : entries) {
        if (entry.name() != ".gitmodules" || entry.place != Entry::Place::work) continue;
        for (const std::string& line : lines_of(reading_of(entry, {}).text)) {
            const std::size_t equals = line.find('=');
            if (equals == std::string::npos || trimmed(line.substr(0, equals)) != "path") continue;
            const std::string path = replaced(trimmed(line.substr(equals + 1)), "\"", "");
            if (paths.size() < most_submodules) paths.push_back(std::string(folder_part(entry.path)) + path);
        }
    }
    return paths;
}

}  // namespace

void note_submodules(std::vector<Entry> entries, Submission& submission) {
    for (const std::string& path : submodules_listed_in(entries)) add_submodule(path, entries);
    std::size_t noted = 0;
    for (const Entry& entry : entries) {
        if (entry.kind != Entry::Kind::submodule || is_third_party(entry.path + "/")) continue;
        if (++noted > most_submodules) break;
        submission.notes.push_back(
            {.kind = "submodule", .message = printable_line(entry.path + " " + entry.obstacle())});
    }
}

}  // namespace grader
