#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "kinds/calls/signature.h"

namespace grader {

void check_signatures(std::string_view input) {
    const std::string text = spelled_out(input, {"q", ",", "(", ")", "\n", "<", ">", "int x", "::", " "});
    const auto names =
        unless_refused<std::invalid_argument>([&] { return parameter_names("int f(" + text, "f"); });
    for (const std::string& name : names.value_or(std::vector<std::string>())) {
        require(!name.empty() && text.find(name) != std::string::npos &&
                    name.find_first_of(" ,()<>") == std::string::npos,
                "a parameter's name is a word of the signature", text);
    }
}

}  // namespace grader
