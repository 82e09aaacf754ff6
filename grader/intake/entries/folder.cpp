#include "intake/entries/folder.h"

#include <sys/stat.h>

#include "intake/intake.h"
#include "support/encoding/encoding.h"
#include "support/interrupt.h"
#include "support/litter.h"

namespace grader {

Entry entry_on_disk(const fs::path& file, std::string_view path) {
    Entry entry{.path = decoded_path(path)};
    struct stat status{};
    if (lstat(file.c_str(), &status) != 0) {
        entry.kind = Entry::Kind::closed;
        entry.trouble = "cannot be read: " + last_error();
    } else if (S_ISREG(status.st_mode)) {
        entry.content = {.file = file.string(), .size = static_cast<std::uint64_t>(status.st_size)};
    } else {
        entry.kind = S_ISLNK(status.st_mode) ? Entry::Kind::link : Entry::Kind::special;
    }
    return entry;
}

std::vector<Entry> list_folder(const fs::path& folder) {
    std::vector<Entry> entries;
    std::vector<std::string> waiting = {""};
    std::size_t seen = 0;
    while (!waiting.empty()) {
        throw_if_interrupted();
        const std::string prefix = std::move(waiting.back());
        waiting.pop_back();
        std::error_code error;
        for (fs::directory_iterator each(folder / prefix, error), end; !error && each != end;
             each.increment(error)) {
            std::error_code left_to_entry;
            const bool is_folder = !each->is_symlink(left_to_entry) && each->is_directory(left_to_entry);
            const std::string name = each->path().filename().string() + (is_folder ? "/" : "");
            const std::string path = decoded_path(prefix + name);
            if (is_folder ? name == ".git/" : holds_no_work(path)) continue;
            if (!is_litter_or_built(path) && ++seen > intake_limit::entries) {
                throw Unreadable("holds more than the limit of {} files and folders", intake_limit::entries);
            }
            if (is_folder) {
                waiting.push_back(prefix + name);
            } else {
                entries.push_back(entry_on_disk(each->path(), prefix + name));
            }
        }
        if (!error) continue;
        if (prefix.empty()) throw Unreadable("cannot be read: {}", error.message());
        entries.push_back({.path = decoded_path(prefix.substr(0, prefix.size() - 1)),
                           .kind = Entry::Kind::closed,
                           .trouble = "cannot be read: " + error.message()});
        if (is_litter_or_built(decoded_path(prefix))) entries.back().place = Entry::Place::passed_over;
    }
    return entries;
}

}  // namespace grader
