#include "authoring/kit/tidy_settings.h"

#include <fmt/format.h>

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

/// The module knows a file by its name alone.
std::vector<std::string> without_folders(std::vector<std::string> files) {
    for (std::string& file : files) file = std::filesystem::path(file).filename();
    return files;
}

/// What the module calls a question: its function or, if a suite tests it, each of its files.
std::vector<std::string> tidy_subjects(const Question& question) {
    if (question.kind == QuestionKind::function) return {question.function};
    return question.kind == QuestionKind::suite ? without_folders(question.files)
                                                : std::vector<std::string>();
}

void add_once(std::vector<std::string>& items, const std::string& item) {
    if (!contains(items, item)) items.push_back(item);
}

std::vector<std::string> question_clauses(const Assignment& assignment) {
    std::vector<std::string> clauses;
    for (const Question* question : assignment.questions()) {
        std::vector<std::string> earlier;
        for (const std::string& id : question->builds_on)
            earlier.push_back(assignment.question(id)->function);
        const std::string place = question->kind == QuestionKind::function
                                      ? " in " + without_folders({question->file}).front()
                                      : "";
        for (const std::string& subject : tidy_subjects(*question))
            add_once(clauses, tidy_clause(subject + place, earlier));
    }
    return clauses;
}

/// A given file that shares its name with one of the student's is left out, or theirs would not be judged.
std::vector<std::string> given_names(const Assignment& assignment) {
    std::vector<std::string> names;
    for (const std::string& name : without_folders(assignment.given)) {
        if (!contains(without_folders(assignment.files()), name)) add_once(names, name);
    }
    return names;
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
        for (const std::string& subject : tidy_subjects(*question)) {
            // disguised-loop heeds an exemption even where no-loops is off.
            if (!setting->allow.empty()) add_once(allow, tidy_clause(subject, setting->allow));
            if (setting->effect == Effect::off) continue;
            add_once(applies_to, subject);
            if (!setting->functions.empty()) add_once(functions, tidy_clause(subject, setting->functions));
            if (!setting->types.empty()) add_once(types, tidy_clause(subject, setting->types));
            if (!setting->headers.empty()) add_once(headers, tidy_clause(subject, setting->headers));
            if (setting->recursion) add_once(recursion, subject);
        }
    }
    const std::string check = fmt::format("grader-{}", rule);
    if (!applies_to.empty()) settings.checks += fmt::format("  - {}\n", check);
    if (applies_to.size() == question_clauses(assignment).size()) applies_to.clear();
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
        settings.options.insert(0, tidy_option("Questions", question_clauses(assignment), "; ") +
                                       tidy_option("GivenFiles", given_names(assignment), ", "));
    return settings;
}

}  // namespace grader
