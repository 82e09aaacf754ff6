#include <algorithm>

#include "cohort/import/downloads/platforms.h"
#include "support/text.h"

// Full Name_ID_assignsubmission_file/FILE, with or without a final underscore; or flat, ..._file_FILE.
// A team's has the group's name and id, and the default group's has no id.

namespace grader {

std::optional<Download> as_moodle(const std::vector<Item>& items) {
    constexpr std::string_view sign = "_assignsubmission_";
    Download download{.platform = "moodle"};
    for (const Item& item : items) {
        const std::string& text = item.name();
        const std::size_t at = text.find(sign);
        const std::string owner = at == std::string::npos ? "" : text.substr(0, at);
        const std::size_t joint = owner.rfind('_');
        const bool has_number = is_digits(owner.substr(joint + 1));
        std::string name;
        if (!has_number) {
            name = owner.substr(0, owner.find_last_not_of('_') + 1);
        } else if (joint != std::string::npos) {
            name = owner.substr(0, joint);
        }
        const std::string id = has_number ? owner.substr(joint + 1) : name;
        if (id.empty() || (!item.is_folder() && item.file().kind == Entry::Kind::outside)) {
            download.strays.push_back(text);
            continue;
        }
        const std::size_t plugin_end = std::min(text.find('_', at + sign.size()), text.size() - 1) + 1;
        const std::string rest = text.substr(plugin_end);
        Upload& upload = download.uploads[id];
        upload.name = name;
        add_piece(upload, item, rest.empty() && !item.is_folder() ? text : rest);
        if (text.substr(at + sign.size()).starts_with("onlinetext") && may_hold_code(item))
            upload.attempts.front().typed_work = digest_of_item(item);
        if (upload.feedback_prefix.empty() || text.substr(at + sign.size()).starts_with("file")) {
            upload.feedback_prefix =
                printable_line(text.substr(0, plugin_end)) + (item.is_folder() && rest.empty() ? "/" : "");
        }
    }
    if (download.uploads.empty()) return std::nullopt;
    return download;
}

}  // namespace grader
