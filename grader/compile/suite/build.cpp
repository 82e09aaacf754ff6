#include "compile/suite/build.h"

#include <algorithm>
#include <limits>
#include <span>

#include "compile/salvage/account.h"
#include "course/files.h"
#include "course/old_suite.h"
#include "support/text.h"

namespace grader {
namespace {

std::string key_of(const fs::path& file, const Assignment& assignment) {
    return std::string(suite_folder) +
           file.lexically_normal().lexically_relative(assignment.tests_folder()).string();
}

}  // namespace

std::vector<Batch> batches_of(const Assignment& assignment, const Question& question, bool hidden_too) {
    std::vector<Batch> batches;
    for (const bool hidden : {false, true}) {
        for (const fs::path& file :
             hidden && !hidden_too ? std::vector<fs::path>() : assignment.suite_files(question, hidden)) {
            if (batches.empty() || batches.back().hidden != hidden ||
                question.framework == Framework::exit_code)
                batches.push_back({hidden});
            batches.back().files.push_back(file);
        }
    }
    return batches;
}

void SuiteBuilder::add_files_of(const fs::path& suite) {
    const Assignment& assignment = bench_.builds().assignment();
    for (const fs::path& file : bench_.builds().inputs().linked.at(suite).own) {
        // A copy of one of the student's files, left beside the tests, would be found in place of theirs.
        const auto is_namesake = [&](const fs::path& name) { return name.filename() == file.filename(); };
        if (!is_named_within(file, assignment.tests_folder()) ||
            std::ranges::any_of(so_far_.built.target.files, is_namesake))
            continue;
        const auto [text, is_new] =
            so_far_.texts.try_emplace(key_of(file, assignment), text_of_suite(assignment, file));
        if (is_new) so_far_.built.texts.insert(*text);
    }
}

Built SuiteBuilder::build(const Batch& batch) {
    const Assignment& assignment = bench_.builds().assignment();
    const Question& question = *so_far_.built.target.questions.front();
    const std::size_t disputed = so_far_.disputable.size();
    const bool is_first = so_far_.built.units.empty();
    std::vector<std::string> keys;
    for (const fs::path& file : batch.files) keys.push_back(key_of(file, assignment));
    if (!so_far_.beyond_salvage) {
        for (const fs::path& file : batch.files) add_files_of(file);
        const Recipe fresh = recipe_for(assignment, so_far_.built.target, so_far_.built.texts, keys);
        so_far_.texts.insert(fresh.texts.begin(), fresh.texts.end());
        std::tie(so_far_.built.texts, so_far_.built.units) = std::tie(fresh.texts, fresh.units);
        so_far_ = salvage(bench_, so_far_);
    }

    Built built = account_of(bench_, so_far_, [&](const CompileError& error) {
        return std::ranges::count(
                   std::span(so_far_.disputable).first(std::min(disputed, so_far_.disputable.size())), error,
                   &Disputable::error) == 0;
    });
    QuestionFacts& facts = built.facts.questions.emplace_back(QuestionFacts{question.id, question.file});
    if (so_far_.report.analysis && !so_far_.beyond_salvage) {
        Usage& usage = so_far_.report.analysis->questions.at(question.id).usage;
        usage.add(usage_);
        usage_ = usage;
        facts.findings = findings_of(question, so_far_);
    }
    if (const auto& error = so_far_.beyond_salvage; error && is_first && !batch.hidden) {
        facts.refusal = {Status::compile_error, *error, true};
    } else if (error) {
        built.libraries.clear();
        built.left_out = {{*error}};
    }
    if (question.framework != Framework::exit_code) return built;
    // A program that has lost its main is lost altogether.
    for (const Damage& damage : so_far_.damage) {
        if (damage.name == "main" && contains(keys, damage.span.file))
            built.left_out.push_back({damage.error, damage.span.file, 0, std::numeric_limits<int>::max()});
    }
    return built;
}

}  // namespace grader
