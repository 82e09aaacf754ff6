// How an OwnSuite builds the student's tests, and each version of their subject.

#include "compile/plain_build.h"
#include "compile/whole_files.h"
#include "kinds/own_tests/own_subject.h"
#include "kinds/own_tests/own_suite.h"
#include "kinds/own_tests/scheme.h"
#include "kinds/suite/framework_setup.h"
#include "support/text.h"

namespace grader {
namespace {

FrameworkSetup framework_for_own_tests(const Question& question, Context& context) {
    std::vector<Inputs> read;
    for (const fs::path& file : staff_versions_of(question, context.assignment()))
        read.push_back(context.inputs_of(file));
    // A student may use gMock, whether or not the staff do.
    if (fs::exists(context.tools().library("gmock"))) read.push_back({.others = {"gmock/"}});
    return set_up_framework(own_tests_of(question).framework, read, context);
}

}  // namespace

std::vector<fs::path> staff_versions_of(const Question& question, const Assignment& assignment) {
    std::vector<fs::path> files;
    for (const std::string& name : question.files) {
        for (const fs::path& folder : {assignment.solution_folder(), assignment.starter_folder()}) {
            if (fs::exists(folder / name)) files.push_back(folder / name);
        }
    }
    return files;
}

std::vector<Recipe> OwnSuite::recipes() {
    const Assignment& assignment = context_.assignment();
    framework_ = framework_for_own_tests(target_.question(), context_);
    std::string staff_tests;
    for (const fs::path& file : staff_versions_of(target_.question(), assignment))
        staff_tests += read_input(file);
    TestsAlone alone = without_own_subject(texts_, target_, subject_, staff_tests, assignment);
    had_own_subject_ = alone.had_own_subject;
    Texts& texts = alone.texts;
    for (auto& [name, text] : texts) text = with_framework_apart(name, text, framework_);
    for (const auto& [name, text] : subject_) {
        if (!is_source_file(name)) texts.emplace(name, text);
    }
    Recipe whole = recipe_for(assignment, target_, texts);
    whole.headers = alone.headers;
    std::erase_if(whole.units, [&](const SourceUnit& unit) { return !contains(target_.files, unit.file); });
    for (SourceUnit& unit : whole.units) unit.role = SourceUnit::Role::suite;
    whole.framework = framework_ = framework_for(whole, framework_);
    if (own_tests_of(target_.question()).framework != Framework::exit_code) return {whole};
    std::vector<Recipe> each(whole.units.size(), whole);
    for (std::size_t index = 0; index < each.size(); ++index) each[index].units = {whole.units[index]};
    return each;
}

Built OwnSuite::built_with(const Program& program, const FolderContents& files) const {
    Recipe recipe = program.recipe;
    for (const auto& [name, text] : files) {
        if (!is_source_file(name)) recipe.texts[name] = text;
    }
    if (recipe.texts == program.recipe.texts) return program.built;
    Salvaged salvaged;
    return build(recipe, salvaged);
}

Built OwnSuite::build(const Recipe& recipe, Salvaged& salvaged) const {
    Workbench bench = context_.new_workbench();
    if (!way_) return build_whole_files(bench, recipe, salvaged);
    // Each version of the subject takes this one's place in turn.
    const fs::path subject = bench.folder()->path() / "subject.so";
    fs::copy_file(library_of(subject_, context_.assignment().solution_folder(), SubjectBuild::first),
                  subject);
    PlainLink link = plain_link_with(framework_, context_);
    link.files.insert(link.files.begin(), subject);
    return build_plainly(bench, recipe, *way_, link);
}

fs::path OwnSuite::library_of(const FolderContents& files, const fs::path& origin, SubjectBuild which) const {
    return subject_library(context_, target_.question(), files, origin, which, way_);
}

}  // namespace grader
