#include "intake/text/definitions.h"

#include <algorithm>
#include <set>

#include "analysis/outline/outline.h"
#include "support/text.h"

namespace grader {
namespace {

void add_function_names(const std::vector<Piece>& pieces, std::string_view text,
                        std::set<std::string>& names) {
    for (const Piece& piece : pieces) {
        add_function_names(piece.members, text, names);
        // Unlike a body, these also show in a lambda, and in a function whose braces do not pair up.
        const std::string_view code = text.substr(piece.whole.begin, piece.whole.end - piece.whole.begin);
        const bool has_brace_after_brackets = code.find('{', code.find(')')) != std::string_view::npos;
        if (has_brace_after_brackets && piece.members.empty() && !piece.name.empty())
            names.insert(piece.name);
    }
}

}  // namespace

std::vector<std::string> functions_defined_in(std::string_view text) {
    std::set<std::string> names;
    add_function_names(outline_of_text("", text), text, names);
    return {names.begin(), names.end()};
}

bool share_a_function(const std::vector<std::string>& names, const std::vector<std::string>& others) {
    return std::ranges::any_of(names, [&](const std::string& name) {
        const bool is_in_any_file = name == "main" || mentions(name, "operator");
        return !is_in_any_file && contains(others, name);
    });
}

bool share_a_definition(std::string_view one, std::string_view other) {
    return share_a_function(functions_defined_in(one), functions_defined_in(other));
}

}  // namespace grader
