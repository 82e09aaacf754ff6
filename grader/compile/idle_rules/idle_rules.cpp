#include "compile/idle_rules/idle_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "compile/idle_rules/name_probe.h"
#include "compile/recipe.h"
#include "support/text.h"

namespace grader {
namespace {

struct RuleInForce {
    const Question* question = nullptr;
    const RuleSetting* setting = nullptr;
};

std::vector<RuleInForce> rules_in_force(const Assignment& assignment) {
    std::vector<RuleInForce> all;
    for (const Question* question : assignment.questions()) {
        for (const RuleSetting& setting : question->rules) {
            if (setting.effect != Effect::off) all.push_back({question, &setting});
        }
    }
    return all;
}

/// Why the setting finds nothing in any code, and what to do. Empty if it can find something.
std::string emptiness_of(const RuleSetting& setting) {
    const auto is_allowed = [&](std::string_view kind) { return contains(setting.allow, kind); };
    const std::string& rule = setting.rule;
    if (rule == "no-loops" && std::ranges::all_of(loop_kinds, is_allowed))
        return "allows every kind of loop; take some out of 'allow'";
    if (rule == "must-use" && setting.functions.empty() && !setting.recursion)
        return "requires nothing; give it 'functions' or 'recursion = true'";
    if (rule == "no-calls" && setting.functions.empty()) return "forbids nothing; list some 'functions'";
    if (rule == "no-types" && setting.types.empty()) return "forbids nothing; list some 'types'";
    if (rule == "no-includes" && setting.headers.empty()) return "forbids nothing; list some 'headers'";
    return {};
}

/// Whether the question asks for one function, beside which others would be helpers.
bool has_one_function(const Question& question, const Assignment& assignment) {
    const Recipe recipe = recipe_for(assignment, Assignment::targets_of({&question}).front(), {});
    return question.is_about_a_function() || start_of(assignment, recipe) == CodeStart::main;
}

/// An assignment may give a rule its effect once, and leave the lists to the questions that need them.
bool is_left_to_other_questions(const RuleSetting& setting, const Assignment& assignment,
                                const std::vector<RuleInForce>& all) {
    const auto shared = std::ranges::find(assignment.rules, setting.rule, &RuleSetting::rule);
    return shared != assignment.rules.end() && shared->effect != Effect::off &&
           !emptiness_of(*shared).empty() && std::ranges::any_of(all, [&](const RuleInForce& other) {
               return other.setting->rule == setting.rule && emptiness_of(*other.setting).empty();
           });
}

std::string unknown_name_fault(const std::string& name, const NameMeaning& meaning, std::string_view wanted) {
    if (name.find('<') != std::string::npos && !mentions(name, "operator"))
        return "which has template arguments; leave them out";
    return fmt::format("which is no {} in the standard library, the given files or the solution{}", wanted,
                       meaning.nearest.empty() ? "" : "; did you mean '" + meaning.nearest + "'?");
}

/// Each of these is empty for a name that the rule can find.
std::string listed_function_fault(const std::string& rule, const std::string& name,
                                  const NameMeaning& meaning, const Assignment& assignment) {
    const bool is_asked_for = std::ranges::count(assignment.questions(), name, &Question::function) > 0;
    if (meaning.is_function || (is_asked_for && !meaning.is_type)) return {};
    if (rule == "must-use" && meaning.is_in_course) return {};
    if (!meaning.is_type) return unknown_name_fault(name, meaning, "function");
    return rule == "no-calls" ? "which is a type; list it under no-types"
                              : "which is a type; list one of its member functions";
}

std::string listed_type_fault(const std::string& name, const NameMeaning& meaning) {
    if (meaning.is_type) return {};
    return meaning.is_function ? "which is a function; list it under no-calls"
                               : unknown_name_fault(name, meaning, "type");
}

std::vector<std::string> faults_in_lists(const RuleSetting& setting, const ProbedNames& probed,
                                         const Assignment& assignment) {
    std::vector<std::string> faults;
    const auto add = [&](const std::string& name, const std::string& fault) {
        if (!fault.empty()) faults.push_back(fmt::format("{} lists '{}', {}", setting.rule, name, fault));
    };
    for (const std::string& name : setting.functions)
        add(name, listed_function_fault(setting.rule, name, probed.meanings.at(name), assignment));
    for (const std::string& name : setting.types)
        add(name, listed_type_fault(name, probed.meanings.at(name)));
    for (const std::string& header : setting.headers) {
        if (!probed.headers.contains(header_name(header)))
            add(header, "which is no header that the compiler can find");
    }
    return faults;
}

ProbedNames probe_lists(const std::vector<RuleInForce>& all, const Assignment& assignment) {
    std::set<std::string> names;
    std::set<std::string> headers;
    for (const auto& [question, setting] : all) {
        names.insert(setting->functions.begin(), setting->functions.end());
        names.insert(setting->types.begin(), setting->types.end());
        for (const std::string& header : setting->headers) headers.insert(header_name(header));
    }
    return probe_names(assignment, names, headers);
}

}  // namespace

bool has_a_rule_on(const Assignment& assignment) { return !rules_in_force(assignment).empty(); }

std::vector<IdleRule> idle_rules(const Assignment& assignment) {
    struct Affected {
        std::vector<std::string> questions;
        bool spoils_marks = false;
    };
    const std::vector<RuleInForce> all = rules_in_force(assignment);
    const ProbedNames probed = probe_lists(all, assignment);
    std::map<std::string, Affected> by_fault;
    for (const auto& [question, setting] : all) {
        std::vector<std::string> faults = faults_in_lists(*setting, probed, assignment);
        const std::string emptiness = emptiness_of(*setting);
        if (!emptiness.empty() && !is_left_to_other_questions(*setting, assignment, all))
            faults.push_back(fmt::format("{} {}, or turn it off", setting->rule, emptiness));
        if (setting->rule == "no-helpers" && !has_one_function(*question, assignment))
            faults.emplace_back(
                "no-helpers needs a question about one function, or a program whose main the student writes; "
                "turn it off here");
        // These two have no list to get wrong: where they are idle, there is nothing for them to forbid.
        const bool is_harmless =
            setting->effect == Effect::note || setting->rule == "no-loops" || setting->rule == "no-helpers";
        for (const std::string& fault : std::set(faults.begin(), faults.end())) {
            by_fault[fault].questions.push_back(question->id);
            if (!is_harmless) by_fault[fault].spoils_marks = true;
        }
    }
    std::vector<IdleRule> idle;
    for (const auto& [fault, affected] : by_fault)
        idle.push_back(
            {fmt::format("for {}: {}", a_few_of(affected.questions, 4), fault), affected.spoils_marks});
    return idle;
}

}  // namespace grader
