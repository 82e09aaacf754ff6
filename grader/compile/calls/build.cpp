#include "compile/calls/build.h"

#include <algorithm>

#include "compile/calls/near_miss.h"
#include "compile/calls/refusals.h"
#include "compile/second_opinion.h"
#include "support/text.h"

namespace grader {
namespace {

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
    const std::optional<Analysis>& analysis = salvaged.report.analysis;
    if (!analysis || (facts.refusal && facts.refusal->status == Status::not_attempted)) return facts;
    facts.findings = analysis->questions.at(question.id).findings;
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
    SourceUnit unit{.texts = std::move(texts), .file = target.file, .calls = builds.calls_of(target.file)};
    const auto is_wanted = [&](const Call& call) {
        return std::ranges::count(target.questions, call.question, &Question::id) > 0;
    };
    for (Call& call : unit.calls) {
        if (!is_wanted(call)) call.refusal = {Status::not_attempted};
    }
    const Salvaged salvaged = salvage(bench, unit);

    Built built = bench.built();
    built.libraries.insert(built.libraries.begin(), supplied.begin(), supplied.end());
    built.analysis = salvaged.report.analysis;
    built.facts.is_repeatable = !salvaged.met_a_limit;
    std::vector<CompileError> costly;
    for (Call call : salvaged.built.calls) {
        if (!is_wanted(call)) continue;
        call.refusal = refusal_of(call, *builds.assignment().question(call.question), salvaged);
        if (call.refusal && !contains(costly, call.refusal->error)) costly.push_back(call.refusal->error);
        built.calls.push_back(std::move(call));
    }
    for (const Question* question : target.questions) {
        QuestionFacts& facts = built.facts.questions.emplace_back(facts_of(*question, built.calls, salvaged));
        std::ranges::transform(stand_ins, std::back_inserter(facts.stand_ins), &Question::id);
        const bool is_absent =
            stand_ins.empty() && facts.refusal && facts.refusal->status == Status::not_attempted;
        if (const auto note = is_absent ? near_miss(bench, salvaged, *question) : std::nullopt)
            built.facts.notes.push_back(*note);
    }
    if (stand_ins.empty()) {
        built.facts.add({.notes = second_opinions(bench, salvaged, costly)});
        built.facts.add({.notes = notes_on(salvaged, costly),
                         .findings = built.analysis ? built.analysis->unreached : std::vector<Finding>()});
    }
    return {built, salvaged};
}

}  // namespace grader
