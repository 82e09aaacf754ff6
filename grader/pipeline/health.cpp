#include "pipeline/health.h"

#include <algorithm>

#include "compile/idle_rules/idle_rules.h"
#include "sandbox/confinement.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

void check_rules_work(Context& context) {
    CourseBuilds& builds = context.builds();
    builds.cache().file(
        "rules-work-" + builds.tools().grader_stamp.substr(0, 32), [&](const fs::path& draft) {
            const std::string file = "known_loop.h";
            const Compiled compiled = context.new_workbench().compile(
                {.texts = {{file, "int count(int n) {\n    while (n > 0) --n;\n    return n;\n}\n"}},
                 .units = {{file, SourceUnit::Role::bare}},
                 .check_only = true},
                0,
                {.questions = {{.id = "count", .function = "count", .rules = {{"no-loops", Effect::zero}}}}});
            const auto& analysis = compiled.report.analysis;
            const bool found =
                analysis && analysis->questions.contains("count") &&
                std::ranges::any_of(analysis->questions.at("count").findings, [](const Finding& finding) {
                    return finding.rule == "no-loops" && finding.where.line == 2;
                });
            if (!found)
                throw Fault(
                    "the style rules found nothing in a known loop, so {} is broken; build or install the "
                    "grader again",
                    builds.tools().plugin.string());
            write_file(draft, "");
        });
}

void refuse_idle_rules(Context& context) {
    const Assignment& assignment = context.assignment();
    if (assignment.course.is_kit || !has_a_rule_on(assignment)) return;
    Cache& cache = context.builds().cache();
    const std::string name = context.cache_name("no-idle-rule");
    if (cache.recall(name)) return;
    for (const IdleRule& rule : idle_rules(assignment)) {
        if (rule.spoils_marks)
            throw InputError("{}: {}", assignment.scheme_file().string(), printable_line(rule.problem));
    }
    cache.remember(name, "");
}

void check_sandbox_holds(Context& context) {
    const Isolation& isolation = context.options().isolation;
    const fs::path secret = context.assignment().scheme_file();
    if (isolation.mode == Isolation::Mode::none) return;
    if (!can_read_under({isolation, Role::tool, tool_layout().readable}, secret)) return;
    if (isolation.mode != Isolation::Mode::user)
        throw Fault("the sandbox does not hold: code inside it can read {}", secret.string());
    throw Fault("the user {} can read the course; keep it from them with: chmod go-rwx {}", isolation.user,
                context.assignment().course.root.string());
}

}  // namespace grader
