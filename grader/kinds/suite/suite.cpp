#include "kinds/suite/suite.h"

#include <algorithm>

#include "kinds/kind.h"
#include "kinds/suite/build.h"
#include "kinds/suite/framework_setup.h"
#include "kinds/suite/kit.h"
#include "kinds/suite/lines.h"
#include "kinds/suite/linked.h"
#include "kinds/suite/listing.h"
#include "kinds/suite/printed_verdict.h"
#include "kinds/suite/together.h"

namespace grader {
namespace {

/// Only the suite shows what becomes of the student's templates and conditions.
class SuiteToTidy : public TidySubject {
public:
    using TidySubject::TidySubject;

    Tidied tidy(const TidySelection& selection) const override {
        Tidied tidied = tidier(selection).as_they_stand(recipe_);
        if (tidied.error && !tidied.is_in_doubt) tidied = tidier(selection).once_built(recipe_);
        if (!tidied.may_have_more_to_see()) return tidied;
        SuiteBuilder builder(context_, recipe_.target, recipe_.texts);
        for (const Batch& batch : batches_of(recipe_.target.question(), context_)) {
            if (tidied.error) break;
            builder.build(batch);
            Tidied more = tidier(selection).of_units(builder.salvaged(), tidied);
            if (batch.hidden) more.hide();
            tidied.add(more);
        }
        return tidied;
    }
};

class SuiteKind : public Kind {
public:
    std::string name() const override { return "suite"; }

    Question read(const Table& table, const Assignment& so_far) const override {
        return read_suite_question(table, so_far);
    }

    std::vector<CourseSource> sources(const Context& context, const Questions& questions) const override {
        const Assignment& assignment = context.assignment();
        const Words flags = solution_flags(assignment) + suite_search_flags(assignment, ".");
        std::vector<CourseSource> sources;
        for (const Question* question : questions) {
            for (const Batch& batch : batches_of(*question, context)) {
                for (const TestFile& file : batch.files)
                    sources.push_back({assignment.tests_folder() / file.path(), flags});
            }
        }
        return sources;
    }

    std::vector<PlannedTest> list_tests(Context& context, const Questions& questions) const override {
        std::vector<PlannedTest> tests;
        for (const Question* question : questions)
            std::ranges::move(tests_of_suite(*question, context), std::back_inserter(tests));
        return tests;
    }

    void build(Context& context, const TargetWork& work, const UseBuild& use) const override {
        const Question& question = work.target.question();
        std::vector<Batch> batches = batches_of(question, context);
        // Where no test is visible, the student's sources are first built alone, so that their errors can be
        // shown.
        if (batches.empty() || batches.front().hidden) batches.insert(batches.begin(), Batch());

        SuiteBuilder builder(context, work.target, work.texts);
        const auto run = [&](const Runner& runner) {
            const Host host = host_with(builder.salvaged().built.framework, context);
            const SuiteSettings& suite = suite_of(question);
            if (suite.framework == Framework::lines) return run_lines(runner, host, suite);
            if (suite.reads_prints()) return run_and_read_prints(runner, host, suite, work.texts);
            TestOutcomes outcomes = run_linked(runner, host, suite.framework);
            if (suite.runs_together) run_together(runner, host, suite.framework, outcomes);
            return outcomes;
        };
        const auto plainly = [&](const Build& usual, PlainWay way) {
            return Build{.built = build_suite_plainly(context, usual.code.value(), usual.built, way),
                         .run = run};
        };
        for (const Batch& batch : batches) {
            const auto has_test = [&](const PlannedTest& test) {
                if (!is_home_made(suite_of(question).framework)) return test.hidden == batch.hidden;
                const fs::path file = test.file.lexically_relative(context.assignment().tests_folder());
                return !batch.files.empty() && batch.files.front().path() == file;
            };
            Built built = builder.build(batch);
            use({.built = std::move(built),
                 .code = builder.salvaged(),
                 .run = run,
                 .has_test = has_test,
                 .plainly = plainly,
                 .is_hidden = batch.hidden});
        }
    }

    void add_kit_needs(Context& context, const Questions& questions, const std::vector<PlannedTest>& visible,
                       KitNeeds& needs) const override {
        for (const Question* question : questions) add_suite_to_kit(*question, visible, context, needs);
    }

    std::unique_ptr<TidySubject> tidy_subject(Context& context, const TargetWork& work) const override {
        return std::make_unique<SuiteToTidy>(context,
                                             recipe_for(context.assignment(), work.target, work.texts));
    }
};

}  // namespace

const Kind& suite_kind() {
    static const SuiteKind kind;
    return kind;
}

}  // namespace grader
