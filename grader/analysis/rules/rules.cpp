#include "analysis/rules/rules.h"

#include <map>
#include <variant>

namespace grader {
namespace {

template <typename Rule>
Rule rule_named(std::string_view name) {
#define GRADER_RULE_FUNCTION(rule, function, ...) {rule, function},
    static const std::map<std::string_view, std::variant<CodeRule, NodeRule, InclusionRule, AnswerRule>>
        functions = {GRADER_RULES(GRADER_RULE_FUNCTION)};
    const auto found = functions.find(name);
    const Rule* rule = found == functions.end() ? nullptr : std::get_if<Rule>(&found->second);
    return rule == nullptr ? nullptr : *rule;
}

}  // namespace

RuleSetting as_applied(RuleSetting setting, const std::vector<RuleSetting>& all) {
    if (setting.rule != "disguised-loop") return setting;
    for (const RuleSetting& other : all) {
        const bool allows_for =
            llvm::is_contained(other.allow, "for") || llvm::is_contained(other.allow, "range-for");
        if (other.rule == "no-loops" && allows_for) setting.effect = Effect::off;
        if (other.rule == "no-for-each" && other.effect >= setting.effect)
            setting.allow = {"for_each", "for_each_n"};
    }
    return setting;
}

CodeRule code_rule_named(std::string_view name) { return rule_named<CodeRule>(name); }

NodeRule node_rule_named(std::string_view name) { return rule_named<NodeRule>(name); }

InclusionRule inclusion_rule_named(std::string_view name) { return rule_named<InclusionRule>(name); }

AnswerRule answer_rule_named(std::string_view name) { return rule_named<AnswerRule>(name); }

}  // namespace grader
