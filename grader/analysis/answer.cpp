#include "analysis/answer.h"

#include <set>

#include "analysis/graph/declarations.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

/// A plain name never means a member or a local, which may share it by chance.
bool bears_name(const clang::Decl& decl, llvm::StringRef name) {
    if (decl.getParentFunctionOrMethod() != nullptr) return false;
    if (decl.getDeclContext()->isRecord() && !name.contains("::")) return false;
    return is_tail_of(name.substr(0, name.find('<')), plain_name(decl));
}

/// Whether it has the name, or is a member of a class that has.
bool answers_to(const Node& node, llvm::StringRef name) {
    if (!isa<clang::FunctionDecl, clang::CXXRecordDecl, clang::TypedefNameDecl>(node.decl) &&
        node.variable() == nullptr) {
        return false;
    }
    const auto* owner = dyn_cast<clang::CXXRecordDecl>(node.decl->getDeclContext());
    return bears_name(*node.decl, name) || (owner != nullptr && bears_name(*owner, name));
}

bool is_call_operator(const Node& node) {
    return node.function() != nullptr && node.function()->getOverloadedOperator() == clang::OO_Call;
}

/// Whether `node` is what runs when the object in `variable` is called.
bool is_body_of(const Node& node, const Node& variable) {
    if (variable.variable() == nullptr || !is_call_operator(node)) return false;
    const auto* type = variable.variable()->getType().getNonReferenceType()->getAsCXXRecordDecl();
    const auto* owner = llvm::cast<clang::CXXMethodDecl>(node.decl)->getParent();
    return type != nullptr && type->hasDefinition() &&
           (clang::declaresSameEntity(type, owner) || type->isDerivedFrom(owner));
}

Nodes parts_among(const Nodes& candidates, llvm::StringRef name) {
    Nodes named;
    for (const Node* node : candidates) {
        if (answers_to(*node, name)) named.push_back(node);
    }
    Nodes parts = named;
    for (const Node* node : candidates) {
        if (llvm::any_of(named, [&](const Node* variable) { return is_body_of(*node, *variable); })) {
            parts.push_back(node);
        }
    }
    return parts;
}

Nodes parts_called_by(const Nodes& entries, llvm::StringRef name) {
    Nodes called;
    for (const Node* entry : entries) {
        for (const Edge& edge : first_own_from(*entry)) {
            if (!llvm::is_contained(called, edge.to)) called.push_back(edge.to);
        }
    }
    if (Nodes parts = parts_among(called, name); !parts.empty()) return parts;
    // A macro has given it another name.
    llvm::erase_if(called, [](const Node* node) {
        return node->decl->isImplicit() || (node->function() == nullptr && node->variable() == nullptr);
    });
    return called;
}

/// A template's instances say exactly what is called, so the template itself is read only if it has none.
Nodes without_instantiated_templates(Nodes nodes) {
    Origins instantiated;
    for (const Node* node : nodes) {
        if (!node->decl->isTemplated()) instantiated.insert(&origin_of(*node->decl));
    }
    llvm::erase_if(nodes, [&](const Node* node) {
        return node->decl->isTemplated() && instantiated.contains(&origin_of(*node->decl));
    });
    return nodes;
}

Nodes own_starts(const Graph& graph, CodeStart start) {
    if (start == CodeStart::nowhere) return {};
    return start == CodeStart::main ? parts_among(graph.own(), "main")
                                    : without_instantiated_templates(graph.own());
}

Answer find_answer(const Graph& graph, const QuestionRules& question) {
    Answer answer{.question = &question, .starts = graph.entries(question.entries)};
    const Nodes suite = question.function.empty() ? graph.suite() : Nodes();
    if (question.function.empty()) {
        answer.starts.insert(answer.starts.end(), suite.begin(), suite.end());
        llvm::append_range(answer.starts, own_starts(graph, question.start));
    } else if (answer.starts.empty()) {
        answer.parts = without_instantiated_templates(parts_among(graph.own(), question.function));
        answer.starts = answer.parts;
    } else {
        answer.parts = parts_called_by(answer.starts, question.function);
    }
    for (const Node* part : answer.parts) answer.origins.insert(&origin_of(*part->decl));
    return answer;
}

Origins stops_for(const Answer& answer, const std::vector<Answer>& answers) {
    Origins stops;
    for (const Answer& other : answers) {
        if (llvm::is_contained(answer.question->builds_on, other.question->id)) {
            stops.insert(other.origins.begin(), other.origins.end());
        }
    }
    // Two questions about the very same code are each charged for it.
    if (llvm::all_of(answer.origins, [&](const clang::Decl* origin) { return stops.contains(origin); })) {
        for (const auto* origin : answer.origins) stops.erase(origin);
    }
    return stops;
}

void walk(Answer& answer, const std::vector<Reach>& startup) {
    answer.whole = Reach::of_question(answer.starts, {}, startup);
    answer.charged =
        answer.stops.empty() ? answer.whole : Reach::of_question(answer.starts, answer.stops, startup);
}

}  // namespace

std::vector<Answer> find_answers(const Graph& graph, const std::vector<QuestionRules>& questions,
                                 const std::vector<Reach>& startup) {
    std::vector<Answer> answers;
    answers.reserve(questions.size());
    for (const auto& question : questions) answers.push_back(find_answer(graph, question));
    for (Answer& answer : answers) {
        answer.stops = stops_for(answer, answers);
        walk(answer, startup);
    }
    return answers;
}

Answer entered_at(const Node& node, const Answer& answer, const std::vector<Reach>& startup) {
    Answer entered{answer.question, {&node}, answer.parts, answer.origins, answer.stops};
    walk(entered, startup);
    return entered;
}

std::vector<Location> declarations_of(const Answer& answer, const StudentCode& student) {
    std::set<Location> places;
    for (const Node* part : answer.parts) {
        const auto is_its_object = [&](const Node* other) { return is_body_of(*part, *other); };
        if (llvm::any_of(answer.parts, is_its_object)) continue;
        for (const auto* decl : origin_of(*part->decl).redecls()) {
            if (student.holds(decl->getLocation())) places.insert(student.locate(decl->getLocation()));
        }
    }
    return {places.begin(), places.end()};
}

}  // namespace grader
