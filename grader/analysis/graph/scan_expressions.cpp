#include <clang/AST/DeclTemplate.h>
#include <clang/AST/StmtCXX.h>

#include "analysis/graph/declarations.h"
#include "analysis/graph/scanner.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

bool has_unevaluated_operands(const clang::Stmt& code, const clang::ASTContext& context) {
    if (const auto* size = dyn_cast<clang::UnaryExprOrTypeTraitExpr>(&code)) {
        return !size->getTypeOfArgument()->isVariableArrayType();
    }
    if (const auto* id = dyn_cast<clang::CXXTypeidExpr>(&code)) return !id->isPotentiallyEvaluated();
    if (const auto* call = dyn_cast<clang::CallExpr>(&code)) return call->isUnevaluatedBuiltinCall(context);
    return isa<clang::CXXNoexceptExpr>(code);
}

/// Whether a student's macro could have put a loop or a jump here, in somebody else's function.
bool may_be_planted(const clang::Stmt& code) {
    return isa<clang::ForStmt, clang::CXXForRangeStmt, clang::WhileStmt, clang::DoStmt, clang::GotoStmt,
               clang::IndirectGotoStmt, clang::AsmStmt>(code) &&
           code.getBeginLoc().isMacroID();
}

bool names_a_function(const clang::Expr& callee) {
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(&callee)) {
        return isa<clang::FunctionDecl>(name->getDecl());
    }
    const auto* member = dyn_cast<clang::MemberExpr>(&callee);
    return member != nullptr && isa<clang::FunctionDecl>(member->getMemberDecl());
}

}  // namespace

void Scanner::push(const clang::Stmt* code, bool dormant, const clang::VarDecl* initialises) {
    dormant = dormant || dormant_;
    if (code == nullptr || (dormant && !node_.own)) return;
    steps_.push_back({{.code = code, .parent = site_, .initialises = initialises, .dormant = dormant}});
}

void Scanner::link(const clang::Decl* decl, Use use) {
    if (decl != nullptr && !dormant_) node_.edges.push_back({&graph_.add(*decl), use, where_});
}

void Scanner::scan_step(const Step& step) {
    const clang::Stmt& code = *step.site.code;
    dormant_ = step.site.dormant;
    site_ = is_written_ || may_be_planted(code) ? &graph_.add_site(node_, step.site) : nullptr;
    if (is_written_) {
        if (isa<clang::DeclRefExpr, clang::MemberExpr, clang::CXXConstructExpr>(code)) {
            where_ = llvm::cast<clang::Expr>(code).getExprLoc();
        }
        scan_written_types(code);
    }
    scan_implicit_calls(code);
    if (!scan_special(code, step.is_callee)) return;

    const bool unevaluated = has_unevaluated_operands(code, graph_.context());
    // A call's first child is its callee, perhaps inside brackets and conversions.
    bool is_callee = isa<clang::CallExpr>(code) ||
                     (step.is_callee && isa<clang::ImplicitCastExpr, clang::ParenExpr>(code));
    for (const clang::Stmt* child : code.children()) {
        const std::size_t before = steps_.size();
        push(child, unevaluated);
        if (steps_.size() > before) steps_.back().is_callee = is_callee;
        is_callee = false;
    }
}

bool Scanner::scan_special(const clang::Stmt& code, bool is_callee) {
    if (const auto* name = dyn_cast<clang::DeclRefExpr>(&code)) {
        refer_to(*name->getDecl(), is_callee, /*may_dispatch=*/true);
    } else if (const auto* member = dyn_cast<clang::MemberExpr>(&code)) {
        refer_to(*member->getMemberDecl(), is_callee, !member->hasQualifier());
        // While an object is being made or destroyed, it is of the class whose code is running.
        if (isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(node_.decl) &&
            isa<clang::CXXThisExpr>(member->getBase()->IgnoreParenImpCasts())) {
            refer_to(*member->getMemberDecl(), is_callee, /*may_dispatch=*/false);
        }
    } else if (const auto* candidates = dyn_cast<clang::OverloadExpr>(&code)) {
        for (const auto* candidate : candidates->decls()) {
            const auto* function = candidate->getUnderlyingDecl()->getAsFunction();
            if (function != nullptr && is_students(*function, graph_.student())) link(function);
        }
    } else if (const auto* call = dyn_cast<clang::CallExpr>(&code)) {
        scan_call(*call);
    } else if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&code)) {
        scan_lambda(*lambda);
        return false;
    } else if (const auto* declarations = dyn_cast<clang::DeclStmt>(&code)) {
        for (const auto* decl : declarations->decls()) scan_local(*decl);
        return false;
    } else if (const auto* branch = dyn_cast<clang::IfStmt>(&code)) {
        const auto taken = branch->getNondiscardedCase(graph_.context());
        for (const clang::Stmt* child : branch->children()) {
            push(child,
                 taken && child != *taken && (child == branch->getThen() || child == branch->getElse()));
        }
        return false;
    }
    return true;
}

