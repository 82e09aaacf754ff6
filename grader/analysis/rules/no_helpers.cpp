#include "analysis/graph/declarations.h"
#include "analysis/rules/rules.h"

namespace grader {
namespace {

bool is_in_main(const clang::FunctionDecl& function) {
    const auto* outer = llvm::dyn_cast_or_null<clang::FunctionDecl>(function.getParentFunctionOrMethod());
    return function.isMain() || (outer != nullptr && is_in_main(*outer));
}

/// The functions with a written body in the question's file and in the headers that it includes. For a
/// program, they are those of every unit.
std::vector<const clang::FunctionDecl*> functions_beside(const Answer& answer, const Unit& unit) {
    const StudentCode& student = unit.graph.student();
    std::string file = answer.question->file;
    if (answer.question->function.empty()) {
        file = unit.request.file;
    } else if (file.empty()) {
        file = student.locate(answer.parts.front()->decl->getLocation()).file;
    }
    std::vector<const clang::FunctionDecl*> functions;
    for (const Node* node : unit.graph.own()) {
        const auto* function = node->function();
        if (function == nullptr || !function->doesThisDeclarationHaveABody() || function->isImplicit() ||
            function->isDefaulted() || is_part_of_lambda(*function)) {
            continue;
        }
        if (file == unit.request.file || student.is_included_by(function->getLocation(), file)) {
            functions.push_back(function);
        }
    }
    return functions;
}

/// Whether a question asks for this function. Of several overloads it asks for one: the first that the
/// tests call or, with no tests, the last in the file.
bool is_asked_for(const clang::FunctionDecl& function, const Answer& answer) {
    if (!answer.origins.contains(&origin_of(function))) return false;
    if (llvm::isa<clang::CXXMethodDecl>(function)) return true;
    Nodes overloads = answer.parts;
    llvm::erase_if(overloads,
                   [](const Node* part) { return part->function() == nullptr || !is_defined(*part->decl); });
    const auto is_earlier = [](const Node* a, const Node* b) {
        return a->decl->getLocation() < b->decl->getLocation();
    };
    const Node* chosen =
        answer.starts == answer.parts ? *llvm::max_element(overloads, is_earlier) : overloads.front();
    return &origin_of(*chosen->decl) == &origin_of(function);
}

/// A question about a class asks for all its members, called or not.
bool is_member_of_answer(const clang::FunctionDecl& function, const Answer& answer) {
    const auto* method = llvm::dyn_cast<clang::CXXMethodDecl>(&function);
    return method != nullptr && !answer.question->function.empty() &&
           is_tail_of(answer.question->function, plain_name(*method->getParent()));
}

}  // namespace

Breaches no_helpers(const Answer& answer, const RuleSetting& /*setting*/, const Unit& unit) {
    const std::string asked = answer.question->function.empty() ? "main" : answer.question->function;
    Breaches breaches;
    for (const auto* function : functions_beside(answer, unit)) {
        const auto is_its_answer = [&](const Answer& any) {
            return is_asked_for(*function, any) || is_member_of_answer(*function, any);
        };
        if (is_in_main(*function) || llvm::any_of(unit.answers, is_its_answer)) continue;
        const std::string name = plain_name(*function);
        const std::string what =
            name == asked ? "a second function named " + name : "helper function " + name;
        breaches.push_back({function->getLocation(), what + ", where " + asked + " must be the only function",
                            "write it as a lambda inside " + asked + ", or delete it if nothing uses it"});
    }
    return breaches;
}

std::vector<Finding> leftover_main(const Unit& unit) {
    const auto is_on = [](const RuleSetting& it) {
        return it.rule == "no-helpers" && it.effect != Effect::off;
    };
    for (const Answer& answer : unit.answers) {
        if (answer.parts.empty() || llvm::none_of(answer.question->rules, is_on)) continue;
        for (const auto* function : functions_beside(answer, unit)) {
            if (!function->isMain()) continue;
            return {{"no-helpers",
                     Effect::note,
                     unit.graph.student().locate(function->getLocation()),
                     "main is not counted as a helper; no question reaches it",
                     {"main"},
                     "keep main in a file of its own"}};
        }
    }
    return {};
}

}  // namespace grader
