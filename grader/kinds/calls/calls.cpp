#include "kinds/calls/calls.h"

#include <fmt/format.h>

#include <algorithm>

#include "kinds/calls/build.h"
#include "kinds/calls/call_history.h"
#include "kinds/calls/course_code.h"
#include "kinds/calls/question_code.h"
#include "kinds/calls/relay.h"
#include "kinds/calls/scheme.h"

namespace grader {
namespace {

/// It needs a build, to tell the questions' code apart.
class FunctionsToTidy : public TidySubject {
public:
    FunctionsToTidy(Context& context, Salvaged salvaged)
        : TidySubject(context, salvaged.built),
          salvaged_(std::move(salvaged)),
          code_(context.assignment(), salvaged_) {}

    Tidied tidy(const TidySelection& selection) const override {
        return tidier(selection).of_salvaged(salvaged_);
    }

    std::optional<Refusal> refusal_of(const Question& question) const override {
        if (code_.is_unwritten(question)) return Refusal{Status::not_attempted};
        if (const auto error = code_.error_in(question)) return Refusal{Status::compile_error, *error};
        return std::nullopt;
    }

    bool answers_for(const Question& question, const Location& place) const override {
        return code_.answers_for(question, place);
    }

private:
    Salvaged salvaged_;
    QuestionCode code_;
};

Host host_for_calls(Context& context) {
    Host host = context.builds().bare_host();
    if (context.assignment().standard_year() < adapter_standard)
        host.preloaded.push_back(
            context.builds().prelude_library({language_flags(context.assignment(), adapter_standard)}));
    return host;
}

class CallsKind : public Kind {
public:
    std::string name() const override { return "function"; }

    Question read(const Table& table, const Assignment& so_far) const override {
        return read_function_question(table, so_far);
    }

    std::vector<CourseSource> sources(const Context& context, const Questions& /*questions*/) const override {
        return sources_for_calls(context);
    }

    std::vector<PlannedTest> list_tests(Context& context, const Questions& /*questions*/) const override {
        return tests_in_program(program_that_calls(context), context.assignment());
    }

    void build(Context& context, const TargetWork& work, const UseBuild& use) const override {
        Build build = build_calls(context, work);
        build.run = [&context](const Runner& runner) {
            return run_calls(runner, host_for_calls(context), program_that_calls(context));
        };
        build.plainly = [&context](const Build& usual, PlainWay way) {
            return Build{.built = build_calls_plainly(context, usual, way), .run = usual.run};
        };
        build.repeat = [&context](const Runner& runner, const PlannedTest& test, const TestOutcome& failed) {
            return repeat_calls(runner, host_for_calls(context), test, failed);
        };
        use(build);
    }

    void add_kit_needs(Context& context, const Questions& questions,
                       const std::vector<PlannedTest>& /*visible*/, KitNeeds& needs) const override {
        for (const CourseSource& source : sources_for_calls(context)) needs.add_code(source.file, context);
        const fs::path& harness_root = context.tools().harness_root;
        for (const fs::path& file : files_through_links(harness_root / "harness"))
            needs.made["tests" / file.lexically_relative(harness_root)] = read_file(file);
        needs.skipping.insert(needs.skipping.end(), questions.begin(), questions.end());

        needs.add_script("calls/calls.cmake");
        const std::string standard =
            cmake_standard(std::max(context.assignment().standard_year(), adapter_standard));
        for (Target& target : Assignment::targets_of(questions)) {
            std::erase(target.files, target.file);
            const std::string command = fmt::format(R"(add_visible_tests("{}" {}{}))", target.file, standard,
                                                    cmake_arguments(target.files));
            needs.build_steps.push_back({target.questions, {command}});
        }
        needs.least_standard = 2020;
        needs.frameworks["GoogleTest"] = "libgmock-dev";
        needs.test_program = fs::path(questions.front()->file).stem().string() + "_test";
    }

    std::unique_ptr<TidySubject> tidy_subject(Context& context, const TargetWork& work) const override {
        return std::make_unique<FunctionsToTidy>(context, build_calls(context, work).code.value());
    }
};

}  // namespace

const Kind& calls_kind() {
    static const CallsKind kind;
    return kind;
}

}  // namespace grader
