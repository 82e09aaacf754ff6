#include <clang/AST/Attr.h>
#include <clang/AST/CXXInheritance.h>
#include <clang/AST/DeclTemplate.h>

#include <algorithm>

#include "analysis/clang_versions.h"
#include "analysis/graph/scanner.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

bool is_written_by_hand(const Node& node, const clang::SourceManager& sources) {
    // The compiler writes real loops into a defaulted copy or comparison of an array member.
    const auto* function = node.function();
    if (function != nullptr && (function->isDefaulted() || function->isImplicit())) return false;
    const auto where = node.decl->getLocation();
    return node.own ||
           (where.isValid() && !sources.isLoadedSourceLocation(where) && !sources.isInSystemHeader(where));
}

/// The body that runs when a lambda is called through a plain function pointer.
const clang::FunctionDecl* body_behind(const clang::CXXMethodDecl& invoker) {
    const auto* arguments = invoker.getTemplateSpecializationArgs();
    if (arguments == nullptr) return invoker.getParent()->getLambdaCallOperator();
    void* position = nullptr;
    return invoker.getParent()->getDependentLambdaCallOperator()->findSpecialization(arguments->asArray(),
                                                                                     position);
}

}  // namespace

Scanner::Scanner(Graph& graph, Node& node)
    : graph_(graph),
      node_(node),
      is_written_(is_written_by_hand(node, graph.context().getSourceManager())),
      where_(node.decl->getLocation()) {}

void Scanner::scan() {
    scan_node();
    std::reverse(steps_.begin(), steps_.end());
    while (!steps_.empty()) {
        const Step step = steps_.back();
        steps_.pop_back();
        const auto waiting = static_cast<std::ptrdiff_t>(steps_.size());
        scan_step(step);
        std::reverse(steps_.begin() + waiting, steps_.end());
    }
}

void Scanner::scan_node() {
    const clang::Decl* decl = node_.decl;
    if (const auto* function = node_.function()) {
        scan_function(*function);
    } else if (const auto* parameter = dyn_cast<clang::ParmVarDecl>(decl)) {
        push(parameter->getInit());
    } else if (const auto* variable = node_.variable()) {
        scan_variable(*variable);
    } else if (const auto* field = dyn_cast<clang::FieldDecl>(decl)) {
        push(field->getInClassInitializer());
    } else if (const auto* enumerator = dyn_cast<clang::EnumConstantDecl>(decl)) {
        push(enumerator->getInitExpr());
    } else if (const auto* alias = dyn_cast<clang::TypedefNameDecl>(decl)) {
        scan_type(alias->getTypeSourceInfo());
    } else if (const auto* type = dyn_cast<clang::CXXRecordDecl>(decl)) {
        scan_class(*type);
    } else if (const auto* assembly = dyn_cast<clang::FileScopeAsmDecl>(decl)) {
        push(literal_of_assembly(*assembly));
    } else if (const auto* assertion = dyn_cast<clang::StaticAssertDecl>(decl)) {
        push(assertion->getAssertExpr(), /*dormant=*/true);
    }
}

void Scanner::scan_function(const clang::FunctionDecl& function) {
    if (node_.own) {
        scan_type(function.getTypeSourceInfo());
        scan_default_arguments(function.getPrimaryTemplate());
        for (const auto* parameter : function.parameters()) {
            if (parameter->hasInit()) graph_.add(*parameter);
        }
    }
    const auto* method = dyn_cast<clang::CXXMethodDecl>(&function);
    if (method != nullptr && method->isLambdaStaticInvoker()) link(body_behind(*method));
    if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function)) {
        for (const auto* initialiser : constructor->inits()) push(initialiser->getInit());
    }
    if (function.doesThisDeclarationHaveABody()) push(function.getBody());
    if (const auto* destructor = dyn_cast<clang::CXXDestructorDecl>(&function)) {
        const auto* type = destructor->getParent();
        if (type->isUnion() || !function.doesThisDeclarationHaveABody()) return;
        for (const auto* field : type->fields()) destroy(field->getType());
        for (const auto& base : type->bases()) destroy(base.getType());
    }
}

void Scanner::scan_variable(const clang::VarDecl& variable) {
    if (node_.own) scan_type(variable.getTypeSourceInfo());
    push(variable.getInit(), /*dormant=*/false, &variable);
    destroy(variable.getType());
    if (const auto* cleanup = variable.getAttr<clang::CleanupAttr>()) link(cleanup->getFunctionDecl());
    if (const auto* parts = dyn_cast<clang::DecompositionDecl>(&variable)) {
        for (const auto* binding : parts->bindings()) {
            if (const auto* holder = binding->getHoldingVar()) push(holder->getInit());
        }
    }
}

void Scanner::scan_class(const clang::CXXRecordDecl& type) {
    if (!type.hasDefinition()) return;
    if (node_.own) {
        for (const auto& base : type.bases()) scan_type(base.getTypeSourceInfo());
        for (const auto* field : type.fields()) scan_type(field->getTypeSourceInfo());
        if (const auto* instance = dyn_cast<clang::ClassTemplateSpecializationDecl>(&type)) {
            scan_default_arguments(instance->getSpecializedTemplate());
        }
    }
    if (type.isDependentContext() || !type.isPolymorphic()) return;
    clang::CXXFinalOverriderMap overriders;
    type.getFinalOverriders(overriders);
    for (const auto& [declared, by_subobject] : overriders) {
        for (const auto& [subobject, finals] : by_subobject) {
            for (const auto& final : finals) {
                node_.overriders.push_back({&graph_.add(*declared), &graph_.add(*final.Method)});
            }
        }
    }
}

void Scanner::scan_local(const clang::Decl& decl) {
    if (const auto* variable = dyn_cast<clang::VarDecl>(&decl)) {
        if (variable->hasLocalStorage()) {
            scan_variable(*variable);
        } else if (variable->isStaticLocal()) {
            graph_.add(decl).enclosing = &node_;
            link(variable);
        }
    } else if (node_.own) {
        graph_.add_all_in(decl);
        // Until a template is instantiated, nobody can tell which members of its local classes it calls.
        const auto* type = dyn_cast<clang::CXXRecordDecl>(&decl);
        if (type == nullptr || !type->isDependentContext()) return;
        for (const auto* method : type->methods()) link(method);
    }
}

void Scanner::destroy(clang::QualType type, Use use) {
    if (type.isNull()) return;
    const auto* record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (record == nullptr || !record->hasDefinition() || record->hasTrivialDestructor()) return;
    const auto* destructor = record->getDestructor();
    if (destructor != nullptr) link(destructor, destructor->isVirtual() ? use : Use::direct);
}

}  // namespace grader
