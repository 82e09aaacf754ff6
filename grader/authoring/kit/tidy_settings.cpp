#include "authoring/kit/tidy_settings.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "support/text.h"

namespace grader {
namespace {

/// "head: a, b"
std::string tidy_clause(const std::string& head, const std::vector<std::string>& items) {
    return items.empty() ? head : head + ": " + joined(items, ", ");
}

/// Nothing if there are no values.
std::string tidy_option(const std::string& key, const std::vector<std::string>& values,
                        std::string_view separator) {
    return values.empty() ? ""
                          : fmt::format("  {}: '{}'\n", key, replaced(joined(values, separator), "'", "''"));
}

std::string questions_option(const Assignment& assignment) {
    std::vector<std::string> clauses;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::function) continue;
        std::vector<std::string> earlier;
        for (const std::string& id : question->builds_on)
            earlier.push_back(assignment.question(id)->function);
        clauses.push_back(tidy_clause(question->function + " in " + question->file, earlier));
    }
    return tidy_option("Questions", clauses, "; ");
}

void add_tidy_rule(TidySettings& settings, const Assignment& assignment, std::string_view rule) {
    std::vector<std::string> applies_to;
    std::vector<std::string> allow;
    std::vector<std::string> functions;
    std::vector<std::string> recursion;
    std::vector<std::string> types;
    std::vector<std::string> headers;
    for (const Question* question : assignment.questions()) {
        const auto setting = std::ranges::find(question->rules, rule, &RuleSetting::rule);
        if (setting == question->rules.end()) continue;
        // disguised-loop heeds an exemption even where no-loops is off.
        if (!setting->allow.empty()) allow.push_back(tidy_clause(question->function, setting->allow));
        if (setting->effect == Effect::off) continue;
        applies_to.push_back(question->function);
        if (!setting->functions.empty())
            functions.push_back(tidy_clause(question->function, setting->functions));
        if (!setting->types.empty()) types.push_back(tidy_clause(question->function, setting->types));
        if (!setting->headers.empty()) headers.push_back(tidy_clause(question->function, setting->headers));
        if (setting->recursion) recursion.push_back(question->function);
    }
    const std::string check = fmt::format("grader-{}", rule);
    if (!applies_to.empty()) settings.checks += fmt::format("  - {}\n", check);
    if (applies_to.size() == assignment.questions().size()) applies_to.clear();
    settings.options +=
        tidy_option(check + ".AppliesTo", applies_to, ", ") + tidy_option(check + ".Allow", allow, "; ") +
        tidy_option(check + ".Functions", functions, "; ") +
        tidy_option(check + ".Recursion", recursion, ", ") + tidy_option(check + ".Types", types, "; ") +
        tidy_option(check + ".Headers", headers, "; ");
}

}  // namespace

TidySettings tidy_settings(const Assignment& assignment) {
    TidySettings settings;
    for (const std::string_view rule : rule_names) add_tidy_rule(settings, assignment, rule);
    if (!settings.checks.empty())
        settings.options.insert(
            0, questions_option(assignment) + tidy_option("GivenFiles", assignment.given, ", "));
    return settings;
}

}  // namespace grader
