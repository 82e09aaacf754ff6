#pragma once

#include <clang/AST/ASTContext.h>

#include <string>
#include <vector>

namespace grader {

/// What a name in a scheme's `types` means in one translation unit.
class ListedType {
public:
    ListedType(std::string listed, const clang::ASTContext& context);

    const std::string& name() const { return name_; }

    /// Whether it names this class, enumeration, alias or template. With no scope, it does in any scope.
    bool names(const clang::NamedDecl& decl) const;

    /// Whether it is this built-in type, or an alias of this class, as std::string is. An alias of anything
    /// else, such as std::size_t, does not stand for every use of the type behind it.
    bool stands_for(clang::QualType type,
                    llvm::function_ref<bool(const clang::NamedDecl&)> alias_counts) const;

    bool is_built_in() const { return built_in_ != nullptr; }

private:
    std::string name_;
    std::vector<const clang::Decl*> declarations_;
    std::vector<const clang::TypedefNameDecl*> class_aliases_;
    const clang::Type* built_in_ = nullptr;
};

}  // namespace grader
