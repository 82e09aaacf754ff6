#pragma once

#include <atomic>
#include <optional>

#include "kinds/kind.h"
#include "kinds/own_tests/bugs.h"
#include "kinds/own_tests/run.h"
#include "kinds/own_tests/subject.h"
#include "kinds/work.h"

namespace grader {

enum class BugTrial : std::uint8_t {
    missed,
    caught,
    by_chance,  ///< The test that failed on the bug then failed on correct code too.
};

/// One student's tests, as they are tried on each version of their subject. Its sources are built apart, by
/// the course, so the student's compile sees only its headers.
class OwnSuite {
public:
    /// With a `way`, the tests and their subject are built plainly.
    OwnSuite(Context& context, const TargetWork& work, std::optional<PlainWay> way = std::nullopt)
        : context_(context), target_(work.target), texts_(work.texts), data_(work.data), way_(way) {}

    /// Builds the tests and finds those that pass, which alone can catch a bug. A kit only builds them. The
    /// facts have no tests yet.
    Observations try_on_correct_code();
    /// After that, from any thread. `origin` is blamed if the bug does not build, which throws BrokenCourse.
    BugTrial try_on(const PlantedBug& bug, const fs::path& origin);
    bool has_lost_a_test() const { return has_lost_a_test_; }
    bool has_met_a_time_out() const { return has_met_a_time_out_; }

    /// Why a test that failed on correct code, and so could catch nothing, might pass elsewhere.
    const Dispute& dispute() const { return dispute_; }
    /// The first test to fail on correct code, if the student may be shown how. It needs this object.
    const std::shared_ptr<const OwnFailure>& failure_to_watch() const { return failure_to_watch_; }

private:
    /// One library of tests. With `exit-code`, each of the student's source files is one.
    struct Program {
        Recipe recipe;
        Salvaged code;
        Built built;
        std::vector<std::string> passing;
    };

    std::vector<Recipe> recipes();
    Built build(const Recipe& recipe, Salvaged& salvaged) const;
    fs::path library_of(const FolderContents& files, const fs::path& origin, SubjectBuild which) const;
    /// The program as it is with the headers among these files.
    Built built_with(const Program& program, const FolderContents& files) const;
    OwnTestsRun run(Runner runner, const fs::path& subject, const TestChoice& choice);
    OwnTestsRun run(const Built& built, const fs::path& subject, const TestChoice& choice);
    void keep_to_watch(const Program& program, const TestOutcome& outcome);
    void find_passing_tests(Program& program, Observations& seen);
    bool is_steady(const Program& program, const std::string& test);
    void add_loss(const Dispute& dispute);
    void add_program(const Recipe& recipe, Observations& seen);

    Context& context_;
    Target target_;
    Texts texts_;
    Texts data_;
    std::optional<PlainWay> way_;
    FolderContents subject_;
    FrameworkSetup framework_;
    std::vector<Program> programs_;
    bool had_own_subject_ = false;
    bool has_lost_a_test_ = false;
    Dispute dispute_;
    std::shared_ptr<const OwnFailure> failure_to_watch_;
    std::atomic<bool> has_met_a_time_out_ = false;
};

/// The starter's and the solution's versions of the question's tests, of those that exist.
std::vector<fs::path> staff_versions_of(const Question& question, const Assignment& assignment);

/// Whether the solution's own tests catch each of these bugs; or nothing for one that does not build.
std::vector<std::optional<bool>> caught_by_staff(Context& context, const Question& question,
                                                 const std::vector<PlantedBug>& bugs);

}  // namespace grader
