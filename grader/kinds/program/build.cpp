#include "kinds/program/build.h"

#include <fmt/format.h>

#include <algorithm>

#include "compile/plain_build.h"
#include "compile/salvage/account.h"
#include "compile/whole_files.h"
#include "explain/messages.h"
#include "kinds/program/perl.h"
#include "kinds/program/program.h"
#include "kinds/program/scheme.h"
#include "support/text.h"

namespace grader {
namespace {

Build build_from_sources(Context& context, const TargetWork& work) {
    Recipe recipe = recipe_for(context.assignment(), work.target, work.texts);
    drop_other_drivers(context.assignment(), recipe);
    Workbench bench = context.new_workbench();
    Salvaged salvaged;
    Built built = build_whole_files(bench, recipe, salvaged);
    QuestionFacts& facts = built.facts.questions.front();
    if (!salvaged.beyond_salvage && !work.target.question().objects.empty()) {
        Workbench plain_bench = context.new_workbench();
        hold_to_plain_build(build_plainly(plain_bench, as_handed_in(salvaged), PlainWay::unoptimised),
                            salvaged, context.builds(), built);
        if (built.libraries.empty()) facts.refusal = {.error = built.left_out.front().error};
    }
    if (!salvaged.beyond_salvage) {
        const auto broken = std::ranges::find(salvaged.damage, "main", &Damage::name);
        if (broken != salvaged.damage.end()) facts.refusal = {.error = broken->error};
        const auto main = std::ranges::find(salvaged.outline, "main", &Piece::name);
        if (main != salvaged.outline.end() && recipe.texts.contains(main->where.file)) {
            facts.file = main->where.file;
            facts.line = main->where.line;
        }
    }
    return {.built = std::move(built), .code = std::move(salvaged)};
}

/// With no prelude, no rules and no salvage.
Build build_as_it_stands(Context& context, const Question& question, const std::string& file,
                         const std::string& text) {
    const Recipe recipe{.target = {file, {file}, {&question}},
                        .texts = {{file, text}},
                        .units = {{file, SourceUnit::Role::bare}}};
    Workbench bench = context.new_workbench();
    const Compiled compiled = bench.compile(recipe, 0);
    Salvaged whole{
        .texts = recipe.texts, .built = recipe, .report = {.sightings = compiled.report.sightings}};
    QuestionFacts facts{question.id, file};
    if (!compiled.report.errors.empty()) {
        facts.refusal = {.error = student_view_of(compiled.report.errors.front(), file)};
        whole.disputable = {{facts.refusal->error, file}};
    } else if (compiled.gave_up.empty()) {
        whole.linked = bench.link(recipe, {compiled.object});
    }
    if (const std::string obstacle = compiled.gave_up + whole.linked.complaint; !obstacle.empty()) {
        whole.beyond_salvage = {{file}, printable(obstacle)};
        whole.met_a_limit = true;
        facts.refusal = {.error = *whole.beyond_salvage};
    }
    Built built = account_of(bench, whole, [](const CompileError&) { return true; });
    built.facts.questions = {facts};
    return {.built = std::move(built), .code = std::move(whole)};
}

ContestEntry measure_entry(const Toolchain& tools, const std::string& file, const std::string& text) {
    if (!is_perl(file))
        return {std::ssize(text), "C++", tools.description.substr(0, tools.description.find(" ("))};
    const std::int64_t free_bytes = text.starts_with(perl_opening) ? std::ssize(perl_opening) : 0;
    return {std::ssize(text) - free_bytes, "Perl", perl_version(tools.perl)};
}

}  // namespace

Words other_drivers(const Assignment& assignment, const Question& question) {
    Words drivers;
    for (const Question* other : assignment.questions_of(&program_kind())) {
        if (!program_of(*other).driver.empty()) drivers.push_back(program_of(*other).driver);
    }
    if (question.kind == &program_kind()) std::erase(drivers, program_of(question).driver);
    return drivers;
}

void drop_other_drivers(const Assignment& assignment, Recipe& recipe) {
    const Words drivers = other_drivers(assignment, recipe.target.question());
    std::erase_if(recipe.units, [&](const SourceUnit& unit) { return contains(drivers, unit.file); });
}

Build build_program(Context& context, const TargetWork& work) {
    if (!work.target.question().takes_one_file) return build_from_sources(context, work);

    const Question& question = work.target.question();
    std::vector<std::string> written = question.files;
    std::erase_if(written, [&](const std::string& file) { return !work.texts.contains(file); });
    const std::string& file = written.front();
    const std::string& text = work.texts.at(file);
    Build build = is_perl(file) ? Build{staged_perl(question, file, text)}
                                : build_as_it_stands(context, question, file, text);
    Observations& facts = build.built.facts;
    if (written.size() > 1)
        facts.notes.push_back(
            {.kind = "several_entries",
             .message = fmt::format("{} were handed in; {} was marked", listed(written), file),
             .review = true,
             .file = file});
    if (question.leaderboard) facts.entry = measure_entry(context.tools(), file, text);
    return build;
}

bool is_perl(const std::string& file) { return file.ends_with(".pl"); }

}  // namespace grader
