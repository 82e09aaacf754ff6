#include "authoring/kit/tidy_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "support/text.h"
#include "toolchain/tidy_checks.h"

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

/// What the module calls a question: its function, or else each of its files.
std::vector<std::string> tidy_subjects(const Question& question) {
    if (question.is_about_a_function()) return {question.function};
    return without_folders(question.files);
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
        const std::string place =
            question->is_about_a_function() ? " in " + without_folders({question->file}).front() : "";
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

/// One file serves all the criteria, so where they differ, none may exclude what another asks for.
std::string marked_checks(const Assignment& assignment) {
    std::map<Words, const Criterion*> lists;
    for (const Question* question : assignment.questions()) {
        for (const Criterion& criterion : question->criteria) {
            if (!criterion.checks.empty()) lists.try_emplace(criterion.checks, &criterion);
        }
    }
    if (lists.empty()) return "";
    Cache cache;
    const TidyCatalogue catalogue(cache);
    Words checks;
    Words flags;
    for (const auto& [patterns, criterion] : lists) {
        const TidySelection selection =
            catalogue.select(patterns, criterion->options,
                             fmt::format("{}:{}", assignment.scheme_file().string(), criterion->line));
        const bool excludes =
            std::ranges::any_of(patterns, [](const auto& it) { return it.starts_with('-'); });
        const Words& wanted = excludes && lists.size() > 1 ? selection.checks : patterns;
        // -* would turn off the rules as well.
        for (const std::string& check : wanted) {
            if (check != "-*" && check.find(warning_prefix) == std::string::npos) checks.push_back(check);
        }
        if (selection.has_warnings()) flags = flags + selection.warnings;
    }
    if (lists.size() > 1)
        std::erase_if(flags, [](const std::string& flag) { return flag.starts_with("-Wno-"); });
    std::erase(flags, "-Wno-everything");  // An editor should still show the compiler's usual warnings.
    if (!flags.empty()) checks.push_back(std::string(warning_prefix) + "*");
    std::string text =
        "  # These carry marks, whatever NOLINT or this file says. `./check lint` applies them.\n";
    for (const std::string& check : checks) text += fmt::format("  - '{}'\n", check);
    return text + (flags.empty() ? "" : fmt::format("ExtraArgs: ['{}']\n", joined(flags, "', '")));
}

/// Where two criteria give one option, the first is kept.
std::string marked_options(const Assignment& assignment) {
    TidyOptions options;
    for (const Question* question : assignment.questions()) {
        for (const Criterion& criterion : question->criteria)
            options.insert(criterion.options.begin(), criterion.options.end());
    }
    std::string text;
    for (const auto& [name, value] : options) text += tidy_option(name, {value}, "");
    return text;
}

}  // namespace

TidySettings tidy_settings(const Assignment& assignment) {
    TidySettings settings;
    for (const std::string_view rule : rule_names) add_tidy_rule(settings, assignment, rule);
    std::string options = marked_options(assignment);
    if (!settings.checks.empty()) {
        options += tidy_option("Questions", question_clauses(assignment), "; ") +
                   tidy_option("GivenFiles", given_names(assignment), ", ") + settings.options;
    }
    settings.options = marked_checks(assignment) + (options.empty() ? "" : "CheckOptions:\n" + options);
    return settings;
}

}  // namespace grader
