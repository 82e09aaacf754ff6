#pragma once

#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/DenseSet.h>

#include <vector>

#include "analysis/clang_versions.h"

namespace grader {

/// One of the types or templates that a type is made of. `named` or `type` may be null.
struct TypePart {
    const clang::NamedDecl* named = nullptr;  ///< A class, enumeration, alias or template.
    clang::QualType type;
    /// It only came in through a template's parameter, so it is the choice of whoever used the template.
    bool is_passed_in = false;
    bool is_only_a_scope = false;  ///< It stands before a ::, so no object of it need exist.
};

using TypeParts = std::vector<TypePart>;

/// Takes apart the types in one declaration: std::vector<Names>* into std::vector, Names and what that is an
/// alias of. It leaves out what a library chooses for itself, such as default template arguments.
class TypeSplitter {
public:
    explicit TypeSplitter(const clang::Decl& holder);

    /// For what somebody spelled out.
    void add_written(clang::QualType type, TypeParts& parts) const;
    void add_written(Qualifier qualifier, TypeParts& parts) const;
    void add_written(const clang::TemplateArgument& argument, TypeParts& parts) const;

    /// For what the compiler worked out, whose spelling may be anybody's.
    void add_deduced(clang::QualType type, TypeParts& parts) const;

private:
    void add_deduced(const clang::TemplateArgument& argument, TypeParts& parts) const;
    void add_written_instance(const clang::TemplateSpecializationType& instance, TypeParts& parts) const;
    void note_passed_in(const clang::TemplateArgument& argument);

    /// The canonical types and the templates in the arguments of each template that the holder is within.
    llvm::DenseSet<const void*> passed_in_;
};

/// Those of an instance of a function, class or variable template. Otherwise none.
llvm::ArrayRef<clang::TemplateArgument> template_arguments_of(const clang::Decl& decl);

}  // namespace grader
