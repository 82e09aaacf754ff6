#include "authoring/new/scheme_text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// A JSON string is also a TOML one, but a pattern is easier to read between single quotes.
std::string in_toml(const std::string& text) {
    if (contains(text, '\\') && !contains(text, '\'') && text == printable_line(text))
        return "'" + text + "'";
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// Each of these gives nothing for a value that is empty or false.

std::string list_line(const std::string& key, Words items) {
    constexpr std::size_t widest = 100;
    std::ranges::transform(items, items.begin(), in_toml);
    if (items.empty()) return "";
    if (const std::string line = fmt::format("{} = [{}]\n", key, joined(items, ", ")); line.size() <= widest)
        return line;
    return fmt::format("{} = [\n  {},\n]\n", key, joined(items, ",\n  "));
}

std::string text_line(const char* key, const std::string& text) {
    return text.empty() ? "" : fmt::format("{} = {}\n", key, in_toml(text));
}

std::string flag_line(const char* key, bool is_set) { return is_set ? fmt::format("{} = true\n", key) : ""; }

std::string criterion_text(const DraftCriterion& criterion) {
    return fmt::format("\n[[part.question.criterion]]\nid = {}\nmarks = {}\n", in_toml(criterion.id),
                       Marks::nearest(criterion.marks).text()) +
           list_line("tests", criterion.tests) + text_line("by", criterion.tests.empty() ? "leaks" : "") +
           text_line("scoring", criterion.is_proportional ? "proportional" : "") +
           list_line("needs", criterion.needs) + flag_line("only_hidden", criterion.is_only_hidden) +
           flag_line("starter_earns", criterion.is_earned_by_starter);
}

std::string keys_of_program(const DraftQuestion& question) {
    return text_line("kind", "program") + text_line("driver", question.driver) +
           text_line("started_as", question.started_as) + text_line("cases", question.cases) +
           text_line("compare.like", question.like_diff ? question.like_diff->command() : "") +
           text_line("compare.printed", question.ignores_printed ? "ignore" : "") +
           text_line("compare.exit", question.exit == ExitRule::compare
                                         ? ""
                                         : exit_rule_names.at(static_cast<std::size_t>(question.exit))) +
           text_line("compare.errors", question.merges_errors ? "merge" : "") +
           flag_line("any_name", question.takes_any_name) + text_line("checker", question.checker) +
           list_line("checker_arguments", question.checker_arguments) +
           flag_line("checker_gives_marks", question.checker_gives_marks) +
           flag_line("interactive", question.is_interactive);
}

std::string keys_of_suite(const DraftQuestion& question) {
    std::string text =
        "kind = \"suite\"\n" + text_line("framework", name_of(question.framework)) +
        list_line("suites", question.suites) + list_line("helpers", question.helpers) +
        text_line("passed", question.lines.passed) + text_line("failed", question.lines.failed) +
        text_line("scored", question.lines.scored) +
        text_line("expect", question.expect == Expectation::nothing ? "" : name_of(question.expect)) +
        text_line("working_folder", question.working_folder) + flag_line("together", question.runs_together);
    for (const auto& [name, arguments] : question.runs) {
        if (name.empty()) {
            text += list_line("arguments", arguments);
        } else {
            text += arguments.empty() ? fmt::format("runs.{} = []\n", name)
                                      : list_line("runs." + name, arguments);
        }
    }
    for (const auto& [name, sources] : question.programs)
        text += list_line("programs." + in_toml(name), sources);
    return text;
}

std::string question_text(const DraftQuestion& question) {
    std::string text = "\n[[part.question]]\n" + text_line("id", question.id) +
                       list_line("sources", question.sources) + list_line("objects", question.objects) +
                       (question.is_program() ? keys_of_program(question) : keys_of_suite(question)) +
                       flag_line("processes", question.starts_processes) +
                       list_line("unmarked", question.unmarked);
    for (const DraftCriterion& criterion : question.criteria) text += criterion_text(criterion);
    return text;
}

std::string standard_line(const DraftSettings& settings) {
    Words standards = {settings.c_standard, settings.standard};
    std::erase(standards, "");
    return standards.size() == 1 ? text_line("standard", standards.front())
                                 : list_line("standard", standards);
}

std::string in_marks(Marks marks) { return marks.text() + (marks == Marks::whole(1) ? " mark" : " marks"); }

}  // namespace

std::string draft_scheme(const Survey& found, const Limits& limits) {
    constexpr std::array strictness = {"", "fail", "note"};
    const DraftSettings& settings = found.settings;
    std::string text = "schema = 1\n" + standard_line(settings) + flag_line("c_as_cpp", settings.c_as_cpp) +
                       flag_line("common_globals", settings.common_globals) +
                       text_line("confirm_with", settings.compiler.text()) +
                       list_line("defines", settings.defines) + list_line("include", settings.include) +
                       list_line("include_first", settings.include_first) +
                       list_line("libraries", settings.libraries) +
                       text_line("undefined_behaviour",
                                 strictness.at(static_cast<std::size_t>(settings.undefined_behaviour))) +
                       text_line("sanitizers", settings.sanitizes_only_memory ? "memory" : "") +
                       list_line("given", found.given);
    if (!settings.starter_compiles) text += "starter_compiles = false\n";
    text += fmt::format(
        "\n[limits]\ntest_cpu_seconds = {}\nworker_memory_mb = {}\ncompile_cpu_seconds = "
        "{}\ncompile_memory_mb = {}\n\n[[part]]\nid = \"a\"\n",
        limits.test_cpu_seconds, limits.worker_memory_mb, limits.compile_cpu_seconds,
        limits.compile_memory_mb);
    for (const DraftQuestion& question : found.questions) text += question_text(question);
    return text;
}

std::string draft_handout(const Assignment& assignment) {
    std::string text = fmt::format("# {}\n\n## Part a ({})\n", assignment.id, in_marks(assignment.out_of()));
    for (const Question* question : assignment.questions())
        text += fmt::format("\n### `{}` ({})\n\nWrite your answer in {}.\n", question->id,
                            in_marks(question->out_of()), listed(question->files));
    return text;
}

}  // namespace grader
