#include "pipeline/health.h"

#include <algorithm>

#include "compile/idle_rules/idle_rules.h"
#include "sandbox/confinement.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {

void check_rules_work(Context& context) {
    if (!has_a_rule_on(context.assignment())) return;
    context.cache().once({"rules-work", {context.tools().grader_stamp}}, [&] {
        const Question count{.id = "count", .function = "count"};
        const std::string file = "known_loop.h";
        const Recipe recipe{
            .target = {.questions = {&count}},
            .texts = {{file, "int count(int n) {\n    while (n > 0) --n;\n    return n;\n}\n"}},
            .units = {{file, SourceUnit::Role::bare}},
            .check_only = true};
        const QuestionRules rules{
            .id = count.id, .function = count.function, .rules = {{"no-loops", Effect::zero}}};
        const std::optional<Analysis> analysis =
            context.new_workbench().compile(recipe, 0, {.questions = {rules}}).report.analysis;
        const auto is_the_loop = [](const Finding& finding) {
            return finding.rule == "no-loops" && finding.where.line == 2;
        };
        if (analysis && analysis->questions.contains(count.id) &&
            std::ranges::any_of(analysis->questions.at(count.id).findings, is_the_loop))
            return;
        throw Fault(
            "the style rules found nothing in a known loop, so {} is broken; build or install the grader "
            "again",
            context.tools().plugin.string());
    });
}

void refuse_idle_rules(Context& context) {
    const Assignment& assignment = context.assignment();
    if (assignment.course.is_kit || !has_a_rule_on(assignment)) return;
    context.cache().once(context.builds().key("no-idle-rule"), [&] {
        for (const IdleRule& rule : idle_rules(assignment)) {
            if (rule.spoils_marks)
                throw InputError("{}: {}", assignment.scheme_file().string(), printable_line(rule.problem));
        }
    });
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
