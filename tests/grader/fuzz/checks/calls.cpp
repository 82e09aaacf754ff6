#include "course/calls.h"

#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"

namespace grader {
namespace {

/// Nothing if the calls file is refused.
std::optional<std::vector<Call>> calls_in(const std::string& text) {
    const fs::path file = file_holding("tests/a/f_calls.h", text);
    Assignment assignment{.course = {.root = file.parent_path().parent_path().parent_path()},
                          .id = "a",
                          .parts = {{.questions = {{.id = "q", .files = {"f.h"}}}}}};
    return unless_refused([&] {
        attach_calls(assignment);
        return assignment.question("q")->calls;
    });
}

void require_sound_calls(const std::string& text) {
    int last_line = 0;
    for (const Call& call : calls_in(text).value_or(std::vector<Call>())) {
        require(last_line < call.first_line && call.first_line <= call.last_line &&
                    call.last_line <= 1 + line_feeds_in(text),
                "calls are in order, on lines of their own", text);
        require(lines_of(text).at(call.first_line - 1).find("CALL(") != std::string::npos,
                "a call starts on its first line", text);
        last_line = call.last_line;
    }
}

/// Whatever a literal or a comment holds, it is no part of the calls.
void require_hidden_in_literals(const std::string& text) {
    const std::string escaped = replaced(replaced(replaced(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
    for (const std::string& wrapped :
         {"\"" + escaped + "\"", "R\"end(" + replaced(text, ")end", "") + ")end\"",
          "/*" + replaced(text, "/", "") + "*/", std::string("L')' + 1'0")}) {
        const auto calls =
            calls_in("CALL(q, one, int(), \"\", " + wrapped + ")\nCALL(q, two, int(), \"\", 2)\n");
        require(calls && calls->size() == 2 && calls->back().first_line == 2 + line_feeds_in(wrapped),
                "literals and comments hide what they hold", wrapped);
    }
}

}  // namespace

void check_calls(std::string_view input) {
    const std::string text = spelled_out(input, {"CALL(",
                                                 "CALL(q, a, int(), \"\", 1)\n",
                                                 "CALL(q, b, int(), \"\",\n",
                                                 "q",
                                                 ",",
                                                 "(",
                                                 ")",
                                                 ")\n",
                                                 "\n",
                                                 "\"",
                                                 "'",
                                                 "\\",
                                                 "//",
                                                 "/*",
                                                 "*/",
                                                 "<",
                                                 ">",
                                                 "int x",
                                                 "::",
                                                 " "});
    require_sound_calls(text);
    require_hidden_in_literals(text);
    const auto names =
        unless_refused<std::invalid_argument>([&] { return parameter_names("int f(" + text, "f"); });
    for (const std::string& name : names.value_or(std::vector<std::string>())) {
        require(!name.empty() && text.find(name) != std::string::npos &&
                    name.find_first_of(" ,()<>") == std::string::npos,
                "a parameter's name is a word of the signature", text);
    }
}

}  // namespace grader
