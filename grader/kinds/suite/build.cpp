#include "kinds/suite/build.h"

#include <algorithm>

#include "analysis/outline/outline.h"
#include "compile/plain_build.h"
#include "compile/salvage/account.h"
#include "course/files.h"
#include "kinds/program/build.h"
#include "kinds/suite/framework_setup.h"
#include "kinds/suite/old_suite.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// Those that the starter or the solution has outside any class.
Words functions_asked_for(const Target& target, const Assignment& assignment) {
    Words names;
    for (const std::string& name : target.files) {
        for (const fs::path& file :
             {assignment.starter_folder() / name, assignment.solution_folder() / name}) {
            if (!fs::is_regular_file(file)) continue;
            for (const Piece& piece : outline_of_text(name, with_line_feeds(read_input(file)))) {
                if (piece.body && piece.scope.empty()) names.push_back(piece.name);
            }
        }
    }
    return names;
}

/// A hidden program takes the hidden version of a helper, if there is one.
void add_helpers(const std::vector<TestFile>& helpers, Batch& batch) {
    for (const TestFile& helper : helpers) {
        const fs::path hidden_version = "hidden" / helper.path().lexically_relative("visible");
        const bool is_displaced = helper.is_visible() && batch.hidden &&
                                  std::ranges::count(helpers, hidden_version, &TestFile::path) > 0;
        if (!is_displaced && (helper.is_visible() || batch.hidden)) batch.files.push_back(helper);
    }
}

/// Whether the course means one of the sources to have a main, as when the work is also a program.
bool course_has_a_main(const Recipe& recipe, const Assignment& assignment) {
    for (const SourceUnit& unit : recipe.units) {
        for (const fs::path& folder : {assignment.starter_folder(), assignment.solution_folder()}) {
            if (fs::is_regular_file(folder / unit.file) && defines_main(read_input(folder / unit.file)))
                return true;
        }
    }
    return false;
}

}  // namespace

std::vector<Batch> batches_of(const Question& question, const Context& context) {
    const SuiteSettings& suite = suite_of(question);
    std::vector<Batch> batches;
    for (const TestFile& file : suite.files) {
        if (file.is_hidden() && !context.options().hidden_tests) continue;
        if (batches.empty() || batches.back().hidden != file.is_hidden() || is_home_made(suite.framework))
            batches.push_back({.hidden = file.is_hidden()});
        batches.back().files.push_back(file);
    }
    for (Batch& batch : batches) add_helpers(suite.helpers, batch);
    return batches;
}

SuiteBuilder::SuiteBuilder(Context& context, const Target& target, const Texts& texts)
    : context_(context),
      bench_(context.new_workbench()),
      functions_(functions_asked_for(target, context.assignment())),
      so_far_{texts, {target, texts}} {
    std::vector<Inputs> read;
    for (const Batch& batch : batches_of(target.question(), context)) {
        for (const TestFile& file : batch.files)
            read.push_back(context.inputs_of(context.assignment().tests_folder() / file.path()));
    }
    framework_ = set_up_framework(suite_of(target.question()).framework, read, context);
}

void SuiteBuilder::add_files_of(const TestFile& suite) {
    const Assignment& assignment = context_.assignment();
    const fs::path tests = assignment.tests_folder();
    for (const fs::path& file : context_.inputs_of(tests / suite.path()).own) {
        // A copy of one of the student's files, left beside the tests, would be found in place of theirs.
        const auto is_namesake = [&](const fs::path& name) { return name.filename() == file.filename(); };
        if (!is_named_within(file, tests) || std::ranges::any_of(so_far_.built.target.files, is_namesake))
            continue;
        const std::string key = TestFile(file.lexically_normal().lexically_relative(tests)).key();
        if (so_far_.texts.contains(key)) continue;
        const std::string text = with_framework_apart(file, text_of_suite(assignment, file), framework_);
        so_far_.built.texts[key] = so_far_.texts[key] = text;
        for (const std::string& name : functions_) {
            if (mentions(text, name) && !contains(so_far_.built.asked_names, name))
                so_far_.built.asked_names.push_back(name);
        }
    }
}

void SuiteBuilder::add_units_of(const Batch& batch) {
    for (const TestFile& file : batch.files) add_files_of(file);
    Recipe& recipe = so_far_.built;
    const Recipe fresh = recipe_for(context_.assignment(), recipe.target, recipe.texts);
    so_far_.texts.insert(fresh.texts.begin(), fresh.texts.end());
    recipe.texts = fresh.texts;
    recipe.units = fresh.units;
    drop_other_drivers(context_.assignment(), recipe);
    // Last, since errors are cheapest to find in small units.
    for (const TestFile& file : batch.files) recipe.units.push_back({file.key(), SourceUnit::Role::suite});
    recipe.framework = framework_for(recipe, framework_);
}

Built SuiteBuilder::build(const Batch& batch) {
    const Question& question = so_far_.built.target.question();
    const std::vector<Disputable> disputed = so_far_.disputable;
    const bool is_first = so_far_.built.units.empty();
    if (!programs_ && context_.options().run_tests)
        programs_ = build_programs(context_, so_far_.built.target, so_far_.texts);
    add_units_of(batch);
    if (!so_far_.beyond_salvage) so_far_ = salvage(bench_, so_far_);
    Built built = account_of(bench_, so_far_, [&](const CompileError& error) {
        return std::ranges::count(disputed, error, &Disputable::error) == 0;
    });

    QuestionFacts& facts = built.facts.questions.emplace_back(QuestionFacts{question.id, question.file});
    if (so_far_.report.analysis && !so_far_.beyond_salvage) {
        Usage& usage = so_far_.report.analysis->questions.at(question.id).usage;
        usage.add(usage_);
        usage_ = usage;
        facts.findings = findings_of(question, so_far_);
    }
    if (const auto& error = so_far_.beyond_salvage; error && is_first && !batch.hidden) {
        facts.refusal = {.error = *error, .is_total = true};
    } else if (error) {
        built.libraries.clear();
        built.left_out = {{*error}};
    }
    if (!question.objects.empty() && !batch.files.empty() && !so_far_.beyond_salvage)
        hold_to_plain_build(build_suite_plainly(context_, so_far_, built, PlainWay::unoptimised), so_far_,
                            context_.builds(), built);
    if (programs_) {
        programs_->add_to(built);
        programs_->remarks.clear();  // They are said once.
    }
    // A program that has lost its main is lost altogether.
    for (const Damage& damage : so_far_.damage) {
        if (damage.name != "main" || std::ranges::count(batch.files, damage.span.file, &TestFile::key) == 0)
            continue;
        built.libraries.clear();
        built.left_out = {{damage.error}};
    }
    return built;
}

Built build_suite_plainly(Context& context, const Salvaged& code, const Built& usual, PlainWay way) {
    const Recipe recipe = as_handed_in(code);
    Workbench bench = context.new_workbench();
    PlainLink link = plain_link_with(recipe.framework, context);
    // The suite's main comes first, and so is the one that is kept.
    if (!suite_of(recipe.target.question()).programs.empty() ||
        course_has_a_main(recipe, context.assignment()))
        link.flags.emplace_back("--allow-multiple-definition");
    Built built = build_plainly(bench, recipe, way, link);
    built.programs = usual.programs;
    return built;
}

}  // namespace grader
