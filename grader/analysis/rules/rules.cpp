#include "analysis/rules/rules.h"

#include <llvm/ADT/StringSwitch.h>

namespace grader {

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

CodeRule code_rule_named(std::string_view name) {
    return llvm::StringSwitch<CodeRule>(name)
        .Case("no-loops", no_loops)
        .Case("no-for-each", no_for_each)
        .Case("no-jumps", no_jumps)
        .Case("disguised-loop", disguised_loop)
        .Case("no-mutable-capture", no_mutable_capture)
        .Case("no-calls", no_calls)
        .Default(nullptr);
}

AnswerRule answer_rule_named(std::string_view name) {
    return llvm::StringSwitch<AnswerRule>(name)
        .Case("no-helpers", no_helpers)
        .Case("must-use", must_use)
        .Default(nullptr);
}

}  // namespace grader
