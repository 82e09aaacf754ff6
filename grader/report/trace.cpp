#include "report/trace.h"

#include <fmt/format.h>

#include <algorithm>

#include "report/explanations.h"
#include "report/terminal.h"
#include "report/walk_steps.h"
#include "support/text.h"

namespace grader {
namespace {

/// Of a sequence that keeps its length, only the elements that changed, if they are few.
std::string change_of(const ShownVariable& variable) {
    constexpr std::size_t most_elements_named = 3;
    const HeldVariable& now = *variable.now;
    std::string name = now.node != 0 ? fmt::format("#{}", now.node) : now.name;
    if (!now.caller.empty()) name += " in " + now.caller;
    if (now.is_lost) return fmt::format("{} is not freed, and no variable here leads to it", name);
    std::vector<std::string> elements;
    const std::vector<HeldPart>& parts = now.value.parts;
    if (now.value.shape == Held::Shape::sequence && now.caller.empty() && variable.before != nullptr &&
        variable.before->value.parts.size() == parts.size()) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (parts[index] != variable.before->value.parts[index])
                elements.push_back(
                    fmt::format("{}[{}] = {}", name, index, text_of({.parts = {parts[index]}})));
        }
    }
    if (!elements.empty() && elements.size() <= most_elements_named) return joined(elements, ", ");
    return name + " = " + text_of(now.value);
}

std::string account_of_step(const ShownStep& shown) {
    std::vector<std::string> changes;
    for (const ShownVariable& variable : shown.variables) {
        if (variable.has_changed()) changes.push_back(change_of(variable));
    }
    const WalkStep& step = *shown.step;
    std::vector<std::string> clauses = {
        step.kind == StepKind::entered ? shown.event : "",
        step.read.empty() ? "" : "reads " + quoted_output(step.read), joined(changes, ", "),
        step.printed.empty() ? "" : "prints " + quoted_output(step.printed),
        step.kind == StepKind::entered || step.kind == StepKind::calls ? "" : shown.event};
    std::erase(clauses, "");
    return joined(clauses, "; ");
}

std::string steps_text(const Walk& walk, const Texts& sources, bool colour) {
    constexpr int deepest_indent = 8;
    std::string text;
    std::string file;
    std::vector<std::string> lines;
    std::map<std::pair<int, int>, std::int64_t> rounds;  // By depth, and the line of the loop.
    for (const ShownStep& shown : steps_to_show(walk, sources)) {
        const WalkStep& step = *shown.step;
        const std::string indent(2 * std::clamp(step.depth, 0, deepest_indent), ' ');
        if (shown.left_out > 0)
            text += inked(fmt::format("      ⋮ {} steps are left out", shown.left_out), Ink::yellow, colour) +
                    "\n";
        if (std::exchange(file, step.file) != step.file) {
            lines = lines_of(sources.contains(file) ? sources.at(file) : "");
            text += inked(file, Ink::bold, colour) + "\n";
        }
        const std::pair loop(step.depth, step.loop_line);
        rounds.erase(rounds.upper_bound(loop), rounds.end());
        if (std::exchange(rounds[loop], step.round) != step.round && step.round != 0)
            text += inked(fmt::format("      | {}round {} of line {}", indent, step.round, step.loop_line),
                          Ink::faint, colour) +
                    "\n";
        const std::string code =
            step.line >= 1 && step.line <= std::ssize(lines) ? trimmed(lines[step.line - 1]) : "";
        text += fmt::format("{:>5} | {}{}\n", step.line, indent, printable(clipped(code, 200)));
        if (const std::string account = account_of_step(shown); !account.empty())
            text += fmt::format("      | {}    {}\n", indent, inked("→ " + account, Ink::cyan, colour));
    }
    return text + indented(walk.ending, 0);
}

}  // namespace

const TestResult* test_named(const QuestionResult& question, const std::string& name) {
    for (const CriterionResult& criterion : question.criteria) {
        const auto test = std::ranges::find(criterion.tests, name, &TestResult::name);
        if (test != criterion.tests.end() && !test->hidden) return &*test;
    }
    return nullptr;
}

const QuestionResult* question_to_trace(const Result& result) {
    for (const QuestionResult* question : result.questions()) {
        if (!question->walk.empty()) return question;
    }
    return nullptr;
}

std::string trace_text(const QuestionResult& question, const Texts& sources, bool colour) {
    const Walk walk = unpacked_walk(question.walk);
    const TestResult* test = test_named(question, walk.test);
    std::string text = inked(fmt::format("{}: {}", question.id, walk.test), Ink::bold, colour) +
                       fmt::format(
                           "\nUnder each line is what it did. {} is a value that was never given, and #1 is "
                           "a block from new or malloc.\n\n",
                           unset_text);
    text += steps_text(walk, sources, colour) + "\n";
    // The remarks say where and how a test that the student wrote fails.
    if (test == nullptr) return text + "Then it fails.\n" + joined(question.remarks, "\n") + "\n";
    if (test->failure) return text + explain_failure(*test->failure, colour);
    if (test->status == Status::passed) return text + "This test passes.\n";
    return text + "This test was not judged. Check the work to see why its criterion is lost.\n";
}

}  // namespace grader
