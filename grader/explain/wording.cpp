// Whether an entry of the catalogue fits some facts, and its words with those facts filled in.

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <regex>

#include "explain/catalogue.h"
#include "explain/library_words.h"
#include "model/owner.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

/// std::regex recurses for each byte.
constexpr std::size_t longest_matched = 400;

/// Each is compiled when it is first needed, since a run needs few of the hundreds that there are.
const std::regex& compiled_expression(const std::string& expression) {
    static std::mutex compiling;
    static std::map<std::string, std::regex> compiled;
    const std::lock_guard lock(compiling);
    return compiled.try_emplace(expression, expression).first->second;
}

/// If the fact is known and fits, each group of the expression becomes a fact too: NAME#1, NAME#2...
bool fact_fits(Facts& facts, const std::string& name, const std::string& expression) {
    const auto known = facts.texts.find(name);
    if (known == facts.texts.end()) return false;
    const std::string text = known->second.substr(0, longest_matched);
    std::smatch groups;
    if (!std::regex_match(text, groups, compiled_expression(expression))) return false;
    for (std::size_t index = 1; index < groups.size(); ++index)
        facts.texts[fmt::format("{}#{}", name, index)] = groups[index];
    return true;
}

/// Braces around anything but a name are C++, and stay. Nothing if a name is of no fact.
std::optional<std::string> filled_in(const std::string& words, const Facts& facts) {
    std::string text;
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::size_t end = words.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.#", at + 1);
        if (words[at] != '{' || end == at + 1 || end == std::string::npos || words[end] != '}') {
            text += words[at];
            continue;
        }
        const auto known = facts.texts.find(words.substr(at + 1, end - at - 1));
        if (known == facts.texts.end()) return std::nullopt;
        text += known->second;
        at = end;
    }
    return text;
}

/// Such words would mislead someone who is writing C.
bool speaks_of_cpp(const std::string& words) {
    return std::regex_search(
        words,
        compiled_expression(
            R"(::|C\+\+|_cast<|<c[a-z]+>|\b(nullptr|delete|class|vector|cout|cin|reference|template|auto|constructor|namespace|lambda)\b)"));
}

}  // namespace

std::optional<Explanation> CatalogueEntry::worded(Facts facts) const {
    const auto fits = [&](const auto& condition) {
        return fact_fits(facts, condition.first, condition.second);
    };
    const auto is_known = [&](const auto& condition) { return facts.texts.contains(condition.first); };
    if (!facts.places.contains(at) || !std::ranges::all_of(when, is_known)) return std::nullopt;
    for (auto& [name, text] : facts.texts) text = in_students_words(text);
    if (!std::ranges::all_of(when, fits) || std::ranges::any_of(unless, fits)) return std::nullopt;
    for (const std::string& name : same) {
        if (!facts.texts.contains(name) || facts.texts[name] != facts.texts[same.front()])
            return std::nullopt;
    }

    const Stretch& shown = facts.places.at(at);
    for (const auto& [name, place] : facts.places) {
        const Location& where = place.where;
        facts.texts[name + ".place"] = where.file == shown.where.file
                                           ? fmt::format("line {}", where.line)
                                           : fmt::format("{}:{}", with_test_paths(where.file), where.line);
    }
    const auto what = filled_in(problem, facts);
    const bool is_c = is_c_file(shown.where.file);
    const std::string& advice = is_c && !remedy_in_c.empty() ? remedy_in_c : remedy;
    if (is_c && speaks_of_cpp(problem + " " + advice)) return std::nullopt;
    const auto instead = filled_in(advice, facts);
    if (!what || !instead) return std::nullopt;
    return Explanation{id, shown.where, shown.length, printable_line(*what), printable_line(*instead)};
}

}  // namespace grader
