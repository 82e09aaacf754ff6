#include "compile/recipe.h"

#include <algorithm>
#include <set>

#include "model/tripwires.h"
#include "support/files.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {

QuestionRules::Start start_of(const Assignment& assignment, const Recipe& recipe) {
    const QuestionKind kind = recipe.target.kind;
    if (kind != QuestionKind::program && kind != QuestionKind::tests) return QuestionRules::Start::nowhere;
    const bool is_main_given = std::ranges::any_of(recipe.units, [&](const SourceUnit& unit) {
        return contains(assignment.given, unit.file) && mentions(recipe.texts.at(unit.file), "main");
    });
    return kind == QuestionKind::tests || is_main_given ? QuestionRules::Start::everywhere
                                                        : QuestionRules::Start::main;
}

Recipe recipe_for(const Assignment& assignment, const Target& target, Texts texts,
                  const std::vector<std::string>& suite) {
    Recipe recipe{.target = target, .texts = std::move(texts)};
    std::vector<std::string> sources = target.files;
    for (const std::string& name : assignment.given) {
        if (!is_source_file(name)) continue;
        recipe.texts.try_emplace(name, read_input(assignment.starter_folder() / name));
        sources.push_back(name);
    }
    std::erase_if(sources, [&](const std::string& name) {
        return !is_source_file(name) || (target.kind == QuestionKind::function && name == target.file);
    });
    std::set<fs::path> included;
    for (const auto& [name, text] : sources.empty() ? Texts() : recipe.texts) {
        for (const IncludeName& include : includes_in(text))
            included.insert(fs::path(include.name).filename());
    }
    // The order matters: errors are cheapest to find in small units, and the linker keeps the first
    // definition.
    if (target.kind == QuestionKind::function)
        recipe.units.push_back({target.file, SourceUnit::Role::adapter});
    for (const std::string& name : sources) {
        if (recipe.texts.contains(name) && !included.contains(fs::path(name).filename()))
            recipe.units.push_back({name});
    }
    for (const std::string& name : suite) recipe.units.push_back({name, SourceUnit::Role::suite});
    return recipe;
}

std::string entry_of(const std::string& call) { return "harness_call_" + call; }

AnalysisRequest analysis_request(const Assignment& assignment, const Recipe& recipe, std::size_t index) {
    const SourceUnit& unit = recipe.units.at(index);
    AnalysisRequest request{.given_files = assignment.given,
                            .file = unit.file,
                            .has_other_units = recipe.has_several_units(),
                            .is_whole_files = recipe.target.is_whole_files(),
                            .is_for_suite = recipe.target.kind == QuestionKind::suite,
                            .first_tripwire = static_cast<int>(index) * tripwires_a_unit};
    if (unit.role == SourceUnit::Role::bare) return request;
    request.rules = assignment.rules;
    // What clang-tidy finds is charged to the functions that reach it.
    request.lists_definitions =
        !request.is_whole_files && std::ranges::any_of(recipe.target.questions, &Question::has_checks);

    std::vector<std::string> foundations;
    for (const Question* question : assignment.questions()) {
        if (question->file == recipe.target.file)
            std::ranges::copy(assignment.foundations_of(*question), std::back_inserter(foundations));
    }
    // What any question reaches, by the assignment's own rules, is no dead code in any unit.
    const QuestionRules::Start start = start_of(assignment, recipe);
    QuestionRules anyone{.rules = assignment.rules, .start = start};
    for (const Question* question :
         request.is_whole_files ? recipe.target.questions : assignment.questions()) {
        const bool is_in_reach =
            question->kind == QuestionKind::function &&
            (recipe.texts.contains(question->file) || contains(foundations, question->id));
        if (!is_in_reach && !request.is_whole_files) continue;
        QuestionRules asked{question->id, question->function, question->file, question->builds_on,
                            {},           question->rules,    start};
        for (const Call& call : unit.role == SourceUnit::Role::adapter ? recipe.calls : std::vector<Call>()) {
            if (call.question == question->id && !call.refusal)
                anyone.entries.push_back(asked.entries.emplace_back(entry_of(call.name)));
        }
        request.questions.push_back(std::move(asked));
    }
    if (request.has_other_units) request.questions.push_back(std::move(anyone));
    return request;
}

}  // namespace grader
