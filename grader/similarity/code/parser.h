#pragma once

#include <optional>
#include <utility>

#include "similarity/code/cursor.h"
#include "similarity/code/forms.h"

namespace grader {

/// Reads tokens into Syntax. It never fails: a token that fits nowhere is passed over. Its functions are in
/// names.cpp, expressions.cpp, statements.cpp and declarations.cpp.
class CodeParser {
public:
    /// Forgets the code that it has read, and keeps the types that were declared outside functions.
    ParsedCode take_code() { return std::exchange(code_, {}); }
    void read_file(const Lexemes& lexemes);

private:
    using Kind = Syntax::Kind;
    using Statements = std::vector<Syntax>;

    /// What a name stands for: a local variable, or else a type.
    struct Meaning {
        int variable = -1;
        std::string type;
        bool is_class = false;
    };

    struct Name {
        std::string label;  ///< With its template's arguments, and no qualifier.
        std::string_view word;
        std::string_view qualifier;  ///< The last.
        Spot spot;
        int variable = -1;
        bool is_librarys = false;
    };

    /// Where a declaration stands, which says what it may be.
    enum class Position : std::uint8_t { statement, condition };

    enum class Scope : std::uint8_t { same, fresh };
    enum class Declared : std::uint8_t { as_local, as_parameter };
    /// A member's name is never that of a local variable.
    enum class Lookup : std::uint8_t { anywhere, member };

    /// One level of nesting, for as long as it lives, with a scope for names if it is asked for.
    class Level {
    public:
        Level(CodeParser& parser, Scope scope) : parser_(parser), has_scope_(scope == Scope::fresh) {
            ++parser_.depth_;
            if (has_scope_) parser_.scopes_.emplace_back();
        }
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() {
            --parser_.depth_;
            if (has_scope_) parser_.scopes_.pop_back();
        }
        bool is_too_deep() const { return parser_.depth_ > highest_syntax; }

    private:
        CodeParser& parser_;
        bool has_scope_;
    };

    // Those that return an optional leave the cursor where it was if they find nothing.
    const Meaning* meaning_of(std::string_view word) const;
    void name_type(std::string_view word, std::string type, bool is_class = false);
    Syntax new_variable(const Lexeme& name, std::string type, Declared declared);
    std::optional<Name> name(Lookup lookup = Lookup::anywhere);
    std::string template_arguments();
    std::optional<std::string> type();
    std::string pointer_signs();
    void template_head();

    Syntax expression();
    Syntax operand_chain(int weakest = 1);
    Syntax operand();
    Syntax primary();
    Syntax with_suffixes(Syntax node);
    Syntax in_brackets();
    Syntax operand_in_brackets();
    Syntax lambda();
    std::vector<Syntax> listed_operands();

    void statement(Statements& into);
    void statements_in_braces(Statements& into);
    Syntax body();
    Syntax condition(Statements& into);
    void if_statement(Statements& into);
    void for_statement(Statements& into);
    bool control_statement(Statements& into);
    bool jump_statement(Statements& into);

    bool scope_declaration(Statements& into);
    bool class_declaration();
    void enumerators();
    void alias_declaration();
    bool declaration(Statements& into, Position position);
    void declarators(Statements& into, const std::string& first_type, Position position);
    std::optional<Lexeme> declared_name(std::string& type);
    std::optional<Syntax> initial_value(const std::string& type);
    bool function_declaration(const Name& function, const std::string& result, int first_line);
    Syntax parameters();
    Syntax function_body(Syntax parameters, Spot spot);
    void define(Definition definition);

    Cursor at_;
    ParsedCode code_;
    std::vector<std::map<std::string, Meaning, std::less<>>> scopes_{1};
    std::set<std::string> classes_named_;  ///< Since the last definition.
    std::string_view class_;               ///< The one whose members are being read.
    bool is_in_function_ = false;
    int depth_ = 0;
};

}  // namespace grader
