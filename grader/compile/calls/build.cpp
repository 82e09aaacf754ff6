#include "compile/calls/build.h"

#include <algorithm>

#include "compile/calls/near_miss.h"
#include "compile/calls/refusals.h"
#include "compile/salvage/account.h"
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
    // What a function reaches cannot be judged once part of it has been taken out.
    if (facts.refusal)
        std::erase_if(facts.findings, [](const Finding& finding) { return finding.rule == "must-use"; });
    return facts;
}

}  // namespace

CallsBuild build_calls(Workbench bench, const Target& target, Texts texts,
                       const std::vector<const Question*>& stand_ins) {
    CourseBuilds& builds = bench.builds();
    // First, so that a signature that is wrong is found to be the course's fault, and not the student's.
    std::vector<fs::path> supplied;
    for (const Question* stand_in : stand_ins) supplied.push_back(builds.solution_library(*stand_in));
    Recipe recipe = recipe_for(builds.assignment(), target, std::move(texts));
    recipe.calls = builds.calls_of(target.file);
    const auto is_wanted = [&](const Call& call) {
        return std::ranges::count(target.questions, call.question, &Question::id) > 0;
    };
    for (Call& call : recipe.calls) {
        if (!is_wanted(call)) call.refusal = {Status::not_attempted};
    }
    const Salvaged salvaged = salvage(bench, {recipe.texts, recipe});

    std::vector<Call> calls = salvaged.built.calls;
    std::erase_if(calls, std::not_fn(is_wanted));
    for (Call& call : calls)
        call.refusal = refusal_of(call, *builds.assignment().question(call.question), salvaged);
    // In one unit, the graph says what each call reaches. Across units, only running the tests does.
    Built built = account_of(bench, salvaged, [&](const CompileError& error) {
        const auto is_refused_for_it = [&](const Call& call) {
            return call.refusal && call.refusal->error == error;
        };
        return stand_ins.empty() &&
               (recipe.has_several_units() || std::ranges::any_of(calls, is_refused_for_it));
    });
    built.libraries.insert(built.libraries.begin(), supplied.begin(), supplied.end());
    built.calls = calls;
    built.is_stateless = stand_ins.empty() && built.analysis && built.analysis->is_stateless;
    for (const Question* question : target.questions) {
        QuestionFacts& facts = built.facts.questions.emplace_back(facts_of(*question, built.calls, salvaged));
        std::ranges::transform(stand_ins, std::back_inserter(facts.stand_ins), &Question::id);
        const bool is_absent =
            stand_ins.empty() && facts.refusal && facts.refusal->status == Status::not_attempted;
        if (const auto note = is_absent ? near_miss(bench, salvaged, *question) : std::nullopt)
            built.facts.notes.push_back(*note);
    }
    // The first try has said all that there is to say of the student's files.
    if (!stand_ins.empty()) built.asides.clear(), built.facts.notes.clear(), built.facts.findings.clear();
    return {built, salvaged};
}

}  // namespace grader
