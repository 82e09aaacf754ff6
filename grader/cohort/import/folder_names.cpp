#include "cohort/import/folder_names.h"

#include <algorithm>

#include "cohort/import/repositories/classroom50.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

FolderPrefix prefix_of_folders(const Download& download, const std::string& assignment,
                               const std::function<bool(const std::string&)>& is_known) {
    if (download.platform != "folders") return {};
    std::map<std::string, std::size_t> folders;   // By prefix, those that have it.
    std::map<std::string, std::size_t> students;  // By prefix, those in which a known id follows it.
    std::size_t plain_ids = 0;
    for (const auto& [name, upload] : download.uploads) {
        if (is_known(name)) ++plain_ids;
        for (std::size_t dash = name.find('-'); dash != std::string::npos; dash = name.find('-', dash + 1)) {
            const std::string prefix = lower_case(name.substr(0, dash + 1));
            ++folders[prefix];
            // One word before a dash, as in mary-ann, is more likely part of a plain folder's id.
            const bool may_be_platforms = upload.is_checkout || dash != name.find('-');
            if (may_be_platforms && is_known(name.substr(dash + 1))) ++students[prefix];
        }
    }
    if (folders.empty() || 2 * plain_ids > download.uploads.size()) return {};
    if (std::string stated = classroom50_prefix(download); !stated.empty()) return {stated};

    std::vector<std::string> best;
    std::size_t most = plain_ids + 1;
    for (const auto& [prefix, count] : students) {
        if (count < most || 2 * folders.at(prefix) <= download.uploads.size()) continue;
        if (count > most) best.clear();
        most = count;
        best.push_back(prefix);
    }
    if (best.size() > 1)
        throw InputError(
            "the students' ids may start after '{}' in the folders' names; rename each folder to its id",
            joined(best, "' or '"));
    if (best.empty()) return {};
    const bool ends_with_assignment = best.front().ends_with(lower_case(assignment) + "-");
    return {.text = best.front(), .is_in_doubt = most == 1 && !ends_with_assignment};
}

}  // namespace grader
