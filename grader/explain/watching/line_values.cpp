#include "explain/watching/line_values.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

constexpr std::size_t most_values_told = 5;
constexpr std::size_t longest_value_told = 60;

std::string elements(std::int64_t count) {
    return count == 1 ? "1 element" : fmt::format("{} elements", count == 0 ? "no" : std::to_string(count));
}

std::string of_pointer_to_node(const HeldPart& pointer, const StepSeen& step) {
    const auto node = std::ranges::find(step.variables, pointer.target, &HeldVariable::node);
    if (node == step.variables.end()) return "";
    if (node->value.shape != Held::Shape::sequence) {
        Held contents = node->value;
        for (HeldPart& part : contents.parts) {
            if (part.target != 0) part = {part.name, "a pointer"};
        }
        return "points to " + clipped(text_of(contents), longest_value_told);
    }
    const std::string index = pointer.text.empty() ? "0" : pointer.text.substr(pointer.text.rfind(' ') + 1);
    return fmt::format("points to index {} of {}", index, elements(node->value.count));
}

/// What follows its name. Empty if there is nothing to say.
std::string state_of(const HeldVariable& variable, const StepSeen& step) {
    const Held& value = variable.value;
    if (value.shape == Held::Shape::sequence) return "has " + elements(value.count);
    if (value.parts.empty()) return "";
    const HeldPart& first = value.parts.front();
    if (value.shape == Held::Shape::record) return "is " + clipped(text_of(value), longest_value_told);
    if (first.target != 0) return of_pointer_to_node(first, step);
    if (first.text == unset_text) return "has no value";
    if (first.text == freed_text || first.text == "no valid place") return "points to " + first.text;
    if (first.text == "just past the end") return "points " + first.text;
    if (first.text.starts_with("&" + variable.name + "["))
        return fmt::format("points to a caller's `{}`", first.text.substr(1));
    if (first.text.starts_with('&')) return fmt::format("points to `{}`", first.text.substr(1));
    if (first.text.starts_with("→ ")) return "points to " + first.text.substr(first.text.find(' ') + 1);
    if (first.text == "a pointer" || first.text == "…") return "";
    const std::string room = value.count > 0 ? fmt::format(" in an array of {}", value.count) : "";
    return "is " + clipped(first.text, longest_value_told) + room;
}

}  // namespace

std::vector<const HeldVariable*> variables_mentioned(std::string_view code, const StepSeen& step) {
    std::vector<const HeldVariable*> mentioned;
    const std::vector<CodeToken> tokens = code_tokens(code);
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const bool follows_arrow = at > 2 && tokens[at - 1].text == ">" && tokens[at - 2].text == "-" &&
                                   tokens[at - 3].text != "this";
        if (follows_arrow || (at > 0 && tokens[at - 1].text == ".")) continue;
        const auto is_it = [&](const HeldVariable& each) {
            return each.name == tokens[at].text && each.caller.empty();
        };
        // Of two with one name, nothing says which is meant.
        if (std::ranges::count_if(step.variables, is_it) != 1) continue;
        const HeldVariable* variable = &*std::ranges::find_if(step.variables, is_it);
        if (!contains(mentioned, variable)) mentioned.push_back(variable);
    }
    return mentioned;
}

std::string values_and_origins_in(std::string_view code, int line, const StepSeen& step) {
    std::vector<std::string> clauses;
    for (const HeldVariable* variable : variables_mentioned(code, step)) {
        const std::string state = state_of(*variable, step);
        if (state.empty() || clauses.size() == most_values_told) continue;
        const bool has_origin = line != 0 && variable->set_on_line != 0 && variable->set_on_line != line &&
                                variable->value.shape == Held::Shape::single && variable->value.count == 0;
        clauses.push_back(
            fmt::format("`{}` {}{}", variable->name, state,
                        has_origin ? fmt::format(" (set on line {})", variable->set_on_line) : ""));
    }
    if (clauses.size() > 1) clauses.back().insert(0, "and ");
    return joined(clauses, ", ");
}

std::string values_in(std::string_view code, const StepSeen& step) {
    return values_and_origins_in(code, 0, step);
}

}  // namespace grader
