#include "similarity/code/fragments.h"

#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "similarity/code/pruning.h"

namespace grader {
namespace {

std::vector<std::uint64_t> pruned_fragments(const std::string& text) {
    const CodeFiles files = {{"a.h", text}};
    ParsedCode code = parsed_code(files);
    const Fragmenter fragmenter(code);
    prune_statements(code);
    prune_definitions(code, {"main"}, [](const Definition&) { return std::nullopt; });
    std::vector<std::uint64_t> hashes;
    for (const Definition& each : code.definitions) {
        require(each.first_line >= 1 && each.first_line <= each.last_line &&
                    each.last_line <= line_feeds_in(text) + 1,
                "a definition lies within the file", text);
        for (const Fragment& fragment : fragmenter.fragments_of(each.code)) hashes.push_back(fragment.exact);
    }
    return hashes;
}

}  // namespace

void check_fragments(std::string_view input) {
    const std::string text = spelled_out(input, {" int ",       " auto ",
                                                 " x ",         " y ",
                                                 " main ",      " f(",
                                                 "(",           ")",
                                                 "{",           "}",
                                                 "[",           "]",
                                                 ";",           ",",
                                                 " = ",         " < ",
                                                 " > ",         "::",
                                                 " : ",         " ? ",
                                                 "++",          " * ",
                                                 " & ",         "!",
                                                 ".",           " 0 ",
                                                 "\"a\"",       " if ",
                                                 " else ",      " for ",
                                                 " while ",     " do ",
                                                 " return ",    " struct ",
                                                 " enum ",      " typedef ",
                                                 " using ",     " template ",
                                                 " operator ",  " new ",
                                                 " try ",       " catch ",
                                                 " switch ",    " case ",
                                                 "\n#define x", "\n#if 0\n",
                                                 "\n",          "int main() {",
                                                 " namespace ", " static_cast",
                                                 " >> "});
    require(pruned_fragments(text) == pruned_fragments("/* A comment. */\n\n" + text),
            "a comment changes no fragment", text);
}

}  // namespace grader
