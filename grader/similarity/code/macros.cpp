#include "similarity/code/macros.h"

#include <algorithm>

namespace grader {
namespace {

constexpr int deepest_macro = 16;

/// `at` is on the opening bracket, and ends on the closing one.
std::vector<Lexemes> macro_arguments(std::span<const Lexeme> code, std::size_t& at) {
    std::vector<Lexemes> arguments(1);
    for (int depth = 1; ++at < code.size();) {
        const std::string_view spelling = code[at].spelling;
        depth += (spelling == "(" ? 1 : 0) - (spelling == ")" ? 1 : 0);
        if (depth == 0) break;
        if (depth == 1 && spelling == ",") {
            arguments.emplace_back();
        } else {
            arguments.back().push_back(code[at]);
        }
    }
    return arguments;
}

}  // namespace

void Macros::define(std::span<const Lexeme> definition) {
    const Lexeme& name = definition[0];
    Macro macro;
    std::size_t at = 1;
    if (definition.size() > 1 && definition[1].spelling == "(" &&
        definition[1].spot.column == name.spot.column + std::ssize(name.spelling)) {
        macro.parameters.emplace();
        for (const Lexemes& parameter : macro_arguments(definition, at))
            macro.parameters->push_back(parameter.empty() ? "" : parameter.front().spelling);
        ++at;
    }
    const auto body = definition.subspan(std::min(at, definition.size()));
    macro.body.assign(body.begin(), body.end());
    macros_[name.spelling] = std::move(macro);
}

Lexemes Macros::expanded(std::span<const Lexeme> code) {
    Lexemes all;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const Lexeme& use = code[at];
        const auto found = use.kind == Lexeme::Kind::word ? macros_.find(use.spelling) : macros_.end();
        const bool is_called = at + 1 < code.size() && code[at + 1].spelling == "(";
        if (found == macros_.end() || found->second.is_expanding ||
            (found->second.parameters && !is_called) || room_ <= 0 || depth_ == deepest_macro) {
            all.push_back(use);
            continue;
        }
        Macro& macro = found->second;
        ++depth_;
        std::map<std::string_view, Lexemes> values;
        const std::vector<Lexemes> arguments =
            macro.parameters ? macro_arguments(code, ++at) : std::vector<Lexemes>();
        for (std::size_t index = 0; index < arguments.size() && index < macro.parameters->size(); ++index)
            values[(*macro.parameters)[index]] = expanded(arguments[index]);
        Lexemes text;
        for (const Lexeme& each : macro.body) {
            const auto value = values.find(each.spelling);
            if (value == values.end()) {
                text.push_back({each.kind, each.spelling, use.spot});
            } else if (std::ssize(text) < room_) {
                text.insert(text.end(), value->second.begin(), value->second.end());
            }
        }
        room_ -= std::ssize(text) + 1;
        macro.is_expanding = true;
        std::ranges::move(expanded(text), std::back_inserter(all));
        macro.is_expanding = false;
        --depth_;
    }
    return all;
}

}  // namespace grader
