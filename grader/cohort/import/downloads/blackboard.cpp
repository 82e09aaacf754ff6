#include <algorithm>

#include "cohort/import/downloads/platforms.h"
#include "course/moment.h"
#include "intake/intake.h"
#include "support/encoding/encoding.h"
#include "support/hash.h"
#include "support/text.h"
#include "support/tokens.h"

// Assignment_USER_attempt_YYYY-MM-DD-HH-MM-SS_FILE, and a receipt with the same stem and ".txt". What was
// typed into the text box is only in the receipt.

namespace grader {
namespace {

struct BlackboardUser {
    std::map<std::string, UploadAttempt> attempts;  ///< By time.
    std::string name;                               ///< From a receipt, as is the next.
    std::string username;
};

/// Empty unless `text` starts with a stamp.
std::string time_of_stamp(std::string text) {
    text.resize(19);
    if (std::ranges::count(text, '-') != 5) return {};
    text[10] = ' ';
    text[13] = text[16] = ':';
    try {
        return parse_moment(text).text();
    } catch (const InputError&) {
        return {};
    }
}

/// Empty if it cannot be read.
std::string text_of_receipt(const Entry& receipt) {
    try {
        return receipt.obstacle().empty() ? with_line_feeds(decoded(receipt.read()).text) : "";
    } catch (const Unreadable&) {
        return "";
    }
}

/// It leaves out the receipt's heading, whose "Current Grade" changes although the work does not.
std::string digest_of_text_box(const std::string& time, const std::string& receipt) {
    const std::size_t heading = std::min({receipt.find("\n\n"), receipt.find('{'), receipt.size()});
    return Hash().add(time).add(receipt.substr(heading)).hex();
}

/// A receipt starts "Name: Full Name (USER)".
void read_receipt(const std::string& text, const std::string& stem, BlackboardUser& user) {
    const std::string line = trimmed(text.substr(0, text.find('\n')));
    const std::size_t colon = line.find(':');
    const std::size_t bracket = line.rfind('(');
    if (bracket == std::string::npos || colon > bracket || !line.ends_with(')')) return;
    const std::string username = line.substr(bracket + 1, line.size() - bracket - 2);
    if (!stem.ends_with("_" + username)) return;
    user.name = trimmed(line.substr(colon + 1, bracket - colon - 1));
    user.username = username;
}

/// Without a receipt, the assignment's title is what every stem starts with, up to an underscore.
std::size_t title_size(const std::map<std::string, BlackboardUser>& users) {
    for (const auto& [stem, user] : users) {
        if (!user.username.empty()) return stem.size() - user.username.size();
    }
    const std::string& first = users.begin()->first;
    const auto differs = std::ranges::mismatch(first, users.rbegin()->first).in1;
    return std::string(first.begin(), differs).rfind('_') + 1;
}

}  // namespace

std::optional<Download> as_blackboard(const std::vector<Item>& items) {
    constexpr std::string_view sign = "_attempt_";
    Download download{.platform = "blackboard"};
    std::map<std::string, BlackboardUser> users;  // By stem.
    for (const Item& item : items) {
        const std::string& text = item.name();
        std::size_t at = text.find(sign, 1);
        while (at != std::string::npos && time_of_stamp(text.substr(at + sign.size())).empty())
            at = text.find(sign, at + 1);
        if (at == std::string::npos || (!item.is_folder() && item.file().kind == Entry::Kind::outside)) {
            download.strays.push_back(text);
            continue;
        }
        const std::string time = time_of_stamp(text.substr(at + sign.size()));
        const std::string rest = text.substr(std::min(text.size(), at + sign.size() + time.size()));
        BlackboardUser& user = users[text.substr(0, at)];
        UploadAttempt& attempt = user.attempts[time];
        attempt.handed_in = time;
        if (rest == ".txt" && !item.is_folder()) {
            const std::string receipt = text_of_receipt(item.file());
            read_receipt(receipt, text.substr(0, at), user);
            if (may_hold_code(item)) attempt.typed_work = digest_of_text_box(time, receipt);
        } else {
            attempt.pieces.push_back({item, rest.size() > 1 ? rest.substr(1) : "work"});
        }
    }
    if (users.empty()) return std::nullopt;
    const std::size_t title = title_size(users);
    for (auto& [stem, user] : users) {
        std::string id = user.username;
        if (id.empty()) id = title < stem.size() ? stem.substr(title) : stem;
        if (download.uploads.contains(id)) id = stem;
        Upload& upload = download.uploads[id];
        upload.name = user.name;
        for (auto& [time, attempt] : user.attempts) {
            if (attempt.pieces.empty() && attempt.typed_work.empty())
                attempt.typed_work = digest_of_text_box(time, "");
            upload.attempts.push_back(std::move(attempt));
        }
    }
    return download;
}

}  // namespace grader
