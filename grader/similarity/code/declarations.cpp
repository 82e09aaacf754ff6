#include <utility>

#include "similarity/code/parser.h"

namespace grader {
namespace {

/// What every class and enumeration of the code's own is called.
constexpr const char* own_type = "S";

/// How far ahead a function's body begins, from the bracket before its parameters. It is 0 if it has none.
std::size_t body_ahead(const Cursor& at) {
    constexpr int most_tokens_between = 60;
    std::size_t ahead = at.past();
    if (!at.at_any(
            {"{", ":", "->", "const", "noexcept", "override", "final", "requires", "throw", "try", "&"},
            ahead))
        return 0;
    for (int tokens = 0; tokens < most_tokens_between && !at.at_any({";", "=", "}", ")"}, ahead); ++tokens) {
        if (at.at("{", ahead)) return ahead;
        ahead = at.past(ahead);
    }
    return 0;
}

}  // namespace

void CodeParser::define(Definition definition) {
    definition.last_line = std::max(at_.last().spot.line, definition.first_line);
    definition.classes = is_in_function_ ? classes_named_ : std::exchange(classes_named_, {});
    code_.definitions.push_back(std::move(definition));
}

/// Whatever declares no function or variable by itself.
bool CodeParser::scope_declaration(Statements& into) {
    if (at_.at_any({"using", "typedef"})) {
        alias_declaration();
        return true;
    }
    if (at_.accept("template")) {
        const Level scope(*this, Scope::fresh);
        template_head();
        if (at_.accept("requires")) operand_chain();
        statement(into);
        return true;
    }
    if (at_.at_any({"public", "private", "protected"})) {
        at_.next();
        at_.accept(":");
        return true;
    }
    if (at_.at_any({"static_assert", "concept"})) {
        at_.skip_to({";"});
        return true;
    }
    if (at_.at("namespace") || at_.at("namespace", 1) || (at_.at("extern") && at_.at("{", 2))) {
        at_.next();
        at_.skip_to({"{", ";"});
        if (at_.at("{")) statements_in_braces(into);
        return true;
    }
    if (!class_declaration()) return false;
    declarators(into, own_type + pointer_signs(), Position::statement);
    return true;
}

/// A class or an enumeration, up to its closing brace, or a declaration of its name alone.
bool CodeParser::class_declaration() {
    if (!at_.at_any({"struct", "class", "union", "enum"})) return false;
    const bool is_enumeration = at_.at("enum");
    const std::size_t name_ahead = is_enumeration && at_.at_any({"class", "struct"}, 1) ? 2 : 1;
    const bool is_named = at_.at_identifier(name_ahead);
    if (!at_.at_any({"{", ":", ";", "final", "<"}, name_ahead + (is_named ? 1 : 0))) return false;
    at_.go_to(at_.position() + name_ahead);
    const std::string_view word = is_named ? at_.next().spelling : "class";
    if (is_named) name_type(word, own_type, /*is_class=*/true);
    for (; !at_.is_done() && !at_.at_any({"{", ";"}); at_.skip())
        code_.base_classes.emplace(at_.peek().spelling);
    if (!at_.at("{")) return true;
    if (is_enumeration) {
        enumerators();
        return true;
    }

    const std::string_view outer = std::exchange(class_, word);
    const bool was_in_function = std::exchange(is_in_function_, false);
    const std::set<std::string> named_before = classes_named_;
    Statements strays;
    statements_in_braces(strays);
    class_ = outer;
    is_in_function_ = was_in_function;
    classes_named_ = named_before;
    return true;
}

void CodeParser::enumerators() {
    for (at_.next(); at_.at_identifier(); at_.accept(",")) {
        const Lexeme word = at_.next();
        define({Definition::Kind::global,
                std::string(word.spelling),
                word.spot,
                word.spot.line,
                0,
                {.kind = Kind::block}});
        at_.skip_to({","});
    }
    at_.accept("}");
}

void CodeParser::alias_declaration() {
    if (at_.next().spelling == "typedef") {
        const std::string base = class_declaration() ? own_type : type().value_or("");
        do {
            std::string whole = base + pointer_signs();
            // The name may already stand for a type, as in `typedef struct node node`.
            const auto word = declared_name(whole);
            const Meaning* known = word ? meaning_of(word->spelling) : nullptr;
            if (word && (known == nullptr || !known->is_class)) name_type(word->spelling, whole);
        } while (at_.accept(","));
    } else if (at_.at_identifier() && at_.at("=", 1)) {
        const std::string_view word = at_.next().spelling;
        at_.next();
        name_type(word, type().value_or("auto"));
    }
    at_.skip_to({";"});
    if (!is_in_function_) code_.base_classes.merge(std::exchange(classes_named_, {}));
}

bool CodeParser::declaration(Statements& into, Position position) {
    const std::size_t start = at_.position();
    const int first_line = at_.peek().spot.line;
    const auto is_function_here = [&](const std::string& result) {
        const std::size_t before = at_.position();
        const auto function = name(Lookup::member);
        if (function && at_.at("(") && function_declaration(*function, result, first_line)) return true;
        at_.go_to(before);
        return false;
    };
    const std::optional<std::string> base = type();
    if (position == Position::statement && base && is_function_here(*base)) return true;

    const bool is_binding = base && base->starts_with("auto") && at_.at("[");
    const bool is_function_pointer = at_.at("(") && at_.at("*", 1) && at_.at(")", 3) && at_.at("(", 4);
    // `a * b` and `a && b` are no declarations in a condition.
    const bool is_named =
        at_.at_identifier() && (position != Position::condition || at_.at_any({"=", "{", ":"}, 1) ||
                                (base && !base->ends_with('*') && !base->ends_with('&')));
    if (base && (is_binding || is_function_pointer || is_named)) {
        declarators(into, *base, position);
        return true;
    }

    // A constructor has no type, nor has a macro that stands for a function's head.
    at_.go_to(start);
    while (is_specifier(at_.peek().spelling)) at_.next();
    return position == Position::statement && !is_in_function_ && is_function_here("");
}

/// `first_type` has the pointer's signs of the first name, which the later ones do not share.
void CodeParser::declarators(Statements& into, const std::string& first_type, Position position) {
    const std::string base = first_type.substr(0, first_type.find_last_not_of("*&") + 1);
    for (std::string type = first_type;; type = base + pointer_signs()) {
        const Spot spot = at_.peek().spot;
        std::vector<Lexeme> names;
        if (at_.accept("[")) {
            for (; at_.at_identifier(); at_.accept(",")) names.push_back(at_.next());
            at_.accept("]");
        } else if (const auto word = declared_name(type)) {
            names.push_back(*word);
        }
        if (names.empty()) break;
        const bool is_local = is_in_function_ || position != Position::statement;
        std::vector<Syntax> parts;
        for (const Lexeme& word : names)
            parts.push_back(is_local ? new_variable(word, type, Declared::as_local)
                                     : node_of(Kind::name, std::string(word.spelling), {}, spot));
        if (parts.size() > 1) parts = parts_of(node_of(Kind::operation, "{}", std::move(parts), spot));
        if (auto value = initial_value(type)) parts.push_back(std::move(*value));
        Syntax declared = node_of(Kind::declaration, "=", std::move(parts), spot);
        if (is_local) {
            into.push_back(std::move(declared));
        } else {
            define({class_.empty() ? Definition::Kind::global : Definition::Kind::field,
                    std::string(names.front().spelling), spot, spot.line, 0,
                    node_of(Kind::block, "", parts_of(std::move(declared)), spot)});
        }
        if (!at_.accept(",")) break;
    }
    if (position == Position::statement) at_.accept(";");
}

/// Adds to the type what follows the name: an array's bounds, or a function pointer's parameters.
std::optional<Lexeme> CodeParser::declared_name(std::string& type) {
    const bool is_pointer = at_.at("(") && at_.at_any({"*", "&"}, 1) && at_.at(")", 3);
    if (is_pointer) at_.go_to(at_.position() + 2);
    while (at_.at_identifier() && at_.at("::", 1)) at_.go_to(at_.position() + 2);
    const std::optional<Lexeme> word = at_.at_identifier() ? std::optional(at_.next()) : std::nullopt;
    if (is_pointer) {
        at_.accept(")");
        at_.skip();
        type += "(*)";
    }
    for (; at_.at("["); at_.skip())
        type += "[" + std::string(at_.peek(1).kind == Lexeme::Kind::number ? at_.peek(1).spelling : "") + "]";
    return word;
}

/// `T x(a)`, `T x{a}`, `T x = {a}` and `T x = T(a)` are all one.
std::optional<Syntax> CodeParser::initial_value(const std::string& type) {
    const Spot spot = at_.peek().spot;
    if (at_.accept("=") && !at_.at("{")) return operand_chain();
    if (!at_.at_any({"(", "{"})) return std::nullopt;
    std::vector<Syntax> parts = listed_operands();
    if (parts.size() == 1 && is_fundamental_type(type)) return std::move(parts.front());
    parts.insert(parts.begin(), node_of(Kind::name, type, {}, spot));
    return node_of(Kind::call, "", std::move(parts), spot);
}

/// From the bracket after the name. A definition may stand within a function, where a brace is missing.
bool CodeParser::function_declaration(const Name& function, const std::string& result, int first_line) {
    if (body_ahead(at_) == 0) {
        const Meaning* meaning = meaning_of(at_.peek(1).spelling);
        const bool takes_a_value =
            at_.peek(1).kind == Lexeme::Kind::number || at_.peek(1).kind == Lexeme::Kind::text ||
            at_.at("{", 1) ||
            (is_in_function_ && !at_.at(")", 1) && !is_fundamental_type(at_.peek(1).spelling)) ||
            (meaning != nullptr && meaning->variable >= 0);
        if (takes_a_value || (is_in_function_ && at_.at("(", 2)) || (result.empty() && class_.empty()))
            return false;
        code_.declared.emplace(function.label);
        at_.skip_to({";"});
        if (!is_in_function_) classes_named_.clear();
        return true;
    }
    const Meaning* qualifier = meaning_of(function.qualifier);
    const std::string_view owner = qualifier != nullptr && qualifier->is_class ? function.qualifier : class_;
    const bool is_special = !owner.empty() && (function.word == owner || function.word == "operator");
    const Level scope(*this, Scope::fresh);
    Syntax code = function_body(parameters(), function.spot);
    code.style = result;
    define({owner.empty() ? Definition::Kind::function : Definition::Kind::method,
            is_special ? std::string(owner) : function.label, function.spot, first_line, 0, std::move(code)});
    return true;
}

/// With their brackets, if there are any.
Syntax CodeParser::parameters() {
    const Spot spot = at_.peek().spot;
    const std::size_t end = at_.position() + (at_.at("(") ? at_.past() : 0);
    std::vector<Syntax> all;
    for (bool is_more = at_.accept("("); is_more; is_more = at_.accept(",")) {
        if (std::optional<std::string> whole = type(); whole && *whole != "void") {
            const Lexeme word = declared_name(*whole).value_or(Lexeme{.spot = spot});
            all.push_back(new_variable(word, *whole, Declared::as_parameter));
        }
        at_.skip_to({",", "{", ";"});
    }
    if (at_.position() < end) at_.go_to(end);
    return node_of(Kind::operation, "()", std::move(all), spot);
}

/// From just after the parameters. A constructor's initialisers are its first statements.
Syntax CodeParser::function_body(Syntax parameters, Spot spot) {
    const bool was_in_function = std::exchange(is_in_function_, true);
    const std::string_view owner = std::exchange(class_, "");
    Statements statements;
    at_.skip_to({"{", ":", ";"});
    while (!was_in_function && (at_.accept(":") || at_.accept(","))) {
        const Name member = name(Lookup::member).value_or(Name());
        if (auto value = initial_value("auto"))
            statements.push_back(
                binary_form("=", node_of(Kind::name, member.label, {}, member.spot), std::move(*value)));
    }

    if (at_.at("{")) statements_in_braces(statements);
    is_in_function_ = was_in_function;
    class_ = owner;
    return node_of(Kind::function, "",
                   parts_of(std::move(parameters), node_of(Kind::block, "", std::move(statements), spot)),
                   spot);
}

}  // namespace grader
