#include "analysis/rules/storage.h"

#include <clang/AST/DeclTemplate.h>
#include <llvm/ADT/SmallPtrSet.h>

#include <array>

#include "analysis/graph/declarations.h"
#include "analysis/rules/library_use.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

// clang-format off
constexpr std::array owning_classes = {
    "vector", "array", "deque", "list", "forward_list", "basic_string", "valarray", "unique_ptr",
    "set", "multiset", "map", "multimap",
    "unordered_set", "unordered_multiset", "unordered_map", "unordered_multimap",
    "basic_ostringstream", "basic_stringstream"};

constexpr std::array referring_classes = {"span", "subrange", "reference_wrapper", "shared_ptr"};

/// The library's functions whose result leads into their first argument.
constexpr std::array accessor_functions = {
    "begin", "end", "rbegin", "rend", "data", "get", "next", "prev", "all", "reverse", "take", "drop",
    "back_inserter", "front_inserter", "inserter", "make_reverse_iterator"};
// clang-format on

/// Empty unless the class is the standard library's.
llvm::StringRef library_class_name(clang::QualType type) {
    const clang::NamedDecl* decl = type->getAsCXXRecordDecl();
    if (const auto* generic = type->getAs<clang::TemplateSpecializationType>(); generic && decl == nullptr) {
        decl = generic->getTemplateName().getAsTemplateDecl();
    }
    if (decl == nullptr || decl->getIdentifier() == nullptr) return {};
    const std::string name = plain_name(*decl);
    return name.starts_with("std::") || name.starts_with("__") ? decl->getName() : "";
}

/// Whether every copy of such an object leads to the same contents.
bool is_handle(clang::QualType type) {
    const llvm::StringRef name = library_class_name(type);
    return type->isPointerType() || name.ends_with("iterator") || name.ends_with("_view") ||
           llvm::is_contained(referring_classes, name);
}

/// Walks from an expression down to the variable that it starts from.
class StorageWalk {
public:
    StorageWalk(Access access, const Graph& graph) : access_(access), graph_(graph) {}

    std::optional<Storage> from(const clang::Expr* at) {
        // `int& r = r;` would never end.
        for (int steps_left = 200; at != nullptr && steps_left > 0; --steps_left) {
            at = at->IgnoreParenCasts();
            if (const auto* kept = dyn_cast<clang::CXXBindTemporaryExpr>(at)) at = kept->getSubExpr();
            if (!at->getType().isNull() && owns_contents(at->getType())) access_ = Access::itself;
            if (isa<clang::CXXThisExpr>(at)) return Storage{nullptr, is_indirect_};
            const auto* name = dyn_cast<clang::DeclRefExpr>(at);
            at = name != nullptr ? alias_target(*name) : source_of(*at);
            if (name != nullptr && at == nullptr) {
                return Storage{variable_, is_indirect_ || access_ == Access::contents};
            }
        }
        return std::nullopt;
    }

private:
    /// Null if the walk ends at this name.
    const clang::Expr* alias_target(const clang::DeclRefExpr& name) {
        variable_ = name.getDecl();
        if (name.refersToEnclosingVariableOrCapture()) return nullptr;
        if (const auto* binding = dyn_cast<clang::BindingDecl>(variable_)) {
            step_into_part(Access::itself);
            if (binding->getDecomposedDecl() != nullptr) variable_ = binding->getDecomposedDecl();
        }
        const auto* local = dyn_cast<clang::VarDecl>(variable_);
        if (local == nullptr || !local->isLocalVarDecl() || local->isInitCapture() || !local->hasInit()) {
            return nullptr;
        }
        if (isa<clang::CXXNewExpr>(local->getInit()->IgnoreParenCasts())) access_ = Access::itself;
        const bool is_followed = access_ == Access::contents && is_handle(local->getType());
        return is_followed || local->getType()->isReferenceType() ? local->getInit() : nullptr;
    }

    /// A member or an element that has contents of its own to be written is a pointer to somewhere else.
    void step_into_part(Access of_whole) {
        is_indirect_ |= access_ == Access::contents;
        access_ = of_whole;
    }

