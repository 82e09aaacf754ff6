#include "ast/rules/rules.h"

#include <llvm/ADT/StringSwitch.h>

namespace grader {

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
