#include <algorithm>

#include "cohort/import/downloads/platforms.h"
#include "intake/entries/unpacker.h"
#include "support/file_endings.h"
#include "support/text.h"

// name[_LATE]_USER_ATTACHMENT_FILE, where the name is in lower case and may hold underscores;
// or, under anonymous grading, [LATE_]anon_ID_ATTACHMENT_FILE. What was typed, or given as a link, has
// text.html or link.html in the place of ATTACHMENT_FILE.

namespace grader {
namespace {

struct CanvasName {
    std::string name;
    std::string id;
    std::string attachment;
    std::string file;
    bool late = false;
    bool anonymous = false;
};

std::optional<CanvasName> canvas_name(const std::string& text) {
    std::vector<std::string> words = lines_of(replaced(text, "_", "\n"));
    const auto words_between = [&](std::size_t first, std::size_t last) {
        return joined({words.begin() + static_cast<std::ptrdiff_t>(first),
                       words.begin() + static_cast<std::ptrdiff_t>(last)},
                      "_");
    };
    for (std::size_t at = 1; at + 1 < words.size(); ++at) {
        const std::string before = words_between(0, at);
        const bool anonymous = before == "anon" || before == "LATE_anon";
        const bool is_last_pair = at + 2 == words.size();
        const bool is_typed = is_last_pair && (words.back() == "text.html" || words.back() == "link.html");
        const bool is_attached = !is_last_pair && is_digits(words[at + 1]);
        if ((!is_typed && !is_attached) || (!anonymous && !is_digits(words[at]))) continue;
        const bool late = words[at - 1] == "LATE" || before == "LATE_anon";
        const std::size_t name_end = late ? at - 1 : at;
        const std::string name = anonymous ? "" : words_between(0, name_end);
        if (name != lower_case(name)) return std::nullopt;
        return CanvasName{.name = name,
                          .id = words[at],
                          .attachment = is_typed ? "" : words[at + 1],
                          .file = is_typed ? words.back() : words_between(at + 2, words.size()),
                          .late = late,
                          .anonymous = anonymous};
    }
    return std::nullopt;
}

}  // namespace

std::optional<Download> as_canvas(const std::vector<Item>& items) {
    Download download{.platform = "canvas"};
    std::size_t plain_submissions = 0;
    for (const Item& item : items) {
        const bool is_file = !item.is_folder() && item.file().kind != Entry::Kind::outside;
        const std::optional<CanvasName> parsed = is_file ? canvas_name(item.name()) : std::nullopt;
        if (!parsed) {
            plain_submissions +=
                item.is_folder() || without_archive_ending(item.name()) != item.name() ? 1 : 0;
            download.strays.push_back(item.name());
            continue;
        }
        Upload& upload = download.uploads[parsed->id];
        // Two names with one number are something like ann_2031_03_09.zip and bob_2031_03_09.zip.
        if (!upload.attempts.empty() && upload.name != parsed->name) return std::nullopt;
        upload.name = parsed->name;
        upload.flagged_late = upload.flagged_late || parsed->late;
        if (upload.attachment.empty() && !parsed->attachment.empty()) {
            upload.attachment = parsed->attachment;
            upload.feedback_prefix =
                printable_line(item.name().substr(0, item.name().size() - parsed->file.size()));
        }
        download.anonymous = download.anonymous || parsed->anonymous;
        add_piece(upload, item, parsed->file);
        if (parsed->attachment.empty()) upload.attempts.front().typed_work = digest_of_item(item);
    }
    if (download.uploads.empty() || download.uploads.size() < plain_submissions) return std::nullopt;
    return download;
}

}  // namespace grader
