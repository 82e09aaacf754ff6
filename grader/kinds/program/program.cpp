#include "kinds/program/program.h"

#include <algorithm>

#include "compile/plain_build.h"
#include "kinds/program/build.h"
#include "kinds/program/checker.h"
#include "kinds/program/judge.h"
#include "kinds/program/kit.h"
#include "kinds/program/perl.h"
#include "kinds/program/scheme.h"

namespace grader {
namespace {

TestOutcomes run_on_cases(const Runner& runner, const Question& question, Context& context) {
    if (is_perl(runner.built.libraries.back()))
        return judge_cases(runner, question, perl_program(runner), {});
    const Checker checker = checker_of(question, context);
    const Host host = question.takes_one_file
                          ? Host{context.tools().worker, context.builds().system_libraries()}
                          : context.builds().bare_host();
    return runner.with_workers(host, [&](Launcher& launcher) {
        const auto program = [&](const ProgramCase& asked, Budget budget) {
            return run_case(runner, launcher, question, asked, budget);
        };
        return judge_cases(runner, question, program, checker);
    });
}

class ProgramKind : public Kind {
public:
    std::string name() const override { return "program"; }

    Question read(const Table& table, const Assignment& so_far) const override {
        return read_program_question(table, so_far);
    }

    std::vector<CourseSource> sources(const Context& context, const Questions& questions) const override {
        std::vector<CourseSource> sources;
        for (const Question* question : questions) {
            for (const fs::path& file : checker_sources(*question, context.assignment()))
                sources.push_back({file, language_flags(context.assignment(), 2020)});
        }
        return sources;
    }

    std::vector<PlannedTest> list_tests(Context& context, const Questions& questions) const override {
        std::vector<PlannedTest> tests;
        for (const Question* question : questions)
            std::ranges::move(list_cases(*question, context), std::back_inserter(tests));
        return tests;
    }

    void build(Context& context, const TargetWork& work, const UseBuild& use) const override {
        Build build = build_program(context, work);
        build.run = [&](const Runner& runner) {
            return run_on_cases(runner, work.target.question(), context);
        };
        if (build.code) {
            build.plainly = [&context](const Build& usual, PlainWay way) {
                Workbench bench = context.new_workbench();
                return Build{.built = build_plainly(bench, as_handed_in(usual.code.value()), way),
                             .run = usual.run};
            };
        }
        use(build);
    }

    void add_kit_needs(Context& context, const Questions& questions, const std::vector<PlannedTest>& visible,
                       KitNeeds& needs) const override {
        for (const Question* question : questions) add_program_to_kit(*question, visible, context, needs);
    }
};

}  // namespace

const Kind& program_kind() {
    static const ProgramKind kind;
    return kind;
}

}  // namespace grader
