#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/answer.h"
#include "analysis/inclusions.h"

// Each rule is one function, in the file of its name. It says what is wrong and where; who pays for it, and
// how much, is decided by analyse().

namespace grader {

/// Everything that is known about one translation unit.
struct Unit {
    const AnalysisRequest& request;
    const Graph& graph;
    const std::vector<Answer>& answers;
    const Inclusions& inclusions;
};

struct Breach {
    clang::SourceLocation where;
    std::string what;
    std::string hint;
    bool dormant = false;  ///< For a NodeRule: reaching the node does not reach this.
};

using Breaches = std::vector<Breach>;

/// Judges one statement or expression. `what` names the thing found: "'for' loop".
using CodeRule = Breaches (*)(const Site&, const RuleSetting&, const Unit&);

/// Judges one node, with its declaration. For a global, `what` names the variable too.
using NodeRule = Breaches (*)(const Node&, const RuleSetting&, const Unit&);

/// Judges one #include. `what` is the whole message.
using InclusionRule = Breaches (*)(const Inclusion&, const RuleSetting&, const Unit&);

/// Judges an answer as a whole. `what` is the whole message.
using AnswerRule = Breaches (*)(const Answer&, const RuleSetting&, const Unit&);

#define GRADER_DECLARE_RULE(name, function, Subject, ...) \
    Breaches function(const Subject&, const RuleSetting&, const Unit&);
GRADER_RULES(GRADER_DECLARE_RULE)

/// What the answer does, in this unit, of that which must-use asks for.
Usage usage_of(const Answer& answer, const Unit& unit);

/// The note that no-helpers gives for a `main`, which it does not count.
std::vector<Finding> leftover_main(const Unit& unit);

/// A setting as it applies beside the others of the same question. disguised-loop is off where `for` is
/// allowed, and its `allow` lists the algorithms that another rule already charges for.
RuleSetting as_applied(RuleSetting setting, const std::vector<RuleSetting>& all);

/// Each is null for a rule of another sort.
CodeRule code_rule_named(std::string_view name);
NodeRule node_rule_named(std::string_view name);
InclusionRule inclusion_rule_named(std::string_view name);
AnswerRule answer_rule_named(std::string_view name);

}  // namespace grader
