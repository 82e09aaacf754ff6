#include "similarity/code/effects.h"

#include <algorithm>
#include <span>
#include <unordered_set>

namespace grader {
namespace {

/// The library's functions that are called for an effect, although they have a result that is often kept.
bool is_called_for_effect(const std::string& name) {
    static const std::unordered_set<std::string_view> names = {
        "copy",   "copy_if",  "copy_n",         "exchange",  "fclose", "fgetc",
        "fgets",  "for_each", "fprintf",        "fread",     "fscanf", "fwrite",
        "get",    "getchar",  "getline",        "join",      "printf", "put",
        "read",   "remove",   "remove_copy_if", "remove_if", "scanf",  "sprintf",
        "sscanf", "system",   "transform",      "unique",    "write"};
    return names.contains(name);
}

/// `x.begin(), x.end()`: an algorithm that is given no more than these and constants can change only `x`.
bool is_range(const Syntax& first, const Syntax& last) {
    const auto calls = [](const Syntax& node, const char* member) {
        return node.kind == Syntax::Kind::call && node.parts.front().is(Syntax::Kind::member, member);
    };
    return calls(first, "begin") && calls(last, "end");
}

bool is_literal(const Syntax& node) { return node.kind == Syntax::Kind::literal; }

bool changes_its_object(const std::string& member) {
    return member.starts_with("emplace") || member == "insert" || member == "erase";
}

}  // namespace

ChangeFinder::ChangeFinder(const ParsedCode& code) : code_(code) {
    for (const Definition& each : code.definitions) {
        if (each.is_function()) is_outward_[each.name] = false;
    }
    constexpr int longest_chain_of_calls = 20;
    bool has_learnt = true;
    for (int round = 0; has_learnt && round < longest_chain_of_calls; ++round) {
        has_learnt = false;
        for (const Definition& each : code.definitions) {
            if (each.is_function() && !is_outward_.at(each.name) &&
                changes_by(each.code, /*is_statement=*/false).is_outward)
                has_learnt = is_outward_.at(each.name) = true;
        }
    }
}

Changes ChangeFinder::changes_by(const Syntax& node, bool is_statement) const {
    Changes changes;
    add(node, is_statement, changes);
    return changes;
}

void ChangeFinder::add(const Syntax& node, bool is_statement, Changes& changes) const {
    if (node.kind == Syntax::Kind::declaration) {
        for_each_node(node.parts.front(), [&](const Syntax& declared) {
            if (declared.kind == Syntax::Kind::variable) changes.variables.insert(declared.variable);
            changes.is_outward = changes.is_outward || declared.kind == Syntax::Kind::name;
        });
        // A lambda that is only stored does nothing yet.
        if (node.parts.back().kind == Syntax::Kind::function) return;
    } else if (node.kind == Syntax::Kind::assignment) {
        add_target(node.parts.front(), Extent::whole, changes);
    } else if (node.kind == Syntax::Kind::call) {
        add_call(node, is_statement, changes);
    } else if (node.kind == Syntax::Kind::operation) {
        const bool is_input = node.label == ">>" && node.parts.back().kind != Syntax::Kind::literal;
        const bool is_output = node.label == "<<" && is_statement;
        changes.is_outward =
            changes.is_outward || is_input || is_output || node.label == "throw" || node.label == "delete";
    }
    const bool passes_on =
        node.kind == Syntax::Kind::block ||
        (is_statement && (node.kind == Syntax::Kind::cast || node.is(Syntax::Kind::operation, "?")));
    for (const Syntax& part : node.parts) add(part, passes_on, changes);
}

void ChangeFinder::add_call(const Syntax& call, bool is_statement, Changes& changes) const {
    const Syntax& callee = call.parts.front();
    const auto own = is_outward_.find(callee.label);
    const bool is_own = own != is_outward_.end() && !callee.is_librarys;
    if (is_own ? own->second : is_called_for_effect(callee.label)) {
        changes.is_outward = true;
    } else if (callee.kind == Syntax::Kind::member) {
        if (is_statement || changes_its_object(callee.label)) add_target(callee, Extent::part, changes);
    } else if (is_statement && !is_own) {
        const auto arguments = std::span(call.parts).subspan(1);
        if (arguments.size() < 2 || !is_range(arguments[0], arguments[1]) ||
            !std::ranges::all_of(arguments.subspan(2), is_literal)) {
            changes.is_outward = true;
        } else {
            add_target(arguments[0].parts.front(), Extent::part, changes);
        }
    }
}

void ChangeFinder::add_target(const Syntax& target, Extent extent, Changes& changes) const {
    if ((target.kind == Syntax::Kind::member && target.style == ".") ||
        target.is(Syntax::Kind::operation, "[]")) {
        add_target(target.parts.front(), Extent::part, changes);
    } else if (target.kind == Syntax::Kind::variable) {
        const LocalVariable& variable = code_.variables.at(target.variable);
        const auto has = [&](char sign) { return variable.type.find(sign) != std::string::npos; };
        changes.variables.insert(target.variable);
        changes.is_outward = changes.is_outward || has('&') ||
                             (extent == Extent::part && (has('*') || (has('[') && variable.is_parameter)));
    } else {
        changes.is_outward = true;
    }
}

}  // namespace grader
