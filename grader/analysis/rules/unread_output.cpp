#include "analysis/rules/unread_output.h"

#include <array>

#include "analysis/rules/callables.h"
#include "analysis/rules/discarded.h"
#include "analysis/rules/loops.h"
#include "analysis/rules/storage.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

constexpr std::array members_that_never_read = {"clear",  "reserve",   "resize",      "shrink_to_fit",
                                                "assign", "push_back", "emplace_back"};

/// Whether a mention only drops, empties, frees or overwrites the variable.
bool ignores_contents(const Site& mention, const Unit& unit) {
    if (is_discarded(mention, unit)) return true;
    for (const Site* at = &mention; at->parent != nullptr && isa<clang::Expr>(at->parent->code);
         at = at->parent) {
        const Site& outer = *at->parent;
        if (isa<clang::CXXDeleteExpr>(outer.code)) return true;
        if (at == &mention) {
            const auto member = as_member_use(*outer.code);
            if (member && llvm::is_contained(members_that_never_read, member->name)) return true;
            if (assigned_by(*outer.code) == at->code) return is_discarded(outer, unit);
        }
        const auto algorithm = as_algorithm_call(*outer.code, unit.graph);
        if (!algorithm) continue;
        if (algorithm->purpose != Purpose::writes || !llvm::is_contained(algorithm->outputs, at->code))
            return false;
        const auto written = storage_of(*llvm::cast<clang::Expr>(at->code), Access::contents, unit.graph);
        const auto named = storage_of(*llvm::cast<clang::Expr>(mention.code), Access::contents, unit.graph);
        return written == named && is_discarded(outer, unit);
    }
    return false;
}

bool asks_size(const Site& mention) {
    const Site* outer = mention.parent;
    if (outer != nullptr && isa<clang::ImplicitCastExpr>(outer->code)) outer = outer->parent;
    const auto member = outer != nullptr ? as_member_use(*outer->code) : std::nullopt;
    return member && (member->name == "size" || member->name == "empty");
}

/// Whether writing through `output` only replaces elements, so that their number tells nothing of it.
bool overwrites(const clang::Expr& output) {
    const auto* type = output.getType()->getAsCXXRecordDecl();
    return !output.isTypeDependent() && (type == nullptr || !type->getName().ends_with("insert_iterator"));
}

/// Looks for a way to read a variable after an algorithm has written to it.
class LaterReads {
public:
    LaterReads(const clang::VarDecl& variable, bool keeps_size, const Site& call, const Unit& unit)
        : variable_(variable), keeps_size_(keeps_size), call_(call), unit_(unit), names_{&variable} {}

    bool exist() {
        // NOLINTNEXTLINE(modernize-loop-convert): a mention may add another name.
        for (std::size_t next = 0; next < names_.size(); ++next) {
            const clang::VarDecl* name = names_[next];
            // A pointer that is reassigned may not lead to the variable at all.
            if (!owns_contents(name->getType().getNonReferenceType()) && is_reassigned(*name, unit_.graph))
                return true;
            for (const Node* node : unit_.graph.own()) {
                for (const Site* site : node->sites) {
                    if (names(*site->code, *name) && !site->dormant && may_read(*site)) return true;
                }
            }
        }
        return false;
    }

private:
    static bool names(const clang::Stmt& code, const clang::VarDecl& variable) {
        const auto* name = dyn_cast<clang::DeclRefExpr>(&code);
        if (name == nullptr) return false;
        const auto* binding = dyn_cast<clang::BindingDecl>(name->getDecl());
        return (binding != nullptr ? binding->getDecomposedDecl() : name->getDecl()) == &variable;
    }

    bool is_before(clang::SourceLocation first, clang::SourceLocation second) const {
        return unit_.graph.context().getSourceManager().isBeforeInTranslationUnit(first, second);
    }

    bool is_inside(clang::SourceLocation token, const clang::Stmt& code) const {
        return !is_before(token, code.getBeginLoc()) && !is_before(code.getEndLoc(), token);
    }

