#include "authoring/kit/rules_guide.h"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.h"

namespace grader {
namespace {

std::string listed_as_code(std::vector<std::string> names) {
    for (std::string& name : names) name = "`" + name + "`";
    return listed(names);
}

std::string setting_in_words(const RuleSetting& setting) {
    std::string text = "a breach is only pointed out.";
    if (setting.effect == Effect::review) text = "a marker looks at a breach, and may give 0.";
    if (setting.effect == Effect::zero) text = "**a breach scores 0.**";
    if (!setting.allow.empty()) text += fmt::format(" You may use {}.", listed_as_code(setting.allow));
    for (const std::vector<std::string>* names : {&setting.functions, &setting.types, &setting.headers}) {
        if (!names->empty()) text += fmt::format(" The list is {}.", listed_as_code(*names));
    }
    return setting.recursion ? text + " It must use recursion." : text;
}

}  // namespace

Fact::List rules_for_guide(const Assignment& assignment) {
    Fact::List rules;
    for (const std::string_view rule : rule_names) {
        std::vector<std::string> settings;
        std::map<std::string, std::vector<std::string>> questions;  // By setting.
        for (const Question* question : assignment.questions()) {
            const auto setting = std::ranges::find(question->rules, rule, &RuleSetting::rule);
            if (setting == question->rules.end() || setting->effect == Effect::off) continue;
            const std::string words = setting_in_words(*setting);
            if (!contains(settings, words)) settings.push_back(words);
            questions[words].push_back(question->id);
        }
        Fact::List lines;
        for (const std::string& words : settings)
            lines.emplace_back(fmt::format("In {}, {}", listed_as_code(questions.at(words)), words));
        if (!lines.empty())
            rules.emplace_back(
                Fact::Table{{"rule", std::string(rule)}, {rule.data(), true}, {"settings", lines}});
    }
    return rules;
}

}  // namespace grader
