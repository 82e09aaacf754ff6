#pragma once

#include <set>

#include "similarity/code/lexemes.h"

// The shape of some code, without its own names, its layout or the many ways of writing one thing.

namespace grader {

struct Syntax {
    enum class Kind : std::uint8_t {
        literal,
        variable,     ///< A local or a parameter.
        name,         ///< Anything else with a name, which is its label: a global, a function or a type.
        member,       ///< Of its one part. The label is its name, and the style "." or "->".
        call,         ///< Of its first part, with the rest.
        cast,         ///< Of its one part. The style is the type.
        operation,    ///< The label is its sign.
        assignment,   ///< To its first part. `i++` and `i = i + 1` are `i += 1`.
        declaration,  ///< Of its first part, with any initial value.
        function,     ///< Or a lambda: its parameters, and then its body.
        block,        ///< Statements, in no order that counts. No block holds another directly.
        control,      ///< "if", "loop", "each", "switch" or "try": its expressions, and its blocks.
        jump,         ///< `return` and the like, with any value; or a `case`.
    };

    Kind kind = Kind::literal;
    std::string label;
    std::string style;  ///< A choice that changes little or nothing: a type, or `>` for a turned `<`.
    std::vector<Syntax> parts;
    Spot spot;
    int variable = -1;         ///< Its place among the program's variables.
    bool is_librarys = false;  ///< A name after `std::`, which none of the code's own can be.
    int height = 0;            ///< Nothing is built much higher than `highest_syntax`, so a walk may recurse.

    bool is(Kind wanted, std::string_view wanted_label) const {
        return kind == wanted && label == wanted_label;
    }
};

inline constexpr int highest_syntax = 200;

struct LocalVariable {
    std::string type;  ///< With aliases resolved, and without `const` or any namespace.
    bool is_parameter = false;
};

/// A function, or a variable outside any function.
struct Definition {
    enum class Kind : std::uint8_t { function, method, global, field, loose_code };

    Kind kind = Kind::function;
    /// What reaches it. For a constructor, a destructor or a class's operator it is the name of the class.
    std::string name;
    Spot spot;  ///< Of its name.
    int first_line = 0;
    int last_line = 0;
    Syntax code;                    ///< A function, or else a block.
    std::set<std::string> classes;  ///< The program's own that it names.

    bool is_function() const { return kind == Kind::function || kind == Kind::method; }
};

struct ParsedCode {
    std::vector<Definition> definitions;
    std::vector<LocalVariable> variables;
    std::set<std::string> declared;      ///< Functions that have a prototype.
    std::set<std::string> base_classes;  ///< And the classes that aliases name, outside any function.
    std::vector<CommentLine> comments;
};

/// Reads C or C++ with no compiler and no headers, and makes what it can of code that would not compile.
ParsedCode parsed_code(const CodeFiles& files);

/// Calls `visit` with the node and all that is within it.
template <typename Visit>
void for_each_node(const Syntax& node, const Visit& visit) {
    visit(node);
    for (const Syntax& part : node.parts) for_each_node(part, visit);
}

}  // namespace grader
