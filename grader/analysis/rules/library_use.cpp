#include "analysis/rules/library_use.h"

#include <clang/AST/ExprCXX.h>

#include "analysis/graph/declarations.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

/// The algorithms in std::ranges are objects, of types such as __sort_fn. Any copy is as good as the first.
std::optional<LibraryUse> use_of_object(clang::QualType type, clang::SourceLocation where,
                                        const Graph& graph) {
    const auto* record = type.getNonReferenceType()->getAsCXXRecordDecl();
    if (record == nullptr || record->getIdentifier() == nullptr) return std::nullopt;
    llvm::StringRef name = record->getName();
    if (!name.consume_front("__") || !name.consume_back("_fn")) return std::nullopt;
    if (!plain_name(*record).starts_with("std::ranges::") || is_students(*record, graph.student())) {
        return std::nullopt;
    }
    return LibraryUse{"std::ranges::" + name.str(), where};
}

std::optional<LibraryUse> use_of(const clang::NamedDecl& decl, clang::SourceLocation where,
                                 const Graph& graph) {
    const auto* function = decl.getAsFunction();
    if (function == nullptr) {
        const auto* value = dyn_cast<clang::ValueDecl>(&decl);
        if (value == nullptr) return std::nullopt;
        if (auto use = use_of_object(value->getType(), where, graph)) return use;
        // So are the views, whose types follow no pattern.
        const bool is_object = isa<clang::VarDecl>(value) && value->getDeclContext()->isNamespace() &&
                               value->getType()->isRecordType() && !is_students(decl, graph.student());
        return is_object ? std::optional(LibraryUse{plain_name(decl), where}) : std::nullopt;
    }
    if (!is_students(*function, graph.student())) {
        return LibraryUse{plain_name(*function), where, isa<clang::CXXMethodDecl>(function),
                          function->isExternC()};
    }
    if (is_defined(*function) || !has_symbol(*function)) return std::nullopt;
    // The student may have declared a function of the C library themselves, under any name.
    const std::string symbol = symbol_behind(*function);
    if (symbol.starts_with("_Z")) return std::nullopt;
    return LibraryUse{.name = symbol, .where = where, .is_from_c = true};
}

/// In a template that is never instantiated, a name counts only if it cannot mean the student's own function.
std::optional<LibraryUse> use_in_template(const clang::UnresolvedLookupExpr& lookup, const Graph& graph) {
    const auto is_namesake = [&](const Node* node) {
        return node->function() != nullptr && !isa<clang::CXXMethodDecl>(node->decl) &&
               node->function()->getDeclName() == lookup.getName();
    };
    if (lookup.requiresADL() && llvm::any_of(graph.own(), is_namesake)) return std::nullopt;
    if (lookup.getNumDecls() == 0)
        return LibraryUse{"std::" + lookup.getName().getAsString(), lookup.getBeginLoc()};
    return use_of(*lookup.decls_begin()->getUnderlyingDecl(), lookup.getBeginLoc(), graph);
}

}  // namespace

llvm::StringRef LibraryUse::algorithm() const {
    const llvm::StringRef whole = name;
    if (is_member || !(whole.starts_with("std::") || whole.starts_with("__"))) return {};
    return whole.rsplit("::").second.ltrim('_');
}

bool LibraryUse::is(llvm::StringRef listed) const {
    if (listed.starts_with("operator ") && name == listed.str() + "[]") return true;
    if (!listed.contains("::")) return !is_member && is_tail_of(listed, name);
    if (listed.consume_front("std::string::")) return name == "std::basic_string::" + listed.str();
    if (listed.consume_front("std::views::")) return name == "std::ranges::views::" + listed.str();
    return is_tail_of(listed, name) || (is_from_c && listed == "std::" + name);
}

std::optional<LibraryUse> library_use(const clang::Stmt& code, const Graph& graph) {
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(&code)) {
        return use_of(*name->getDecl(), name->getBeginLoc(), graph);
    }
    if (const auto* member = dyn_cast<clang::MemberExpr>(&code)) {
        return use_of(*member->getMemberDecl(), member->getMemberLoc(), graph);
    }
    if (const auto* lookup = dyn_cast<clang::UnresolvedLookupExpr>(&code))
        return use_in_template(*lookup, graph);
    if (const auto* allocation = dyn_cast<clang::CXXNewExpr>(&code)) {
        return LibraryUse{allocation->isArray() ? "operator new[]" : "operator new", code.getBeginLoc()};
    }
    if (const auto* deletion = dyn_cast<clang::CXXDeleteExpr>(&code)) {
        return LibraryUse{deletion->isArrayForm() ? "operator delete[]" : "operator delete",
                          code.getBeginLoc()};
    }
    if (isa<clang::CXXTemporaryObjectExpr, clang::CXXFunctionalCastExpr>(code)) {
        return use_of_object(llvm::cast<clang::Expr>(code).getType(), code.getBeginLoc(), graph);
    }
    return std::nullopt;
}

std::optional<LibraryUse> library_call(const clang::CallExpr& call, const Graph& graph) {
    const auto* by_operator = dyn_cast<clang::CXXOperatorCallExpr>(&call);
    const bool calls_object = by_operator != nullptr && by_operator->getOperator() == clang::OO_Call;
    return library_use(*(calls_object ? call.getArg(0) : call.getCallee())->IgnoreParenImpCasts(), graph);
}

}  // namespace grader
