#include "report/walk_steps.h"

#include <algorithm>
#include <utility>

#include "support/text.h"

namespace grader {
namespace {

std::string event_of(const WalkStep& step) {
    if (step.kind == StepKind::entered) return step.function + " starts";
    if (step.kind == StepKind::calls) return "it makes a call";
    if (step.kind == StepKind::stopped) return "the run stops here";
    if (step.kind == StepKind::returned) return trimmed(step.function + " returns " + step.returned);
    return "";
}

bool is_lone_brace(const WalkStep& step, const std::map<std::string, std::vector<std::string>>& lines) {
    const auto file = lines.find(step.file);
    if (file == lines.end() || step.line < 1 || step.line > std::ssize(file->second)) return false;
    return file->second[step.line - 1].find_first_not_of(" \t{}") == std::string::npos;
}

/// Whether it is the return that follows from the step before, once the function's variables have ended.
bool only_ends(const WalkStep& before, const ShownStep& shown) {
    const WalkStep& step = *shown.step;
    const auto is_lost = [](const ShownVariable& each) { return each.now->is_lost && each.has_changed(); };
    return step.kind == StepKind::returned && before.kind == StepKind::ran && before.depth == step.depth &&
           before.line == step.line && shown.left_out == 0 && step.printed.empty() &&
           std::ranges::none_of(shown.variables, is_lost);
}

/// Of several with one name, it is the one at the same place among those.
const HeldVariable* earlier_self(const HeldVariable& variable, const std::vector<ShownVariable>& so_far,
                                 const WalkStep* earlier, const Walk& walk) {
    const auto is_namesake = [&](const HeldVariable* other) {
        return other->name == variable.name && other->node == variable.node &&
               other->caller == variable.caller;
    };
    auto to_pass = std::ranges::count_if(so_far, is_namesake, &ShownVariable::now);
    if (earlier == nullptr) return nullptr;
    for (const int place : earlier->variables) {
        if (is_namesake(&walk.variables[place]) && to_pass-- == 0) return &walk.variables[place];
    }
    return nullptr;
}

}  // namespace

std::vector<ShownStep> steps_to_show(const Walk& walk, const Texts& sources) {
    std::map<std::string, std::vector<std::string>> lines;
    for (const auto& [file, text] : sources) lines[file] = lines_of(text);
    std::vector<ShownStep> shown;
    std::map<int, const WalkStep*> latest_by_depth;
    std::map<int, const HeldVariable*> nodes;
    const WalkStep* previous = nullptr;
    for (const WalkStep& step : walk.steps) {
        ShownStep each{.step = &step,
                       .left_out = step.number - (previous != nullptr ? previous->number : 0) - 1,
                       .event = event_of(step)};
        const WalkStep* in_same_call = latest_by_depth[step.depth];
        if (step.kind == StepKind::entered ||
            (in_same_call != nullptr && in_same_call->function != step.function))
            in_same_call = nullptr;
        for (const int place : step.variables) {
            const HeldVariable& variable = walk.variables[place];
            const HeldVariable* before = variable.node != 0
                                             ? std::exchange(nodes[variable.node], &variable)
                                             : earlier_self(variable, each.variables, in_same_call, walk);
            each.variables.push_back(
                {&variable, before == nullptr && !variable.caller.empty() ? &variable : before});
        }
        latest_by_depth[step.depth] = previous = &step;
        const bool does_nothing = step.kind == StepKind::ran && each.left_out == 0 && step.printed.empty() &&
                                  std::ranges::none_of(each.variables, &ShownVariable::has_changed);
        if (!shown.empty() && only_ends(*shown.back().step, each)) {
            shown.back().event = each.event;
        } else if (!does_nothing || !is_lone_brace(step, lines)) {
            shown.push_back(std::move(each));
        }
    }
    return shown;
}

std::string quoted_output(const std::string& text) {
    return '"' + replaced(replaced(text, "\n", "\\n"), "\t", "\\t") + '"';
}

}  // namespace grader
