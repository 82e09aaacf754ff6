#include <llvm/ADT/StringExtras.h>

#include "analysis/rules/loops.h"
#include "analysis/rules/rules.h"

namespace grader {

Breaches no_loops(const Site& site, const RuleSetting& setting, const Unit& unit) {
    const auto loop = as_loop(*site.code, unit.graph);
    if (!loop || !unit.graph.student().wrote(loop->keyword) ||
        llvm::is_contained(setting.allow, loop->kind)) {
        return {};
    }
    // Where only one form of `for` is allowed, the message must say which this is.
    const bool is_plain = loop->kind != "range-for" || llvm::is_contained(setting.allow, "for");
    const std::string kind(is_plain ? loop->kind : "for");
    const std::string hint =
        setting.allow.empty() ? algorithm_hint(loop->body)
                              : "this question allows only these loops: " + llvm::join(setting.allow, ", ");
    return {{loop->keyword, "'" + kind + "' loop", hint}};
}

}  // namespace grader