    bool may_read(const Site& mention) {
        const clang::SourceLocation where = mention.code->getBeginLoc();
        if (where.isInvalid()) return true;
        if (is_inside(where, *call_.code)) return false;
        if (runs_only_earlier(mention)) return escapes(mention);
        return !ignores_contents(mention, unit_) && !(keeps_size_ && asks_size(mention));
    }

    bool runs_only_earlier(const Site& mention) const {
        // These keep their contents from one call to the next.
        if (variable_.isStaticLocal() || variable_.isInitCapture()) return false;
        if (mention.node->function() != variable_.getDeclContext()) return false;
        if (!is_before(mention.code->getBeginLoc(), call_.code->getBeginLoc())) return false;
        for (const Site* at = &mention; at != nullptr; at = at->parent) {
            const auto loop = as_loop(*at->code, unit_.graph);
            if (!loop && !isa<clang::Expr>(at->code)) continue;
            // The rest of the call's own expression may be worked out after it.
            if (!is_inside(call_.code->getBeginLoc(), *at->code)) continue;
            if (!loop || !is_inside(variable_.getLocation(), *loop->body)) return false;
        }
        return true;
    }

    /// Whether an earlier mention leaves a way in that cannot be followed. One that can becomes another name.
    bool escapes(const Site& mention) {
        for (const Site* at = &mention; at != nullptr && isa<clang::Expr>(at->code); at = at->parent) {
            const auto& value = *llvm::cast<clang::Expr>(at->code);
            if (const auto* holder = at->initialises) {
                if (may_refer(holder->getType())) add_name(*holder);
                return false;
            }
            if (value.getType().isNull()) continue;
            if (may_refer(value.getType())) {
                if (is_stored(*at)) return true;
            } else if (value.isPRValue()) {
                return false;
            }
        }
        return false;
    }

    /// Whether a value is assigned to something, or handed to a function that could keep it.
    bool is_stored(const Site& value) const {
        if (value.parent == nullptr) return false;
        const clang::Stmt& outer = *value.parent->code;
        if (const auto* target = assigned_by(outer)) return target != value.code;
        const auto* call = dyn_cast<clang::CallExpr>(&outer);
        if (call == nullptr || call->getCallee() == value.code || isa<clang::CXXOperatorCallExpr>(call))
            return false;
        const auto use = library_call(*call, unit_.graph);
        return !use || use->is_member;
    }

    void add_name(const clang::VarDecl& name) {
        if (!llvm::is_contained(names_, &name)) names_.push_back(&name);
    }

    const clang::VarDecl& variable_;
    bool keeps_size_;
    const Site& call_;
    const Unit& unit_;
    std::vector<const clang::VarDecl*> names_;  ///< The variable, and those that lead to it.
};

/// As in `std::vector<int>(n).begin()`.
bool is_into_temporary(const clang::Expr& output) {
    const auto* call = dyn_cast<clang::CXXMemberCallExpr>(&bare(output));
    const clang::Expr* container = call != nullptr ? call->getImplicitObjectArgument() : &output;
    return container != nullptr && isa<clang::MaterializeTemporaryExpr>(container->IgnoreParens()) &&
           container->getType()->isRecordType() && owns_contents(container->getType());
}

bool is_never_read(const clang::Expr& output, Purpose purpose, const Site& call, const Unit& unit) {
    if (is_into_temporary(output)) return true;
    const auto storage = storage_of(output, Access::contents, unit.graph);
    if (!storage || storage->is_indirect) return false;
    const auto* variable = llvm::dyn_cast_or_null<clang::VarDecl>(storage->variable);
    if (variable == nullptr || !variable->isLocalVarDeclOrParm() || variable->isLocalExternDecl() ||
        variable->getType()->isReferenceType()) {
        return false;
    }
    const bool keeps_size = purpose != Purpose::edits && overwrites(output);
    return !LaterReads(*variable, keeps_size, call, unit).exist();
}

}  // namespace

bool is_output_unread(const AlgorithmCall& algorithm, const Site& call, const Unit& unit) {
    const auto is_unread = [&](const clang::Expr* output) {
        return is_never_read(*output, algorithm.purpose, call, unit);
    };
    return !algorithm.outputs.empty() && is_discarded(call, unit) &&
           llvm::all_of(algorithm.outputs, is_unread);
}

}  // namespace grader
