#include "kinds/calls/signature.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "support/text.h"
#include "support/tokens.h"

namespace grader {

std::vector<std::string> parameter_names(const std::string& signature, const std::string& function) {
    const std::vector<CodeToken> tokens = code_tokens(signature);
    const auto name = std::ranges::adjacent_find(tokens, [&](const CodeToken& one, const CodeToken& next) {
        return one.text == function && next.text == "(";
    });
    if (name == tokens.end() || tokens.front().text == "template")
        throw std::invalid_argument(
            fmt::format("it must declare {} as a plain function, not a template or member", function));

    std::vector<std::string> names;
    int depth = 0;
    auto first = name + 2;
    for (auto token = first; token != tokens.end() && depth >= 0; ++token) {
        if (token->text == "(" || token->text == "<") ++depth;
        if (token->text == ")" || token->text == ">") --depth;
        const bool ends_parameter = depth < 0 || (depth == 0 && token->text == ",");
        if (!ends_parameter || token == first) continue;
        const auto last = token - 1;
        if (last == first || last->kind != RoughToken::Kind::word || (last - 1)->text == "::")
            throw std::invalid_argument(
                fmt::format("its parameter '{}' needs a name",
                            trimmed(signature.substr(first->offset, token->offset - first->offset))));
        names.emplace_back(last->text);
        first = token + 1;
    }
    return names;
}

}  // namespace grader
