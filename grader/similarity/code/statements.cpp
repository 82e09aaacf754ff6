#include "similarity/code/parser.h"

namespace grader {
namespace {

/// `a, b` is two statements.
void add_expression(Syntax expression, std::vector<Syntax>& into) {
    if (expression.is(Syntax::Kind::operation, ",")) {
        std::ranges::move(expression.parts, std::back_inserter(into));
    } else if (!expression.is(Syntax::Kind::literal, "")) {
        into.push_back(std::move(expression));
    }
}

Syntax loop_form(Syntax test, Syntax body, const Lexeme& keyword) {
    if (test.is(Syntax::Kind::literal, "") || test.is(Syntax::Kind::literal, "1")) test.label = "true";
    Syntax loop =
        node_of(Syntax::Kind::control, "loop", parts_of(std::move(test), std::move(body)), keyword.spot);
    loop.style = keyword.spelling;
    return loop;
}

}  // namespace

ParsedCode parsed_code(const CodeFiles& files) {
    Lexed tokens = lexed(files);
    CodeParser parser;
    // A type may be named before it is defined, so the types are learnt in a first reading.
    for (const Lexemes& file : tokens.files) parser.read_file(file);
    parser.take_code();
    for (const Lexemes& file : tokens.files) parser.read_file(file);
    ParsedCode code = parser.take_code();
    code.comments = std::move(tokens.comments);
    return code;
}

/// Statements outside any function are a handout's example, or follow a brace too many.
void CodeParser::read_file(const Lexemes& lexemes) {
    at_ = Cursor(lexemes);
    Statements loose;
    while (!at_.is_done()) statement(loose);
    if (loose.empty()) return;
    const Spot spot = loose.front().spot;
    define({.kind = Definition::Kind::loose_code,
            .spot = spot,
            .first_line = spot.line,
            .code = node_of(Kind::block, "", std::move(loose), spot)});
}

/// It takes at least one token.
void CodeParser::statement(Statements& into) {
    const Level level(*this, Scope::same);
    const std::size_t start = at_.position();
    if (level.is_too_deep()) {
        at_.skip();
    } else if (at_.at("{")) {
        const Level scope(*this, Scope::fresh);
        statements_in_braces(into);
    } else if (!control_statement(into) && !jump_statement(into) && !scope_declaration(into) &&
               !declaration(into, Position::statement)) {
        add_expression(expression(), into);
        if (!at_.accept(";") && at_.position() == start) at_.next();
    }
}

void CodeParser::statements_in_braces(Statements& into) {
    at_.accept("{");
    while (!at_.is_done() && !at_.accept("}")) statement(into);
}

Syntax CodeParser::body() {
    const Level scope(*this, Scope::fresh);
    const Spot spot = at_.peek().spot;
    Statements statements;
    if (!at_.at("}")) statement(statements);
    return node_of(Kind::block, "", std::move(statements), spot);
}

/// With its brackets. What it declares goes before the statement.
Syntax CodeParser::condition(Statements& into) {
    at_.accept("(");
    Syntax test;
    do {
        if (!declaration(into, Position::condition)) {
            test = expression();
        } else if (into.empty() || into.back().parts.empty()) {
            test = Syntax();
        } else {
            test = into.back().parts.front();
        }
    } while (at_.accept(";"));
    at_.accept(")");
    return test;
}

void CodeParser::if_statement(Statements& into) {
    const Spot spot = at_.next().spot;
    at_.accept("constexpr");
    Syntax test = condition(into);
    Syntax yes = body();
    Syntax no = at_.accept("else") ? body() : Syntax{.kind = Kind::block, .spot = spot};
    into.push_back(choice_form(Kind::control, "if", std::move(test), std::move(yes), std::move(no), spot));
}

/// It becomes the `while` that it stands for, unless it runs over a range.
void CodeParser::for_statement(Statements& into) {
    const Lexeme keyword = at_.next();
    at_.accept("(");
    Statements opening;
    if (!declaration(opening, Position::condition)) add_expression(expression(), opening);
    if (at_.accept(":")) {
        Syntax range = expression();
        at_.accept(")");
        into.push_back(node_of(Kind::control, "each", parts_of(std::move(range), body()), keyword.spot));
        return;
    }
    std::ranges::move(opening, std::back_inserter(into));
    at_.accept(";");
    Syntax test = expression();
    at_.accept(";");
    Syntax step = expression();
    at_.accept(")");
    Statements repeated = body().parts;
    add_expression(std::move(step), repeated);
    into.push_back(
        loop_form(std::move(test), node_of(Kind::block, "", std::move(repeated), keyword.spot), keyword));
}

bool CodeParser::control_statement(Statements& into) {
    if (!at_.at_any({"if", "for", "while", "do", "switch", "try"})) return false;
    const Level scope(*this, Scope::fresh);
    if (at_.at("if")) {
        if_statement(into);
        return true;
    }
    if (at_.at("for")) {
        for_statement(into);
        return true;
    }
    const Lexeme keyword = at_.next();
    if (keyword.spelling == "do") {
        Syntax repeated = body();
        Syntax test = at_.accept("while") ? condition(into) : Syntax();
        into.push_back(loop_form(std::move(test), std::move(repeated), keyword));
    } else if (keyword.spelling == "try") {
        std::vector<Syntax> blocks = parts_of(body());
        while (at_.accept("catch")) {
            parameters();
            blocks.push_back(body());
        }
        into.push_back(node_of(Kind::control, "try", std::move(blocks), keyword.spot));
    } else if (Syntax test = condition(into); keyword.spelling == "while") {
        into.push_back(loop_form(std::move(test), body(), keyword));
    } else {
        into.push_back(node_of(Kind::control, "switch", parts_of(std::move(test), body()), keyword.spot));
    }
    return true;
}

bool CodeParser::jump_statement(Statements& into) {
    const Spot spot = at_.peek().spot;
    if (at_.at(":", 1) && (at_.at_identifier() || at_.at("default"))) {
        at_.go_to(at_.position() + 2);
        into.push_back(node_of(Kind::jump, "case", {}, spot));
        return true;
    }
    if (!at_.at_any({"return", "break", "continue", "goto", "case"})) return false;
    const std::string keyword(at_.next().spelling);
    if (keyword == "goto") at_.next();
    const bool has_value = (keyword == "return" || keyword == "case") && !at_.at(";");
    into.push_back(node_of(Kind::jump, keyword, has_value ? parts_of(expression()) : Statements(), spot));
    at_.accept(keyword == "case" ? ":" : ";");
    return true;
}

}  // namespace grader
