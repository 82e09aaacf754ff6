#include "analysis/plugin/watch/subjects.h"

#include <clang/AST/Attr.h>
#include <clang/AST/RecursiveASTVisitor.h>

#include "analysis/plugin/watch/type_map.h"
#include "model/owner.h"

namespace grader {
namespace {

std::string name_of_variable(const clang::VarDecl& variable) {
    const auto* several = llvm::dyn_cast<clang::DecompositionDecl>(&variable);
    if (several == nullptr) return variable.getName().str();
    std::vector<llvm::StringRef> names;
    for (const clang::BindingDecl* binding : several->bindings()) names.push_back(binding->getName());
    return "[" + llvm::join(names, ", ") + "]";
}

std::string name_of_function(const clang::FunctionDecl& function) {
    const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&function);
    return method != nullptr && method->getParent()->isLambda() ? "a lambda" : function.getNameAsString();
}

/// Then the last line with a `return` on it need not be the one that returned.
bool may_run_off_its_end(const clang::FunctionDecl& function) {
    const auto* body = llvm::dyn_cast_or_null<clang::CompoundStmt>(function.getBody());
    return function.isMain() &&
           (body == nullptr || !llvm::isa_and_nonnull<clang::ReturnStmt>(body->body_back()));
}

/// As is the machinery that a test framework's macros write around a test's body.
bool is_written_by_library(clang::SourceLocation place, const clang::Decl& declaration) {
    return declaration.getASTContext().getSourceManager().isInSystemMacro(place);
}

void add_return_lines(const clang::Stmt* code, Places& places, std::set<int>& lines) {
    if (code == nullptr || llvm::isa<clang::LambdaExpr>(code)) return;
    if (const auto place =
            llvm::isa<clang::ReturnStmt>(code) ? places.locate(code->getBeginLoc()) : std::nullopt)
        lines.insert(place->line);
    for (const clang::Stmt* child : code->children()) add_return_lines(child, places, lines);
}

}  // namespace

class WatchSubjects::Marker : public clang::RecursiveASTVisitor<Marker> {
public:
    explicit Marker(WatchSubjects& subjects) : subjects_(subjects) {}

    // NOLINTBEGIN(readability-identifier-naming)
    static bool shouldVisitTemplateInstantiations() { return true; }
    /// A lambda's class is such code.
    static bool shouldVisitImplicitCode() { return true; }

    bool VisitVarDecl(clang::VarDecl* variable) {
        const bool is_constant =
            variable->hasGlobalStorage() && variable->getType().isConstant(variable->getASTContext());
        if (variable->isImplicit() || variable->isTemplated() || is_constant ||
            variable->getTLSKind() != clang::VarDecl::TLS_None || variable->hasAttr<clang::AnnotateAttr>() ||
            name_of_variable(*variable).empty() || !subjects_.is_students(*variable) ||
            is_written_by_library(variable->getLocation(), *variable))
            return true;
        const std::string text = watched_annotation.str() + std::to_string(subjects_.variables_.size());
        variable->addAttr(clang::AnnotateAttr::CreateImplicit(variable->getASTContext(), text, nullptr, 0));
        subjects_.variables_.push_back(variable);
        return true;
    }

    bool VisitFunctionDecl(const clang::FunctionDecl* function) {
        if (function->doesThisDeclarationHaveABody() && !function->isTemplated() && !function->isImplicit() &&
            !function->isDefaulted() && subjects_.is_students(*function) &&
            !is_written_by_library(function->getEndLoc(), *function))
            subjects_.functions_.insert(function);
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    WatchSubjects& subjects_;
};

bool WatchSubjects::is_students(const clang::Decl& declaration) {
    const std::optional<Location> place = places_.locate(declaration.getLocation());
    return place && place->file != calls_location &&
           owner_of(place->file, request_.given_files) == Owner::student;
}

void WatchSubjects::mark(clang::Decl& declaration) {
    if (is_students(declaration)) Marker(*this).TraverseDecl(&declaration);
}

WatchPlan WatchSubjects::finish(clang::ASTContext& context, Tripwires& tripwires) {
    for (clang::Decl* declaration : context.getTranslationUnitDecl()->noload_decls()) mark(*declaration);
    WatchPlan plan;
    TypeMap types(context, plan.map.types);
    for (const clang::VarDecl* variable : variables_)
        plan.map.variables.push_back({name_of_variable(*variable), types.number_of(variable->getType()),
                                      llvm::isa<clang::ParmVarDecl>(variable)});
    for (const clang::FunctionDecl* function : functions_) {
        const int wire = tripwires.number_of(*function);
        WatchPlan::Function& planned =
            plan.by_tripwire[wire] = {.number = static_cast<int>(plan.map.functions.size()),
                                      .file = places_.locate(function->getLocation())->file};
        if (!may_run_off_its_end(*function))
            add_return_lines(function->getBody(), places_, planned.return_lines);
        const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(function);
        const bool has_this = method != nullptr && method->isImplicitObjectMemberFunction();
        plan.map.functions.push_back(
            {.name = name_of_function(*function),
             .result = types.number_of(function->getReturnType()),
             .self = has_this ? types.number_of(method->getFunctionObjectParameterType()) : 0});
        tripwires.wire(wire);
    }
    return plan;
}

}  // namespace grader
