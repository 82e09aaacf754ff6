#pragma once

#include <clang/AST/ASTContext.h>

#include <map>
#include <set>

#include "analysis/plugin/places.h"
#include "analysis/plugin/tripwires.h"
#include "model/analysis.h"
#include "model/watch_map.h"

namespace grader {

/// Starts the annotation of a variable. Its place in the map follows.
inline constexpr llvm::StringLiteral watched_annotation = "watched ";

/// What the pass over the generated code needs to know of the source.
struct WatchPlan {
    struct Function {
        int number = 0;  ///< In the map.
        std::string file;
        std::set<int> return_lines;
    };

    UnitMap map;
    std::map<int, Function> by_tripwire;
};

/// Marks the student's functions and variables, so that they can be found in the generated code. A function
/// has its tripwire for that, and a variable an annotation.
class WatchSubjects {
public:
    WatchSubjects(Places& places, const AnalysisRequest& request) : places_(places), request_(request) {}

    /// Call it before any code is generated for the declaration. A second call does no harm.
    void mark(clang::Decl& declaration);
    /// Marks all the rest, once the unit is whole.
    WatchPlan finish(clang::ASTContext& context, Tripwires& tripwires);

private:
    class Marker;

    bool is_students(const clang::Decl& declaration);

    Places& places_;
    const AnalysisRequest& request_;
    std::vector<const clang::VarDecl*> variables_;
    llvm::SetVector<const clang::FunctionDecl*> functions_;
};

}  // namespace grader
