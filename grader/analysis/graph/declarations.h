#pragma once

#include <clang/AST/DeclCXX.h>

#include <string>
#include <vector>

#include "analysis/student_code.h"

// Facts about one declaration.

namespace grader {

/// Its definition, or else its first declaration.
const clang::Decl& definition_of(const clang::Decl& decl);

/// False only for a function or variable that the linker would have to find elsewhere.
bool is_defined(const clang::Decl& decl);

/// Whether the student defines it or, if nobody does, was the first to declare it.
bool is_students(const clang::Decl& decl, const StudentCode& student);

/// What was written for it: the same for every redeclaration and every instantiation.
const clang::Decl& origin_of(const clang::Decl& decl);

/// Whether it is a lambda's body, or one of the members that the compiler adds to a lambda.
bool is_part_of_lambda(const clang::Decl& decl);

/// As people write it, without template arguments or inline namespaces: "std::vector::push_back".
std::string plain_name(const clang::Decl& decl);

/// Its plain_name or, for a structured binding, "[a, b]".
std::string variable_name(const clang::VarDecl& variable);

/// What a name such as "std::chrono::seconds" means in a scope, through any using-declarations.
std::vector<const clang::NamedDecl*> look_up(llvm::StringRef name, const clang::DeclContext& scope);

/// Whether `name` is all of `qualified`, or its last components.
bool is_tail_of(llvm::StringRef name, llvm::StringRef qualified);

/// Whether it is a function or variable that the linker knows by name.
bool has_symbol(const clang::Decl& decl);

/// Clang's name for it, which is the same in every unit.
std::string usr_of(const clang::Decl& decl);

/// The linker's name for a declaration that has one.
std::string symbol_of(const clang::Decl& decl);

/// The symbol that a use of it ends at, which differs from its own if it is an alias.
std::string symbol_behind(const clang::Decl& decl);

/// What a call through a pointer of this type has in common with the functions that it may run.
/// Null unless it is a function type, or points or refers to one.
const clang::Type* signature_of(clang::QualType type, const clang::ASTContext& context);

}  // namespace grader
