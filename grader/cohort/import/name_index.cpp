#include "cohort/import/name_index.h"

#include <algorithm>

#include "support/encoding/languages.h"

namespace grader {
namespace {

std::vector<std::string> words_of_name(const std::string& name) {
    std::vector<std::string> words = folded_words(name);
    std::ranges::sort(words);
    return words;
}

}  // namespace

void NameIndex::add(const std::string& id, const std::string& name) {
    if (const auto words = words_of_name(name); !words.empty()) ids_[words].push_back(id);
}

std::vector<std::string> NameIndex::find(const std::string& name) const {
    const auto found = ids_.find(words_of_name(name));
    return found == ids_.end() ? std::vector<std::string>() : found->second;
}

}  // namespace grader
