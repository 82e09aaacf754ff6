#include "authoring/new/seen_tests.h"

#include <algorithm>
#include <regex>

#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using Tokens = std::vector<CodeToken>;

/// From the # that is there to the end of its line.
std::string directive_at(const Tokens& tokens, std::size_t at) {
    std::size_t last = at;
    while (last + 1 < tokens.size() && tokens[last + 1].text != "\n") ++last;
    return {tokens[at].text.data(), tokens[last].text.data() + tokens[last].text.size()};
}

bool is_include_guard(const Tokens& tokens, std::size_t at) {
    return at + 6 < tokens.size() && tokens[at + 1].text == "ifndef" && tokens[at + 5].text == "define" &&
           tokens[at + 6].text == tokens[at + 2].text;
}

/// `at` is the macro's name.
SeenTest test_at(const Tokens& tokens, std::size_t at) {
    SeenTest test{.first_line = tokens[at].line};
    Words words;
    Words texts;
    int depth = 0;
    for (++at; at < tokens.size(); ++at) {
        const CodeToken& token = tokens[at];
        test.last_line = token.line;
        if (token.text == "(") ++depth;
        if (token.text == ")" && --depth == 0) break;
        if (token.kind == RoughToken::Kind::word) words.emplace_back(token.text);
        if (token.text.starts_with('"') && token.text.size() > 1)
            texts.emplace_back(token.text.substr(1, token.text.size() - 2));
    }
    test.name = texts.empty() ? joined(words, ".") : texts.front();
    if (!texts.empty()) test.tags = joined({std::next(texts.begin()), texts.end()}, "");
    return test;
}

void add_tests_in(const std::string& file, const std::string& text, std::vector<SeenTest>& tests) {
    const std::string lines = with_line_feeds(text);
    const Tokens tokens = code_tokens(lines);
    Words conditions;
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const std::string_view next = tokens[at + 1].text;
        if (tokens[at].text == "#" && tokens[at].in_directive) {
            if (next.starts_with("if"))
                conditions.push_back(is_include_guard(tokens, at) ? "" : directive_at(tokens, at));
            if (next == "else" && !conditions.empty()) conditions.back().insert(0, "the #else of ");
            if (next == "elif" && !conditions.empty()) conditions.back() = directive_at(tokens, at);
            if (next == "endif" && !conditions.empty()) conditions.pop_back();
        }
        if (tokens[at].in_directive || next != "(" || !is_test_macro(tokens[at].text) ||
            tokens[at].text.starts_with("INSTANTIATE_") || tokens[at].text.starts_with("TYPED_TEST_CASE") ||
            tokens[at].text.starts_with("REGISTER_"))
            continue;
        SeenTest& test = tests.emplace_back(test_at(tokens, at));
        test.file = file;
        if (!conditions.empty()) test.condition = conditions.back();
    }
}

/// Whether it is a program or a helper of a home-made question, in visible/ or hidden/.
bool is_home_made_file(const std::string& file, const Survey& found) {
    return std::ranges::any_of(found.questions, [&](const DraftQuestion& question) {
        return is_home_made(question.framework) &&
               contains(question.suites + question.helpers, file.substr(file.find('/') + 1));
    });
}

}  // namespace

bool SeenTest::is(const PlannedTest& test, const Assignment& assignment) const {
    return test.file == assignment.tests_folder() / file && first_line <= test.line && test.line <= last_line;
}

std::optional<double> SeenTest::weight() const {
    static const std::regex tag(R"(\[\s*weight\s*=\s*(\d+(\.\d+)?)\s*\])");
    std::smatch found;
    if (!std::regex_search(tags, found, tag)) return std::nullopt;
    return std::stod(found[1]);
}

std::string SeenTest::why_not_run() const {
    if (name.find("DISABLED_") != std::string::npos) return "the name has DISABLED_";
    if (!condition.empty()) return "behind " + condition;
    if (tags.find("[.") != std::string::npos || tags.find("[!hide]") != std::string::npos)
        return "hidden by a tag";
    return is_source_file(file) ? "no suite that is built runs it" : "no suite includes that header";
}

std::vector<SeenTest> tests_seen_in(const Survey& found) {
    std::vector<SeenTest> tests;
    if (std::ranges::all_of(found.questions, is_home_made, &DraftQuestion::framework)) return tests;
    const std::set<fs::path> included = last_names_included_by(found.tests);
    for (const auto& [file, text] : found.tests) {
        // A hidden suite has its own copy of a visible file that it includes.
        const std::string twin = "hidden" + file.substr(file.find('/'));
        if (twin != file && !is_source_file(file) && found.tests.contains(twin) &&
            found.tests.at(twin) == text)
            continue;
        const bool is_code = is_code_file(file) || included.contains(fs::path(file).filename());
        if (is_code && !is_framework_copy(file) && !is_home_made_file(file, found))
            add_tests_in(file, text, tests);
    }
    return tests;
}

std::vector<std::string> switches_left_off(const Survey& found) {
    std::set<std::string> defined;
    for (const std::string& define : found.settings.defines)
        defined.insert(define.substr(0, define.find('=')));
    for (const Survey::Files& files : {found.tests, whole_work(found)}) {
        for (const auto& [file, text] : files) {
            if (!is_code_file(file)) continue;
            for (const MacroDefinition& macro : macros_defined_in(with_line_feeds(text)))
                defined.insert(macro.name);
        }
    }
    Words switches;
    for (const auto& [file, text] : found.tests) {
        if (!is_home_made_file(file, found)) continue;
        const Tokens tokens = code_tokens(text);
        for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
            const bool is_condition =
                tokens[at - 1].text == "#" && (tokens[at].text == "ifdef" || tokens[at].text == "if");
            const bool asks = tokens[at].in_directive && (is_condition || tokens[at].text == "defined");
            const CodeToken& asked =
                tokens[tokens[at + 1].text == "(" && at + 2 < tokens.size() ? at + 2 : at + 1];
            const std::string name(asked.text);
            const bool is_switch = asked.kind == RoughToken::Kind::word && name != "defined" &&
                                   name.front() > '9' && !name.starts_with('_');
            if (asks && is_switch && defined.insert(name).second) switches.push_back(name);
        }
    }
    return switches;
}

}  // namespace grader
