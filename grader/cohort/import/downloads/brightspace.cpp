#include <regex>

#include "cohort/import/downloads/platforms.h"
#include "course/moment.h"
#include "support/errors.h"
#include "support/text.h"

// USER-ASSIGNMENT - Full Name - Sep 24, 2024 926 PM/FILE, with a folder for each attempt; or flat, with " - "
// before FILE. A group's has the group's number, and its name before that of the member who handed it in.

namespace grader {

std::optional<Download> as_brightspace(const std::vector<Item>& items) {
    static const std::regex attempt_name(
        R"((\d+)-\d+ - (.+?)(?: - .+?)?? - ((?:(?! - ).)*\d{4}(?:(?! - )\D)+\d\d?)[:_.]?(\d\d(?:(?! - )[^\d(])*)(?: - (.+))?( ?\(\d\))?)");
    constexpr std::size_t longest_name = 500;
    Download download{.platform = "brightspace"};
    std::map<std::string, std::map<std::string, UploadAttempt>> attempts;  // By user, and then by time.
    for (const Item& item : items) {
        std::smatch parts;
        if (item.name().size() > longest_name || !std::regex_match(item.name(), parts, attempt_name) ||
            (!item.is_folder() && (!parts[5].matched || item.file().kind == Entry::Kind::outside))) {
            if (item.name() != "index.html") download.strays.push_back(item.name());
            continue;
        }
        std::string time;
        try {
            time = parse_moment(parts.str(3) + ":" + trimmed(parts.str(4))).text();
        } catch (const InputError&) {
            throw InputError(
                "the time in '{}' cannot be read. In Brightspace, choose a format of dates that has the "
                "month "
                "in words, and download the work again",
                printable_line(item.name()));
        }
        Upload& upload = download.uploads[parts[1]];
        upload.name = parts[2];
        const std::string folder =
            parts[5].matched ? item.name().substr(0, parts.position(4) + parts.length(4)) : item.name();
        upload.feedback_prefix = printable_line(folder) + (parts[5].matched ? " - " : "/");
        // Of two attempts in one minute, the second has a number in brackets.
        UploadAttempt& attempt = attempts[parts[1]][time + parts.str(6)];
        attempt.handed_in = time;
        attempt.pieces.push_back({item, parts[5]});
    }
    if (download.uploads.empty()) return std::nullopt;
    for (auto& [user, by_time] : attempts) {
        for (auto& [time, attempt] : by_time) download.uploads[user].attempts.push_back(std::move(attempt));
    }
    return download;
}

}  // namespace grader
