#include "similarity/code/forms.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include "support/text.h"

namespace grader {
namespace {

bool is_same_code(const Syntax& one, const Syntax& other) {
    return one.kind == other.kind && one.label == other.label && one.variable == other.variable &&
           std::ranges::equal(one.parts, other.parts, is_same_code);
}

bool is_comparison(const Syntax& node) {
    return node.kind == Syntax::Kind::operation &&
           contains(std::array<std::string_view, 4>{"<", "<=", "==", "!="}, node.label);
}

/// For a negation or a comparison.
Syntax opposite_of(Syntax test) {
    if (test.label == "!") return std::move(test.parts.front());
    if (test.label.front() == '<') std::swap(test.parts.front(), test.parts.back());
    static const std::map<std::string, std::string> opposites = {
        {"<", "<="}, {"<=", "<"}, {"==", "!="}, {"!=", "=="}};
    test.label = opposites.at(test.label);
    test.style += "!";
    return test;
}

}  // namespace

Syntax node_of(Syntax::Kind kind, std::string label, std::vector<Syntax> parts, Spot spot) {
    Syntax node{.kind = kind, .label = std::move(label), .parts = std::move(parts), .spot = spot};
    for (const Syntax& part : node.parts) node.height = std::max(node.height, part.height + 1);
    return node;
}

Syntax unary_form(std::string_view sign, Syntax operand, Spot spot, bool is_postfix) {
    if (sign == "+") return operand;
    if (sign == "!" && is_comparison(operand)) return opposite_of(std::move(operand));
    if (sign == "-" && operand.kind == Syntax::Kind::literal)
        return node_of(Syntax::Kind::literal, "-" + operand.label, {}, spot);
    if (sign != "++" && sign != "--")
        return node_of(Syntax::Kind::operation, std::string(sign), parts_of(std::move(operand)), spot);
    Syntax step = binary_form(sign == "++" ? "+=" : "-=", std::move(operand),
                              node_of(Syntax::Kind::literal, "1", {}, spot));
    step.style = is_postfix ? "after" : "before";
    return step;
}

Syntax binary_form(std::string_view sign, Syntax left, Syntax right) {
    const Spot spot = left.spot;
    std::string label(sign);
    std::string style;
    if (sign == ">" || sign == ">=") {
        label.front() = '<';
        style = ">";
        std::swap(left, right);
    }
    if (sign == "=" && right.kind == Syntax::Kind::operation && right.parts.size() == 2 &&
        right.label.size() == 1 && contains(std::string_view("+-*/%"), right.label.front()) &&
        is_same_code(left, right.parts.front())) {
        label = right.label + "=";
        style = "in full";
        right = Syntax(std::move(right.parts.back()));
    }
    Syntax node =
        node_of(Syntax::Kind::operation, std::move(label), parts_of(std::move(left), std::move(right)), spot);
    if (node.label.ends_with('=') && !is_comparison(node)) node.kind = Syntax::Kind::assignment;
    node.style = std::move(style);
    return node;
}

Syntax choice_form(Syntax::Kind kind, std::string label, Syntax condition, Syntax yes, Syntax no, Spot spot) {
    const bool has_two_branches = no.kind != Syntax::Kind::block || !no.parts.empty();
    const auto is_negative = [&] {
        return condition.kind == Syntax::Kind::operation &&
               (condition.label == "!" || condition.label == "!=" || condition.label == "<=");
    };
    while (has_two_branches && is_negative()) {
        condition = opposite_of(std::move(condition));
        std::swap(yes, no);
    }
    return node_of(kind, std::move(label), parts_of(std::move(condition), std::move(yes), std::move(no)),
                   spot);
}

}  // namespace grader
