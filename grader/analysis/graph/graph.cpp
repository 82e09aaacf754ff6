#include "analysis/graph/graph.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclFriend.h>
#include <clang/AST/DeclTemplate.h>

#include "analysis/clang_versions.h"
#include "analysis/graph/declarations.h"
#include "analysis/graph/scanner.h"

namespace grader {

using llvm::dyn_cast;
using llvm::isa;

namespace {

constexpr llvm::StringLiteral adapter_namespace = "under_test";

bool is_in_adapter_namespace(const clang::Decl& decl) {
    const auto* scope = dyn_cast<clang::NamespaceDecl>(decl.getDeclContext()->getRedeclContext());
    return scope != nullptr && scope->getName() == adapter_namespace;
}

bool runs_unasked(const Node& node) {
    if (node.decl->isTemplated()) return false;
    if (const auto* variable = node.variable()) return !variable->isStaticLocal() && is_defined(*variable);
    return isa<clang::FileScopeAsmDecl>(node.decl) || node.decl->hasAttr<clang::ConstructorAttr>() ||
           node.decl->hasAttr<clang::DestructorAttr>();
}

}  // namespace

Graph::Graph(clang::ASTContext& context, const StudentCode& student) : context_(context), student_(student) {
    add_file_scope(*context.getTranslationUnitDecl());
    // NOLINTNEXTLINE(modernize-loop-convert): scanning a node adds those that it refers to.
    for (std::size_t next = 0; next < nodes_.size(); ++next) Scanner(*this, nodes_[next]).scan();
    follow_symbols();
}

void Graph::add_file_scope(const clang::DeclContext& scope) {
    for (const clang::Decl* decl : scope.noload_decls()) {
        if (decl->isFromASTFile()) continue;
        if (isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(decl)) {
            add_file_scope(*llvm::cast<clang::DeclContext>(decl));
        } else if (student_.holds(decl->getLocation()) || student_.is_in_suite(decl->getLocation())) {
            add_all_in(*decl);
        } else if (isa<clang::FunctionDecl>(decl) && is_in_adapter_namespace(*decl)) {
            entries_.push_back(&add(*decl));
        }
    }
}

void Graph::add_all_in(const clang::Decl& decl) {
    if (decl.isImplicit()) return;
    if (const auto* generic = dyn_cast<clang::TemplateDecl>(&decl)) {
        if (const auto* pattern = generic->getTemplatedDecl()) add_all_in(*pattern);
        // Another unit may call an instance that nothing here does.
        if (const auto* functions = dyn_cast<clang::FunctionTemplateDecl>(generic)) {
            for (const auto* instance : functions->specializations()) {
                if (instance->getTemplateSpecializationKind() == clang::TSK_ExplicitInstantiationDefinition)
                    add(*instance);
            }
        }
    } else if (const auto* befriended = dyn_cast<clang::FriendDecl>(&decl)) {
        if (const auto* inner = befriended->getFriendDecl()) add_all_in(*inner);
    } else if (const auto* type = dyn_cast<clang::TagDecl>(&decl)) {
        add(decl);
        for (const clang::Decl* member : type->decls()) add_all_in(*member);
    } else if (isa<clang::FunctionDecl, clang::VarDecl, clang::FieldDecl, clang::EnumConstantDecl,
                   clang::TypedefNameDecl, clang::FileScopeAsmDecl, clang::StaticAssertDecl>(decl)) {
        add(decl);
    }
}

Node& Graph::add(const clang::Decl& decl) {
    Node*& known = by_decl_[decl.getCanonicalDecl()];
    if (known == nullptr) {
        known = &nodes_.emplace_back();
        known->decl = &definition_of(decl);
        known->own = is_students(*known->decl, student_);
        if (known->own) own_.push_back(known);
    }
    return *known;
}

const Site& Graph::add_site(Node& node, Site site) {
    site.node = &node;
    node.sites.push_back(&sites_.emplace_back(site));
    return sites_.back();
}

// An alias, an asm label or extern "C" lets a bare declaration stand for code that has another name.
void Graph::follow_symbols() {
    const auto is_bare = [](const Node& node) {
        return node.own && has_symbol(*node.decl) && !is_defined(*node.decl);
    };
    if (llvm::none_of(nodes_, is_bare)) return;
    llvm::StringMap<Nodes> by_symbol;
    Nodes assembly;
    for (const Node* node : own_) {
        if (has_symbol(*node->decl)) by_symbol[symbol_of(*node->decl)].push_back(node);
        if (isa<clang::FileScopeAsmDecl>(node->decl)) assembly.push_back(node);
    }
    for (Node& declared : llvm::make_filter_range(nodes_, is_bare)) {
        const std::string symbol = symbol_behind(*declared.decl);
        Nodes suppliers = by_symbol.lookup(symbol);
        for (const Node* block : assembly) {
            const std::string text = text_of_assembly(*llvm::cast<clang::FileScopeAsmDecl>(block->decl));
            if (text.find(symbol) != std::string::npos) suppliers.push_back(block);
        }
        for (const Node* supplier : suppliers) {
            if (supplier != &declared)
                declared.edges.push_back({supplier, Use::direct, declared.decl->getLocation()});
        }
    }
}

Nodes Graph::entries(const std::vector<std::string>& names) const {
    Nodes found;
    for (const Node* entry : entries_) {
        if (llvm::is_contained(names, entry->function()->getNameAsString())) found.push_back(entry);
    }
    return found;
}

Nodes Graph::suite() const {
    Nodes found;
    for (const Node& node : nodes_) {
        if (!node.own && !node.decl->isTemplated() && is_defined(*node.decl) &&
            student_.is_in_suite(node.decl->getLocation()))
            found.push_back(&node);
    }
    return found;
}

Nodes Graph::startup() const {
    Nodes found;
    for (const Node* node : own_) {
        if (runs_unasked(*node)) found.push_back(node);
    }
    return found;
}

}  // namespace grader
