#include "kinds/own_tests/own_tests.h"

#include <algorithm>

#include "kinds/kind.h"
#include "kinds/own_tests/kit.h"
#include "kinds/own_tests/own_suite.h"
#include "kinds/own_tests/scheme.h"

namespace grader {
namespace {

/// A test passes if its bug is caught. A kit's one test has no bug, and passes if the student's tests
/// compile.
TestOutcomes try_on_bugs(OwnSuite& suite, const Question& question, const Runner& runner) {
    const std::vector<PlantedBug> bugs = planted_bugs(runner.assignment, question);
    return runner.run_each([&](const PlannedTest& test) {
        TestOutcome outcome{{test.name}};
        const auto bug = std::ranges::find(bugs, test.name, &PlantedBug::name);
        const BugTrial trial = bug == bugs.end() ? BugTrial::caught : suite.try_on(*bug, test.file);
        if (trial == BugTrial::by_chance)
            outcome.doubt = "a test failed on a planted bug and then on correct code, so it may go by chance";
        if (trial != BugTrial::caught) {
            outcome.result.status = Status::wrong_answer;
            outcome.result.failure = {
                .got = suite.has_lost_a_test() || trial == BugTrial::by_chance
                           ? "no test of yours that passes on correct code catches a planted bug"
                           : "a planted bug passes all of your tests"};
            outcome.dispute = suite.dispute();
        }
        outcome.is_repeatable = !suite.has_met_a_time_out() && trial != BugTrial::by_chance;
        return outcome;
    });
}

Build build_of(Context& context, const TargetWork& work, std::optional<PlainWay> way) {
    const auto suite = std::make_shared<OwnSuite>(context, work, way);
    const auto run = [suite, &work](const Runner& runner) {
        return try_on_bugs(*suite, work.target.question(), runner);
    };
    Build build{.built = {.facts = suite->try_on_correct_code()}, .run = run};
    build.own_failure = suite->failure_to_watch();
    return build;
}

class OwnTestsKind : public Kind {
public:
    std::string name() const override { return "tests"; }

    Question read(const Table& table, const Assignment& so_far) const override {
        return read_tests_question(table, so_far);
    }

    std::vector<CourseSource> sources(const Context& context, const Questions& questions) const override {
        const Assignment& assignment = context.assignment();
        const Words flags = solution_flags(assignment);
        std::vector<CourseSource> sources;
        for (const Question* question : questions) {
            for (const fs::path& file : staff_versions_of(*question, assignment))
                sources.push_back({file, flags});
            for (const std::string& name : own_tests_of(*question).subject)
                sources.push_back({assignment.solution_folder() / name, flags});
        }
        return sources;
    }

    std::vector<PlannedTest> list_tests(Context& context, const Questions& questions) const override {
        const Assignment& assignment = context.assignment();
        std::vector<PlannedTest> tests;
        for (const Question* question : questions) {
            if (assignment.course.is_kit) {
                tests.push_back({.name = "compiles", .question = question->id, .is_bug = true});
                continue;
            }
            for (const PlantedBug& bug : planted_bugs(assignment, *question))
                tests.push_back({.name = bug.name,
                                 .question = question->id,
                                 .file = bugs_folder(assignment) / bug.name,
                                 .is_bug = true});
        }
        return tests;
    }

    void build(Context& context, const TargetWork& work, const UseBuild& use) const override {
        Build build = build_of(context, work, std::nullopt);
        if (!context.assignment().course.is_kit)
            build.plainly = [&](const Build& /*usual*/, PlainWay way) {
                return build_of(context, work, way);
            };
        use(build);
    }

    void add_kit_needs(Context& context, const Questions& questions,
                       const std::vector<PlannedTest>& /*visible*/, KitNeeds& needs) const override {
        for (const Question* question : questions) add_own_tests_to_kit(*question, context, needs);
    }
};

}  // namespace

const Kind& own_tests_kind() {
    static const OwnTestsKind kind;
    return kind;
}

}  // namespace grader
