#include "authoring/survey/new_id.h"

#include <fmt/format.h>

#include "support/text.h"

namespace grader {

std::string new_id(const std::string& name, std::set<std::string>& taken) {
    constexpr std::size_t longest_id = 40;
    std::string stem;
    for (const char letter : name) {
        if (stem.size() < longest_id && (is_name_byte(letter) || (!stem.empty() && !stem.ends_with('_'))))
            stem += is_name_byte(letter) ? letter : '_';
    }
    if (stem.ends_with('_')) stem.pop_back();
    if (stem.empty()) stem = "test";
    std::string id = stem;
    for (int number = 2; !taken.insert(id).second; ++number) id = fmt::format("{}_{}", stem, number);
    return id;
}

}  // namespace grader