    const clang::Expr* source_of(const clang::Expr& code) {
        if (const auto member = as_member_use(code)) {
            const auto* field = dyn_cast<clang::MemberExpr>(&code);
            is_indirect_ |= field != nullptr && field->getMemberDecl()->getType()->isReferenceType();
            is_indirect_ |= field != nullptr && isa<clang::VarDecl>(field->getMemberDecl());
            step_into_part(member->access);
            return member->object;
        }
        if (const auto* element = dyn_cast<clang::ArraySubscriptExpr>(&code)) {
            step_into_part(Access::contents);
            return element->getBase();
        }
        if (const auto* unary = dyn_cast<clang::UnaryOperator>(&code)) {
            if (unary->getOpcode() == clang::UO_Deref) step_into_part(Access::contents);
            if (unary->getOpcode() == clang::UO_AddrOf) access_ = Access::itself;
            return unary->getSubExpr();
        }
        if (const auto* binary = dyn_cast<clang::BinaryOperator>(&code)) {
            const bool is_right = binary->isCommaOp() ||
                                  (binary->isAdditiveOp() && binary->getLHS()->getType()->isIntegerType());
            return is_right ? binary->getRHS() : binary->getLHS();
        }
        if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&code)) {
            return made->getNumArgs() > 0 && is_handle(made->getType()) ? made->getArg(0) : nullptr;
        }
        const auto* call = dyn_cast<clang::CallExpr>(&code);
        return call != nullptr ? source_of_result(*call) : nullptr;
    }

    const clang::Expr* source_of_result(const clang::CallExpr& call) {
        const auto use = library_call(call, graph_);
        const llvm::StringRef name = use ? use->algorithm() : "";
        const auto* by_operator = dyn_cast<clang::CXXOperatorCallExpr>(&call);
        const auto kind = by_operator != nullptr ? by_operator->getOperator() : clang::OO_None;
        const unsigned first = kind == clang::OO_Call ? 1 : 0;
        if (call.getNumArgs() > first) {
            if (name == "ref" || name == "addressof") access_ = Access::itself;
            if (name == "ref" || name == "addressof" || name == "move" || name == "forward") {
                return call.getArg(first);
            }
            if (llvm::is_contained(accessor_functions, name)) return inside(call.getArg(first), call);
        }
        if (kind == clang::OO_Star || kind == clang::OO_Subscript || kind == clang::OO_Arrow) {
            return inside(call.getArg(0), call);
        }
        if (kind != clang::OO_None) return kind != clang::OO_Call ? call.getArg(0) : nullptr;
        const auto member = as_member_use(*call.getCallee()->IgnoreParens());
        return member ? inside(member->object, call) : nullptr;
    }

    /// An accessor gives either an element of `whole` or an iterator into it.
    const clang::Expr* inside(const clang::Expr* whole, const clang::CallExpr& accessor) {
        if (accessor.isPRValue() && !accessor.isTypeDependent() && !is_handle(accessor.getType())) {
            // It is a copy, or a proxy such as an element of std::vector<bool>.
            if (library_class_name(accessor.getType()) != "_Bit_reference") return nullptr;
        }
        if (accessor.isGLValue() && !accessor.isTypeDependent()) step_into_part(Access::contents);
        access_ = Access::contents;
        return whole;
    }

    Access access_;
    const Graph& graph_;
    const clang::ValueDecl* variable_ = nullptr;
    bool is_indirect_ = false;
};

/// What `value` merely hands on, or null.
const clang::Expr* wrapped_by(const clang::Expr& value) {
    if (const auto* kept = dyn_cast<clang::CXXBindTemporaryExpr>(&value)) return kept->getSubExpr();
    if (const auto* copy = dyn_cast<clang::CXXConstructExpr>(&value)) {
        return copy->getConstructor()->isCopyOrMoveConstructor() ? copy->getArg(0) : nullptr;
    }
    const auto* call = dyn_cast<clang::CallExpr>(&value);
    return call != nullptr && call->isCallToStdMove() ? call->getArg(0) : nullptr;
}

}  // namespace

std::optional<Storage> storage_of(const clang::Expr& target, Access access, const Graph& graph) {
    return StorageWalk(access, graph).from(&target);
}

bool owns_contents(clang::QualType type) {
    return type->isArithmeticType() || type->isArrayType() ||
           llvm::is_contained(owning_classes, library_class_name(type));
}

bool may_refer(clang::QualType type) {
    std::vector<clang::QualType> waiting{type};
    llvm::SmallPtrSet<const clang::CXXRecordDecl*, 8> seen;
    while (!waiting.empty()) {
        const clang::QualType part(waiting.back()->getBaseElementTypeUnsafe(), 0);
        waiting.pop_back();
        if (part->isArithmeticType() || part->isEnumeralType()) continue;
        const auto* record = part->getAsCXXRecordDecl();
        if (record == nullptr || !record->hasDefinition()) return true;
        if (!seen.insert(record).second) continue;
        const auto* instance = dyn_cast<clang::ClassTemplateSpecializationDecl>(record);
        if (instance != nullptr && owns_contents(part)) {
            // A container's own pointers lead only to its keys and elements.
            for (const clang::TemplateArgument& argument :
                 instance->getTemplateArgs().asArray().take_front(2)) {
                if (argument.getKind() == clang::TemplateArgument::Type)
                    waiting.push_back(argument.getAsType());
            }
            continue;
        }
        for (const auto* field : record->fields()) waiting.push_back(field->getType());
        for (const auto& base : record->bases()) waiting.push_back(base.getType());
    }
    return false;
}

std::optional<MemberUse> as_member_use(const clang::Stmt& code) {
    const auto use = [](const clang::Expr* object, const auto& member) {
        return MemberUse{object, member.getMemberNameInfo().getAsString(),
                         member.isArrow() ? Access::contents : Access::itself};
    };
    if (const auto* member = dyn_cast<clang::MemberExpr>(&code)) return use(member->getBase(), *member);
    const auto* dependent = dyn_cast<clang::CXXDependentScopeMemberExpr>(&code);
    if (dependent == nullptr || dependent->isImplicitAccess()) return std::nullopt;
    return use(dependent->getBase(), *dependent);
}

const clang::Expr* assigned_by(const clang::Stmt& code) {
    const auto* plain = dyn_cast<clang::BinaryOperator>(&code);
    if (plain != nullptr && plain->isAssignmentOp()) return plain->getLHS();
    const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(&code);
    return overloaded != nullptr && overloaded->isAssignmentOp() ? overloaded->getArg(0) : nullptr;
}

const clang::Expr& bare(const clang::Expr& value) {
    const clang::Expr* at = value.IgnoreParenCasts();
    while (const clang::Expr* inner = wrapped_by(*at)) at = inner->IgnoreParenCasts();
    return *at;
}

}  // namespace grader
