#pragma once

#include <optional>
#include <vector>

#include "cohort/import/downloads/download.h"

// Each reads the items at the top of a download, or gives nothing if they are not named as its platform's
// are.

namespace grader {

std::optional<Download> as_moodle(const std::vector<Item>& items);
std::optional<Download> as_blackboard(const std::vector<Item>& items);
std::optional<Download> as_brightspace(const std::vector<Item>& items);
std::optional<Download> as_gradescope(const std::vector<Item>& items);
std::optional<Download> as_canvas(const std::vector<Item>& items);

/// For a platform that keeps one attempt.
inline void add_piece(Upload& upload, const Item& item, const std::string& name) {
    upload.attempts.resize(1);
    upload.attempts.front().pieces.push_back({item, name});
}

/// Whether a platform's record of its text box may define a function, which takes a brace.
bool may_hold_code(const Item& text_box);

/// Of the bytes of its files, less litter.
std::string digest_of_item(const Item& item);

inline bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace grader
