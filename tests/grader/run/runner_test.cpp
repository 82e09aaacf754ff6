#include <gmock/gmock.h>

#include "compile/small_build.h"
#include "run/failures.h"
#include "run/launcher.h"
#include "run/observed.h"

namespace grader {
namespace {

using testing::HasSubstr;

class Running : public SmallBuild {
protected:
    /// Runs a program with this `main` once, and writes up any death.
    TestOutcome run_main(const std::string& body, const std::string& input = "") {
        const Built built = build({{"main.cpp", "int promised();\nint main() {\n" + body + "\n}\n"}});
        const Runner runner{
            .assignment = assignment_, .tools = builds_.tools(), .built = built, .tests = {test_}};
        const TestOutcomes outcomes = runner.with_workers(builds_.bare_host(), [&](Launcher& launcher) {
            return runner.run_each([&](const PlannedTest& test) {
                ran_ = launcher.run({.task = task_run_program,
                                     .budget = runner.budget_of(test),
                                     .input = input,
                                     .command = {"small"}});
                TestOutcome outcome = ran_.outcome_of(test);
                if (!ran_.remains.exit.succeeded())
                    FailureWriter(runner).write_death(death_of(ran_, built), {}, outcome);
                return outcome;
            });
        });
        seen_ = observed(runner, outcomes);
        return outcomes.at(test_.name);
    }

    PlannedTest test_{.name = "one", .question = "small", .criterion = "all"};
    WorkerRun ran_;
    Observations seen_;
};

TEST_F(Running, AWorkerGetsItsInputAndItsOutputsAreKeptApart) {
    EXPECT_EQ(run_main("int n; std::cin >> n; std::cout << 2 * n; std::cerr << 'e';", "21").result.status,
              Status::passed);
    EXPECT_EQ(ran_.output, "42");
    EXPECT_EQ(ran_.remains.output, "e");
    EXPECT_TRUE(seen_.is_repeatable);
}

TEST_F(Running, ACrashHasItsCauseAndTheStudentsLine) {
    const TestResult result = run_main("std::vector<int> none;\nreturn none[0];").result;
    EXPECT_EQ(result.status, Status::crashed);
    EXPECT_THAT(result.failure.value().got, HasSubstr("out of range"));
    EXPECT_EQ(result.failure.value().where.value().line, 4);
}

TEST_F(Running, ACallOfWhatIsNotDefinedIsThatCompileErrorAndAsHiddenAsItsTest) {
    test_.hidden = true;
    const TestOutcome outcome = run_main("return promised();");
    EXPECT_EQ(outcome.result.status, Status::compile_error);
    EXPECT_THAT(outcome.compile_error.value().message, HasSubstr("promised"));
    EXPECT_TRUE(outcome.compile_error.value().hidden);
}

TEST_F(Running, ATimeOutIsNotRepeatable) {
    assignment_.limits.test_cpu_seconds = 0.2;
    EXPECT_EQ(run_main("for (volatile int n = 0;; n = 0) {}").result.status, Status::timed_out);
    EXPECT_FALSE(seen_.is_repeatable);
}

TEST_F(Running, ATimeOutSkipsOnlyTheRestOfACriterionThatItSettles) {
    const Built built{.facts = {.questions = {{"small"}}}, .folder = std::make_shared<ScratchFolder>()};
    Runner runner{.assignment = assignment_, .tools = builds_.tools(), .built = built};
    for (const std::string name : {"whole 1", "whole 2", "shared 1", "shared 2"}) {
        runner.tests.push_back({.name = name,
                                .question = "small",
                                .criterion = name.substr(0, 5),
                                .settles_criterion = name.starts_with("whole")});
    }
    const TestOutcomes outcomes = runner.run_each([](const PlannedTest& test) {
        return TestOutcome{{.name = test.name, .status = Status::timed_out}};
    });
    EXPECT_EQ(outcomes.at("whole 2").result.status, Status::skipped);
    EXPECT_EQ(outcomes.at("shared 2").result.status, Status::timed_out);
}

}  // namespace

}  // namespace grader
