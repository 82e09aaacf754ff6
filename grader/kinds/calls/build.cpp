#include "kinds/calls/build.h"

#include <algorithm>
#include <set>

#include "compile/plain_build.h"
#include "compile/salvage/account.h"
#include "kinds/calls/course_code.h"
#include "kinds/calls/near_miss.h"
#include "kinds/calls/refusals.h"
#include "kinds/calls/scheme.h"
#include "kinds/calls/stand_ins.h"
#include "support/text.h"

namespace grader {
namespace {

std::optional<std::set<std::string>> reached_by(const std::vector<Call>& calls, const Salvaged& salvaged) {
    const std::optional<Analysis>& analysis = salvaged.report.analysis;
    if (!analysis || !salvaged.damage.empty() || salvaged.built.has_several_units()) return std::nullopt;
    std::set<std::string> reached;
    for (const Call& call : calls) {
        const auto found = analysis->reaches.find(entry_of(call.name));
        if (found == analysis->reaches.end()) return std::nullopt;
        std::ranges::transform(found->second, std::inserter(reached, reached.end()), place_key);
    }
    return reached;
}

QuestionFacts facts_of(const Question& question, const std::vector<Call>& all_calls,
                       const Salvaged& salvaged) {
    QuestionFacts facts{.id = question.id, .file = question.file};
    std::vector<Call> calls = all_calls;
    std::erase_if(calls, [&](const Call& call) { return call.question != question.id; });
    if (std::ranges::all_of(calls, [](const Call& call) { return call.refusal.has_value(); }))
        facts.refusal = calls.front().refusal;
    const std::vector<Location> declarations = declarations_of(question, salvaged);
    if (!declarations.empty() && declarations.back().file == facts.file)
        facts.line = declarations.back().line;
    if (facts.refusal && facts.refusal->status == Status::not_attempted) return facts;
    facts.findings = findings_of(question, salvaged);
    facts.reached = reached_by(calls, salvaged);
    return facts;
}

Recipe recipe_with_calls(Context& context, const TargetWork& work) {
    const Target& target = work.target;
    const Texts texts = work.stand_ins.empty() ? work.texts : with_stand_ins(*work.first_try, work.stand_ins);
    Recipe recipe = recipe_for(context.assignment(), target, texts);
    // The adapter comes first, since the linker keeps the first definition.
    std::erase_if(recipe.units, [&](const SourceUnit& unit) { return unit.file == target.file; });
    recipe.units.insert(recipe.units.begin(), {target.file, SourceUnit::Role::adapter});
    recipe.adapter.calls_file = calls_file_for(target.file, context.assignment());
    recipe.adapter.all = context.inputs_of(recipe.adapter.calls_file).own;
    recipe.calls = calls_of(target.file, context);
    return recipe;
}

bool is_solution_stateless(const Question& question, Context& context) {
    const std::string answer = context.cache().memo(context.builds().key("stateless", {question.file}), [&] {
        const Assignment& assignment = context.assignment();
        const TargetWork work = work_on(assignment.target_of(question), solution_of(assignment), assignment);
        return Memo{work.is_begun && build_calls(context, work).built.is_stateless ? "yes" : "no"};
    });
    return answer == "yes";
}

}  // namespace

Built build_calls_plainly(Context& context, const Build& usual, PlainWay way) {
    Recipe recipe = as_handed_in(usual.code.value());
    // Only a question that was not attempted has its calls left out.
    for (Call& call : recipe.calls) {
        const auto made = std::ranges::find(usual.built.calls, call.name, &Call::name);
        if (made == usual.built.calls.end()) continue;
        call.refusal = made->refusal;
        if (call.refusal && call.refusal->status != Status::not_attempted) call.refusal.reset();
    }
    Words stand_ins(usual.built.libraries.begin(), usual.built.libraries.end());
    stand_ins.resize(stand_ins.size() - usual.code->linked.libraries.size());
    Workbench bench = context.new_workbench();
    return build_plainly(bench, recipe, way, with_workers_start(stand_ins));
}

Build build_calls(Context& context, const TargetWork& work) {
    const Questions& questions = work.target.questions;
    const bool is_first_try = work.stand_ins.empty();
    // First, so that a signature that is wrong is found to be the course's fault, and not the student's.
    std::vector<fs::path> supplied;
    for (const Question* stand_in : work.stand_ins) supplied.push_back(solution_library(*stand_in, context));

    Recipe recipe = recipe_with_calls(context, work);
    const auto is_wanted = [&](const Call& call) {
        return std::ranges::count(questions, call.question, &Question::id) > 0;
    };
    for (Call& call : recipe.calls) {
        if (!is_wanted(call)) call.refusal = {Status::not_attempted};
    }
    Workbench bench = context.new_workbench();
    Salvaged salvaged = salvage(bench, {recipe.texts, recipe});

    std::vector<Call> calls = salvaged.built.calls;
    std::erase_if(calls, std::not_fn(is_wanted));
    std::vector<CompileError> refused;
    for (Call& call : calls) {
        call.refusal = refusal_of(call, *context.assignment().question(call.question), salvaged);
        if (call.refusal) refused.push_back(call.refusal->error);
    }
    // In one unit, the graph says what each call reaches. Across units, only running the tests does.
    Built built = account_of(bench, salvaged, [&](const CompileError& error) {
        return is_first_try && (recipe.has_several_units() || contains(refused, error));
    });
    built.libraries.insert(built.libraries.begin(), supplied.begin(), supplied.end());
    built.calls = calls;
    built.is_stateless = built.analysis && built.analysis->is_stateless &&
                         std::ranges::all_of(work.stand_ins, [&](const Question* stand_in) {
                             return is_solution_stateless(*stand_in, context);
                         });
    built.facts.refused_calls = refused;
    for (const Question* question : questions) {
        const QuestionFacts& facts = built.facts.questions.emplace_back(facts_of(*question, calls, salvaged));
        if (!is_first_try || !facts.refusal || facts.refusal->status != Status::not_attempted) continue;
        if (const auto note = near_miss(bench, salvaged, *question)) built.facts.notes.push_back(*note);
    }
    return {.built = std::move(built), .code = std::move(salvaged)};
}

}  // namespace grader
