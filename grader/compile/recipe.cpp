#include "compile/recipe.h"

#include <algorithm>
#include <set>

#include "analysis/outline/outline.h"
#include "model/tripwires.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// The recipe's own question, or else those about a function in its files and all that they build on.
Questions questions_in_reach(const Assignment& assignment, const Recipe& recipe) {
    if (recipe.is_whole_files()) return recipe.target.questions;
    std::vector<std::string> foundations;
    for (const Question* question : assignment.questions()) {
        if (question->file == recipe.target.file)
            foundations = foundations + assignment.foundations_of(*question);
    }
    Questions questions = assignment.questions();
    std::erase_if(questions, [&](const Question* question) {
        return !question->is_about_a_function() ||
               (!recipe.texts.contains(question->file) && !contains(foundations, question->id));
    });
    return questions;
}

std::vector<std::string> entries_of(const Question& question, const Recipe& recipe) {
    std::vector<std::string> entries;
    for (const Call& call : recipe.calls) {
        if (call.question == question.id && !call.refusal) entries.push_back(entry_of(call.name));
    }
    return entries;
}

}  // namespace

bool Recipe::is_whole_files() const {
    return !target.question().is_about_a_function() && !target.question().takes_one_file;
}

CodeStart start_of(const Assignment& assignment, const Recipe& recipe) {
    const auto is_a_given_main = [&](const SourceUnit& unit) {
        return contains(assignment.given, unit.file) && defines_main(recipe.texts.at(unit.file));
    };
    const CodeStart start = recipe.target.question().start;
    const bool may_be_called_by_course =
        !recipe.target.question().objects.empty() || std::ranges::any_of(recipe.units, is_a_given_main);
    if (start == CodeStart::main && may_be_called_by_course) return CodeStart::everywhere;
    return start;
}

Recipe recipe_for(const Assignment& assignment, const Target& target, Texts texts) {
    Recipe recipe{.target = target, .texts = std::move(texts)};
    std::vector<std::string> sources = target.files + assignment.given;
    std::erase_if(sources, std::not_fn(is_source_file));
    if (sources.empty()) return recipe;
    for (const std::string& name : sources) {
        if (contains(assignment.given, name))
            recipe.texts.try_emplace(name, read_input(assignment.starter_folder() / name));
    }
    std::set<fs::path> included;
    const auto add_included = [&](const std::string& text) {
        for (const IncludeName& include : includes_in(text))
            included.insert(fs::path(include.name).filename());
    };
    for (const auto& [name, text] : recipe.texts) add_included(text);
    // A header of templates may include the source that defines them.
    for (const std::string& name : assignment.given) {
        if (is_code_file(name) && !is_source_file(name))
            add_included(read_input(assignment.starter_folder() / name));
    }
    for (const std::string& name : sources) {
        if (recipe.texts.contains(name) && !included.contains(fs::path(name).filename()))
            recipe.units.push_back({name});
    }
    return recipe;
}

std::string entry_of(const std::string& call) { return "harness_call_" + call; }

AnalysisRequest analysis_request(const Assignment& assignment, const Recipe& recipe, std::size_t index) {
    const SourceUnit& unit = recipe.units.at(index);
    AnalysisRequest request{.given_files = assignment.given,
                            .file = unit.file,
                            .has_other_units = recipe.has_several_units(),
                            .is_whole_files = recipe.is_whole_files(),
                            .is_for_suite = recipe.target.question().shares_process,
                            .has_libraries = !assignment.libraries.empty(),
                            .first_tripwire = static_cast<int>(index) * tripwires_a_unit,
                            .tells_failed_reads = recipe.target.question().start == CodeStart::main};

    if (unit.role == SourceUnit::Role::bare) return request;
    request.asked_names = recipe.asked_names;
    request.rules = assignment.rules;
    // What clang-tidy finds is charged to the functions that reach it.
    request.lists_definitions =
        !request.is_whole_files && std::ranges::any_of(recipe.target.questions, &Question::has_checks);

    request.screens_warnings = request.is_whole_files && recipe.target.question().start == CodeStart::main &&
                               recipe.target.question().has_checks();

    // What any question reaches, by the assignment's own rules, is no dead code in any unit.
    QuestionRules anyone{.rules = assignment.rules, .start = start_of(assignment, recipe)};
    for (const Question* question : questions_in_reach(assignment, recipe)) {
        QuestionRules asked{.id = question->id,
                            .function = question->function,
                            .file = question->file,
                            .builds_on = question->builds_on,
                            .rules = question->rules,
                            .start = anyone.start};
        if (unit.role == SourceUnit::Role::adapter) asked.entries = entries_of(*question, recipe);
        anyone.entries = anyone.entries + asked.entries;
        if (question->is_about_a_function()) request.asked_names.push_back(question->function);
        request.questions.push_back(std::move(asked));
    }
    if (request.has_other_units) request.questions.push_back(std::move(anyone));
    return request;
}

}  // namespace grader
