#include "model/names.h"

#include <algorithm>
#include <array>

namespace grader {
namespace {

// Each is in the order of its enumeration.
constexpr std::array<std::string_view, 10> status_names = {
    "passed",    "wrong_answer",  "rule_broken", "compile_error", "crashed",
    "timed_out", "not_attempted", "skipped",     "leaked",        "untidy"};
constexpr std::array<std::string_view, 10> status_phrases = {
    "passed",    "wrong answer",  "rule broken", "does not compile", "crashed",
    "timed out", "not attempted", "skipped",     "leaks memory",     "has warnings"};
constexpr std::array<std::string_view, 4> effect_names = {"off", "note", "review", "zero"};

template <typename Enum, typename Names>
std::optional<Enum> enumerator_named(const Names& names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

}  // namespace

std::string_view name_of(Status status) { return status_names.at(static_cast<std::size_t>(status)); }

std::string_view name_of(Effect effect) { return effect_names.at(static_cast<std::size_t>(effect)); }

std::optional<Status> status_named(std::string_view name) {
    return enumerator_named<Status>(status_names, name);
}

std::optional<Effect> effect_named(std::string_view name) {
    return enumerator_named<Effect>(effect_names, name);
}

std::string_view phrase_for(Status status) { return status_phrases.at(static_cast<std::size_t>(status)); }

}  // namespace grader
