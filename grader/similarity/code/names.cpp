// Names and types. A name that the code itself gives to a type is replaced by what it stands for.

#include <ranges>

#include "similarity/code/parser.h"

namespace grader {
namespace {

/// Aliases of aliases could otherwise double in length again and again.
constexpr std::size_t longest_type = 400;

}  // namespace

const CodeParser::Meaning* CodeParser::meaning_of(std::string_view word) const {
    for (const auto& scope : std::views::reverse(scopes_)) {
        if (const auto found = scope.find(word); found != scope.end()) return &found->second;
    }
    return nullptr;
}

/// Outside a function, namespaces and classes are all one scope.
void CodeParser::name_type(std::string_view word, std::string type, bool is_class) {
    type.resize(std::min(type.size(), longest_type));
    (is_in_function_ ? scopes_.back() : scopes_.front())[std::string(word)] = {.type = std::move(type),
                                                                               .is_class = is_class};
}

Syntax CodeParser::new_variable(const Lexeme& name, std::string type, Declared declared) {
    Syntax node{
        .kind = Kind::variable, .spot = name.spot, .variable = static_cast<int>(code_.variables.size())};
    code_.variables.push_back({.type = std::move(type), .is_parameter = declared == Declared::as_parameter});
    scopes_.back()[std::string(name.spelling)] = {.variable = node.variable};
    return node;
}

std::optional<CodeParser::Name> CodeParser::name(Lookup lookup) {
    const bool is_member = lookup == Lookup::member;
    const std::size_t start = at_.position();
    bool is_qualified = at_.accept("::");

    for (Name read;; is_qualified = true) {
        at_.accept("template");
        read = {.qualifier = read.word,
                .spot = at_.peek().spot,
                .is_librarys = read.is_librarys || read.word == "std"};
        if (at_.accept("operator")) {
            read.word = "operator";
            read.label = read.word;
            for (int signs = 0; signs < 3 && (signs == 0 || !at_.at("(")); ++signs)
                read.label += at_.next().spelling;
            return read;
        }
        if ((is_qualified || is_member || !class_.empty()) && at_.at_identifier(1) && at_.at("(", 2))
            at_.accept("~");
        if (!at_.at_identifier() || at_.position() > start + longest_type) {
            at_.go_to(start);
            return std::nullopt;
        }
        read.word = at_.next().spelling;
        read.label = read.word;
        const Meaning* meaning = read.is_librarys || is_member ? nullptr : meaning_of(read.word);
        if (meaning != nullptr && meaning->variable >= 0 && !is_qualified && !at_.at("::")) {
            read.variable = meaning->variable;
            return read;
        }
        if (meaning != nullptr && meaning->variable < 0) read.label = meaning->type;
        const bool is_class = meaning != nullptr && meaning->is_class;
        if (const std::size_t closing = at_.at("<") ? at_.closing_angle() : 0;
            closing > 0 && (!is_member || at_.at_any({"(", "::"}, closing + 1)))
            read.label = read.label.substr(0, read.label.find('<')) + template_arguments();

        if (at_.accept("::")) continue;
        if (is_class) classes_named_.emplace(read.word);
        return read;
    }
}

std::string CodeParser::template_arguments() {
    const Level level(*this, Scope::same);
    const std::size_t end = at_.position() + at_.closing_angle();
    std::string arguments(at_.next().spelling);
    while (at_.position() < end && !level.is_too_deep()) {
        if (const auto argument = type()) {
            arguments += *argument;
        } else if (const Lexeme& other = at_.next(); other.kind != Lexeme::Kind::word) {
            arguments += other.spelling;
        }
    }
    at_.go_to(end + 1);
    return arguments + ">";
}

std::optional<std::string> CodeParser::type() {
    const std::size_t start = at_.position();
    std::string spelled;
    bool is_named = false;
    while (true) {
        const std::string_view word = at_.peek().spelling;
        if (is_specifier(word) || (word == "[" && at_.at("[", 1))) {
            at_.skip();
        } else if (word == "__attribute__") {
            at_.go_to(at_.position() + at_.past(1));
        } else if (is_fundamental_type(word) && !is_named) {
            spelled += at_.next().spelling;
        } else if (!spelled.empty()) {
            return spelled + pointer_signs();
        } else if (at_.accept("decltype")) {
            at_.skip();
            spelled = "auto";
            if (at_.accept("::")) at_.next();
        } else if (const auto named = name(); named && named->variable < 0 && named->word != "operator") {
            spelled = named->label;
            is_named = true;
        } else {
            at_.go_to(start);
            return std::nullopt;
        }
    }
}

std::string CodeParser::pointer_signs() {
    std::string signs;
    while (at_.at_any({"*", "&", "&&", "...", "const"})) {
        if (!at_.accept("const")) signs += at_.next().spelling;
    }
    return signs;
}

/// The caller has opened the scope of the template's parameters.
void CodeParser::template_head() {
    for (int depth = 0; at_.at("<") || depth > 0; at_.skip()) {
        if (at_.is_done() || at_.at_any({";", "{"})) return;
        if (depth == 1 && at_.at_identifier() && at_.at_any({",", ">", "="}, 1) &&
            at_.last().spelling != "=" && at_.last().spelling != "::")
            scopes_.back()[std::string(at_.peek().spelling)] = {.type = "T"};
        depth += (at_.at("<") ? 1 : 0) - (at_.at(">") ? 1 : 0);
    }
}

}  // namespace grader
