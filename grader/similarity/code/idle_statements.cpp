#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

#include "similarity/code/effects.h"
#include "similarity/code/pruning.h"

namespace grader {
namespace {

/// Nothing unless the expression is plainly a constant.
std::optional<double> constant_value(const Syntax& node) {
    if (node.kind == Syntax::Kind::literal) {
        if (node.label == "true" || node.label == "false") return node.label == "true" ? 1 : 0;
        char* end = nullptr;
        const double number = std::strtod(node.label.c_str(), &end);
        return *end == 0 && !node.label.empty() ? std::optional(number) : std::nullopt;
    }
    if (node.kind != Syntax::Kind::operation || node.parts.empty() || node.parts.size() > 2)
        return std::nullopt;
    const std::optional<double> left = constant_value(node.parts.front());
    if (node.parts.size() == 1)
        return left && node.label == "!" ? std::optional<double>(*left == 0) : std::nullopt;
    const std::optional<double> right = constant_value(node.parts.back());
    if (node.label == "&&" && (left == 0 || right == 0)) return 0;
    if (!left || !right) return std::nullopt;
    const std::map<std::string_view, double> results = {
        {"<", *left < *right}, {"<=", *left <= *right}, {"==", *left == *right}, {"!=", *left != *right},
        {"+", *left + *right}, {"-", *left - *right},   {"*", *left * *right}};
    return results.contains(node.label) ? std::optional(results.at(node.label)) : std::nullopt;
}

bool is_case(const Syntax& statement) { return statement.is(Syntax::Kind::jump, "case"); }

/// Takes out the branches that are never taken, and what follows a jump.
void drop_unreachable(Syntax& node, std::vector<Syntax>& idle) {
    for (Syntax& part : node.parts) drop_unreachable(part, idle);
    if (node.kind != Syntax::Kind::block) return;
    bool has_jumped = false;
    for (Syntax& statement : std::exchange(node.parts, {})) {
        has_jumped = has_jumped && !is_case(statement);
        const bool is_if = statement.is(Syntax::Kind::control, "if");
        const std::optional<double> test = is_if || statement.is(Syntax::Kind::control, "loop")
                                               ? constant_value(statement.parts.front())
                                               : std::nullopt;
        if (has_jumped) {
            idle.push_back(std::move(statement));
        } else if (test && (is_if || *test == 0)) {
            const bool runs_first = *test != 0 || statement.style.starts_with("do");
            if (runs_first || is_if)
                std::ranges::move(std::exchange(statement.parts.at(runs_first ? 1 : 2).parts, {}),
                                  std::back_inserter(node.parts));
            idle.push_back(std::move(statement));
        } else {
            has_jumped = statement.kind == Syntax::Kind::jump && !is_case(statement);
            node.parts.push_back(std::move(statement));
        }
    }
}

/// A statement is needed if it jumps, has an outward effect, or sets a variable that a needed one reads.
class Liveness {
public:
    explicit Liveness(const ParsedCode& code) : finder_(code) {}

    void settle(const Syntax& code) {
        constexpr int most_rounds = 20;
        for (int round = 0; round < most_rounds; ++round) {
            const std::size_t known = read_.size();
            mark_reads(code);
            if (read_.size() == known) return;
        }
    }

    /// A declaration with no value says nothing that the uses of its variable do not.
    void sweep(Syntax& node, std::vector<Syntax>& idle) const {
        std::vector<bool> is_kept;
        for (Syntax& part : node.parts) {
            is_kept.push_back(node.kind != Syntax::Kind::block || needed_.contains(&part));
            if (is_kept.back()) sweep(part, idle);
        }
        if (node.kind != Syntax::Kind::block) return;
        std::size_t index = 0;
        for (Syntax& statement : std::exchange(node.parts, {})) {
            const bool is_bare = statement.kind == Syntax::Kind::declaration && statement.parts.size() == 1;
            const bool stays = is_kept[index++];
            if (is_bare) continue;
            if (stays) {
                node.parts.push_back(std::move(statement));
            } else {
                idle.push_back(std::move(statement));
            }
        }
    }

private:
    bool matters(const Syntax& node, bool is_statement) const {
        const Changes changes = finder_.changes_by(node, is_statement);
        return changes.is_outward ||
               std::ranges::any_of(changes.variables, [&](int variable) { return read_.contains(variable); });
    }

    /// Returns whether any of its statements is needed. The last come first, as they read what the first set.
    bool mark_block(const Syntax& block) {
        bool is_any_needed = false;
        for (const Syntax& statement : std::views::reverse(block.parts))
            is_any_needed |= mark_statement(statement);
        return is_any_needed;
    }

    bool mark_statement(const Syntax& statement) {
        const bool is_control = statement.kind == Syntax::Kind::control;
        bool is_needed =
            !is_control && (needed_.contains(&statement) || statement.kind == Syntax::Kind::jump ||
                            matters(statement, /*is_statement=*/true));
        for (std::size_t index = 0; is_control && index < statement.parts.size(); ++index) {
            const Syntax& part = statement.parts[index];
            is_needed |=
                part.kind == Syntax::Kind::block ? mark_block(part) : matters(part, /*is_statement=*/false);
        }
        if (!is_needed) return false;
        needed_.insert(&statement);
        for (const Syntax& part : statement.parts) {
            if (part.kind != Syntax::Kind::block) mark_reads(part);
        }
        return true;
    }

    void mark_reads(const Syntax& node) {
        if (node.kind == Syntax::Kind::variable) read_.insert(node.variable);
        if (node.kind == Syntax::Kind::block) {
            mark_block(node);
        } else if (node.kind == Syntax::Kind::function) {
            mark_block(node.parts.back());
        } else {
            for (const Syntax& part : node.parts) mark_reads(part);
        }
    }

    ChangeFinder finder_;
    std::set<int> read_;
    std::set<const Syntax*> needed_;
};

}  // namespace

std::vector<Syntax> prune_statements(ParsedCode& code) {
    std::vector<Syntax> idle;
    for (Definition& each : code.definitions) drop_unreachable(each.code, idle);
    Liveness liveness(code);
    for (const Definition& each : code.definitions) liveness.settle(each.code);
    for (Definition& each : code.definitions) liveness.sweep(each.code, idle);
    return idle;
}

}  // namespace grader