void Scanner::scan_implicit_calls(const clang::Stmt& code) {
    if (const auto* made = dyn_cast<clang::CXXConstructExpr>(&code)) {
        link(made->getConstructor());
        const auto* type = made->getConstructor()->getParent();
        // A precompiled class cannot mention the student's code, and reading its members is slow.
        if (made->getConstructionKind() == clang::CXXConstructionKind::Complete && type->isPolymorphic() &&
            !type->isFromASTFile()) {
            link(type, Use::construct);
        }
    } else if (const auto* temporary = dyn_cast<clang::CXXBindTemporaryExpr>(&code)) {
        link(temporary->getTemporary()->getDestructor());
    } else if (const auto* argument = dyn_cast<clang::CXXDefaultArgExpr>(&code)) {
        link(argument->getParam());
    } else if (const auto* member = dyn_cast<clang::CXXDefaultInitExpr>(&code)) {
        link(member->getField());
    } else if (const auto* inherited = dyn_cast<clang::CXXInheritedCtorInitExpr>(&code)) {
        link(inherited->getConstructor());
    } else if (const auto* allocation = dyn_cast<clang::CXXNewExpr>(&code)) {
        link(allocation->getOperatorNew());
    } else if (const auto* deletion = dyn_cast<clang::CXXDeleteExpr>(&code)) {
        link(deletion->getOperatorDelete());
        if (!deletion->getArgument()->isTypeDependent()) destroy(deletion->getDestroyedType(), Use::dispatch);
    } else if (const auto* thrown = dyn_cast<clang::CXXThrowExpr>(&code)) {
        if (thrown->getSubExpr() != nullptr) destroy(thrown->getSubExpr()->getType());
    } else if (const auto* handler = dyn_cast<clang::CXXCatchStmt>(&code)) {
        if (handler->getExceptionDecl() != nullptr) scan_variable(*handler->getExceptionDecl());
    } else if (const auto* list = dyn_cast<clang::InitListExpr>(&code)) {
        push(list->getArrayFiller());
    } else if (const auto* bracketed = dyn_cast<clang::CXXParenListInitExpr>(&code)) {
        push(bracketed->getArrayFiller());
    } else if (const auto* copy = dyn_cast<clang::ArrayInitLoopExpr>(&code)) {
        push(copy->getCommonExpr()->getSourceExpr());
    }
}

void Scanner::scan_call(const clang::CallExpr& call) {
    if (dormant_ || call.isTypeDependent()) return;
    const auto may_call = [this](clang::QualType type) {
        if (const auto* signature = signature_of(type, graph_.context()))
            node_.pointer_calls.push_back(signature);
    };
    const clang::Expr* callee = call.getCallee()->IgnoreParenImpCasts();
    if (!names_a_function(*callee)) {
        const bool is_bound = callee->hasPlaceholderType(clang::BuiltinType::BoundMember);
        may_call(is_bound ? clang::Expr::findBoundMemberType(callee) : callee->getType());
    } else if (const auto* function = call.getDirectCallee(); function != nullptr && !function->hasBody()) {
        // Code that cannot be read, such as qsort, is taken to call what it is handed.
        for (const auto* parameter : function->parameters()) {
            if (parameter->getType()->isFunctionPointerType()) may_call(parameter->getType());
        }
    }
}

// A lambda's body is reached by calling it, like any other function's.
void Scanner::scan_lambda(const clang::LambdaExpr& lambda) {
    for (const auto* initialiser : lambda.capture_inits()) push(initialiser);
    const auto* body = lambda.getCallOperator();
    if (!is_students(*body, graph_.student())) return;
    graph_.add(*body).enclosing = &node_;
    if (const auto* generic = lambda.getDependentCallOperator()) {
        for (const auto* instance : generic->specializations()) graph_.add(*instance).enclosing = &node_;
    }
    if (node_.decl->isTemplated()) link(body);
}

void Scanner::refer_to(const clang::Decl& decl, bool is_callee, bool may_dispatch) {
    if (const auto* function = dyn_cast<clang::FunctionDecl>(&decl)) {
        const auto* method = dyn_cast<clang::CXXMethodDecl>(function);
        if (method != nullptr && method->isVirtual() && may_dispatch) {
            link(function, Use::dispatch);
        } else {
            link(function, is_callee ? Use::direct : Use::address);
        }
    } else if (const auto* variable = dyn_cast<clang::VarDecl>(&decl)) {
        if (variable->hasGlobalStorage()) link(variable);
    } else if (const auto* binding = dyn_cast<clang::BindingDecl>(&decl)) {
        if (const auto* whole = binding->getDecomposedDecl())
            refer_to(*whole, /*is_callee=*/false, /*may_dispatch=*/false);
    } else if (isa<clang::EnumConstantDecl>(decl) && !decl.isFromASTFile()) {
        link(&decl);
    }
}

}  // namespace grader
