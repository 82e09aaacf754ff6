// Precompiled for the project's own build, so that the templates which most folders use are instantiated
// once. Nothing calls it.
#pragma once

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

namespace warm_up {

inline void use_json(const std::string& text, const std::vector<std::string>& words) {
    auto json = nlohmann::ordered_json::parse(text);
    json = {{"text", text}, {"words", words}, {"number", 1}, {"flag", true}};
    json.push_back(json["text"].get<std::string>() + json.dump());
    json = json.at("number").get<int>() + json.at(0).get<double>() + (json == text ? 1 : 0);
}

inline void use_patterns(std::string text) {
    const std::regex pattern(text);
    std::smatch found;
    if (std::regex_search(text, found, pattern) || std::regex_match(text, found, std::regex("")))
        text = std::regex_replace(text, pattern, "");
    ++std::sregex_iterator(text.begin(), text.end(), pattern);
}

inline void use_containers(const std::string& text, std::vector<std::string> words) {
    std::map<std::string, std::string> map = {{text, fmt::format("{} {}", text, 1)}};
    map[text] = map.at(text);
    map = decltype(map)(map);
    std::set<std::string> set(words.begin(), words.end());
    set.insert(text);
    words.push_back(text);
    words.insert(words.end(), words.begin(), words.end());
    words = {text};
    std::ranges::sort(words);
}

}  // namespace warm_up
