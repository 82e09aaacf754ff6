#include "course/signature.h"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "support/text.h"

namespace grader {

std::vector<std::string> parameter_names(const std::string& signature, const std::string& function) {
    const std::size_t open = signature.find(function + "(");
    if (open == std::string::npos || signature.starts_with("template") ||
        function.find("::") != std::string::npos)
        throw std::invalid_argument(
            fmt::format("it must declare {} as a plain function, not a template or member", function));
    std::vector<std::string> parameters(1);
    int depth = 0;
    for (const char letter : signature.substr(open + function.size() + 1)) {
        if (letter == '(' || letter == '<') ++depth;
        if ((letter == ')' || letter == '>') && --depth < 0) break;
        if (letter == ',' && depth == 0) {
            parameters.emplace_back();
        } else {
            parameters.back() += letter;
        }
    }
    std::vector<std::string> names;
    for (std::string& parameter : parameters) {
        if ((parameter = trimmed(parameter)).empty()) continue;
        const auto start = std::find_if_not(parameter.rbegin(), parameter.rend(), is_name_byte).base();
        if (start == parameter.begin() || start == parameter.end() || start[-1] == ':')
            throw std::invalid_argument(fmt::format("its parameter '{}' needs a name", parameter));
        names.emplace_back(start, parameter.end());
    }
    return names;
}

}  // namespace grader
