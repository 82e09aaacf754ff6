#include <fmt/format.h>

#include <cstdlib>

#include "similarity/code/parser.h"

namespace grader {
namespace {

constexpr int assignment_strength = 1;

/// How tightly a sign between two operands binds. It is 0 for anything else.
int strength_of(std::string_view sign) {
    static const std::map<std::string_view, int> strengths = {
        {"=", 1},   {"+=", 1},  {"-=", 1},  {"*=", 1}, {"/=", 1}, {"%=", 1}, {"&=", 1}, {"|=", 1},
        {"^=", 1},  {"<<=", 1}, {">>=", 1}, {"?", 1},  {"||", 2}, {"&&", 3}, {"|", 4},  {"^", 5},
        {"&", 6},   {"==", 7},  {"!=", 7},  {"<", 8},  {"<=", 8}, {">", 8},  {">=", 8}, {"<=>", 9},
        {"<<", 10}, {">>", 10}, {"+", 11},  {"-", 11}, {"*", 12}, {"/", 12}, {"%", 12}};
    const auto found = strengths.find(sign);
    return found == strengths.end() ? 0 : found->second;
}

/// 16, 0x10 and 16.0 are one value.
std::string value_of_number(std::string_view spelling) {
    std::string digits(spelling);
    std::erase(digits, '\'');
    return fmt::format("{}", std::strtod(digits.c_str(), nullptr));
}

Syntax cast_form(std::string type, Syntax value, Spot spot) {
    Syntax cast = node_of(Syntax::Kind::cast, "", parts_of(std::move(value)), spot);
    cast.style = std::move(type);
    return cast;
}

}  // namespace

Syntax CodeParser::expression() {
    Syntax first = operand_chain();
    if (!at_.at(",")) return first;
    const Spot spot = first.spot;
    std::vector<Syntax> all = parts_of(std::move(first));
    while (at_.accept(",")) all.push_back(operand_chain());
    return node_of(Kind::operation, ",", std::move(all), spot);
}

Syntax CodeParser::operand_chain(int weakest) {
    const Level level(*this, Scope::same);
    Syntax left = operand();
    while (!level.is_too_deep() && left.height < highest_syntax) {
        const bool is_shift = at_.at(">") && at_.at_any({">", ">="}, 1);
        std::string_view sign = at_.peek().spelling;
        if (is_shift) sign = at_.at(">", 1) ? ">>" : ">>=";
        const int strength = strength_of(sign);
        if (strength < weakest) break;
        at_.go_to(at_.position() + (is_shift ? 2 : 1));
        Syntax right = operand_chain(strength == assignment_strength ? strength : strength + 1);
        if (sign == "?") {
            at_.accept(":");
            const Spot spot = left.spot;
            left =
                choice_form(Kind::operation, "?", std::move(left), std::move(right), operand_chain(), spot);
        } else {
            left = binary_form(sign, std::move(left), std::move(right));
        }
    }
    return left;
}

Syntax CodeParser::operand() {
    const Level level(*this, Scope::same);
    const Spot spot = at_.peek().spot;
    if (level.is_too_deep()) {
        at_.skip();
        return Syntax{.spot = spot};
    }
    if (at_.accept("new")) {
        Syntax made{.kind = Kind::name, .label = type().value_or(""), .spot = spot};
        return unary_form("new", with_suffixes(std::move(made)), spot);
    }
    if (!at_.at_any({"!", "~", "-", "+", "*", "&", "++", "--", "sizeof", "delete", "throw"}))
        return with_suffixes(primary());
    const std::string_view sign = at_.next().spelling;
    if (sign == "delete" && at_.at("[")) at_.skip();
    return unary_form(sign, sign == "throw" ? operand_chain() : operand(), spot);
}

Syntax CodeParser::primary() {
    const Lexeme first = at_.peek();
    Syntax node{.label = std::string(first.spelling), .spot = first.spot};
    if (first.kind == Lexeme::Kind::number) {
        node.label = value_of_number(at_.next().spelling);
        return node;
    }
    if (first.kind == Lexeme::Kind::text) {
        for (at_.next(); at_.peek().kind == Lexeme::Kind::text;)
            node.label.replace(node.label.size() - 1, 1, at_.next().spelling.substr(1));
        return node;
    }
    if (at_.at("(")) return in_brackets();
    if (at_.at("[")) return lambda();
    if (at_.at("{")) return node_of(Kind::operation, "{}", listed_operands(), first.spot);
    if (at_.at("this") && at_.at("->", 1) && at_.at_identifier(2)) {
        at_.go_to(at_.position() + 2);
        return {.kind = Kind::name, .label = std::string(at_.next().spelling), .spot = first.spot};
    }
    if (first.spelling.ends_with("_cast") && at_.at("<", 1)) {
        at_.go_to(at_.position() + 2);
        std::string to = type().value_or("");
        at_.accept(">");
        return cast_form(std::move(to), operand_in_brackets(), first.spot);
    }
    if (const auto named = name()) {
        const bool is_variable = named->variable >= 0;
        return {.kind = is_variable ? Kind::variable : Kind::name,
                .label = is_variable ? "" : named->label,
                .spot = first.spot,
                .variable = named->variable,
                .is_librarys = named->is_librarys};
    }
    if (auto spelled = type()) return {.kind = Kind::name, .label = std::move(*spelled), .spot = first.spot};
    // What ends an expression is left for whoever began it.
    if (at_.at_any({";", ")", "]", "}", ",", ":"})) return {.spot = first.spot};
    at_.next();
    return node;
}

Syntax CodeParser::operand_in_brackets() {
    const std::size_t end = at_.position() + at_.past();
    if (!at_.accept("(")) return {.spot = at_.peek().spot};
    Syntax inner = expression();
    if (at_.position() < end) at_.go_to(end);
    return inner;
}

/// A cast in the manner of C, or an expression.
Syntax CodeParser::in_brackets() {
    const std::size_t start = at_.position();
    const bool is_after_sizeof = at_.last().spelling == "sizeof";
    const Spot spot = at_.next().spot;
    const Meaning* meaning = meaning_of(at_.peek().spelling);
    const bool is_keyword = at_.peek().kind == Lexeme::Kind::word && !at_.at_identifier();
    if (auto to = type(); to && at_.accept(")")) {
        const bool is_surely_type =
            is_keyword || meaning != nullptr || to->ends_with('*') || to->ends_with("_t");
        const bool has_operand = (at_.peek().kind != Lexeme::Kind::sign && !at_.is_done()) ||
                                 (is_surely_type && at_.at_any({"(", "-", "*", "&", "!", "{"}));
        if (has_operand && !is_after_sizeof) return cast_form(std::move(*to), operand(), spot);
    }
    at_.go_to(start);
    return operand_in_brackets();
}

Syntax CodeParser::with_suffixes(Syntax node) {
    while (node.height < highest_syntax) {
        const Spot spot = node.spot;
        if (at_.at("(") || (at_.at("{") && node.kind == Kind::name)) {
            std::vector<Syntax> parts = listed_operands();
            if (node.kind == Kind::name && is_fundamental_type(node.label) && parts.size() == 1) {
                node = cast_form(node.label, std::move(parts.front()), spot);
                continue;
            }
            parts.insert(parts.begin(), std::move(node));
            node = node_of(Kind::call, "", std::move(parts), spot);
        } else if (at_.accept("[")) {
            node = binary_form("[]", std::move(node), expression());
            at_.accept("]");
        } else if (at_.at_any({".", "->"})) {
            const std::string_view sign = at_.next().spelling;
            const Name member = name(Lookup::member).value_or(Name{.spot = spot});
            node = node_of(Kind::member, member.label, parts_of(std::move(node)), member.spot);
            node.style = sign;
        } else if (at_.at_any({"++", "--"})) {
            node = unary_form(at_.next().spelling, std::move(node), spot, /*is_postfix=*/true);
        } else if (!at_.accept("...")) {
            break;
        }
    }
    return node;
}

std::vector<Syntax> CodeParser::listed_operands() {
    const std::string_view closing = at_.next().spelling == "(" ? ")" : "}";
    std::vector<Syntax> operands;
    while (!at_.is_done() && !at_.at_any({")", "}", "]", ";"})) {
        if (!at_.accept(",") && !at_.accept(":")) operands.push_back(operand_chain());
    }
    at_.accept(closing);
    return operands;
}

Syntax CodeParser::lambda() {
    const Level level(*this, Scope::fresh);
    const Spot spot = at_.peek().spot;
    const std::size_t end = at_.position() + at_.past();
    std::string captures = "[=]";
    if (at_.at("]", 1)) captures = "[]";
    if (at_.at("&", 1)) captures = "[&]";
    for (at_.next(); at_.position() < end; at_.skip()) {
        if (at_.at_identifier() && at_.at("=", 1)) new_variable(at_.peek(), "auto", Declared::as_parameter);
    }
    at_.go_to(end);
    template_head();
    Syntax function = function_body(parameters(), spot);
    function.style = captures;
    return function;
}

}  // namespace grader
