#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "course/table.h"
#include "kinds/context.h"
#include "kinds/kit_needs.h"
#include "kinds/tidy_subject.h"
#include "kinds/work.h"

namespace grader {

struct OwnFailure;

/// The student's work as one library, and the way to run tests against it.
struct Build {
    Built built;
    std::optional<Salvaged> code;  ///< What was compiled, if that is to be searched for clues.
    /// It is asked only if there is a test to run. In a second try, that is after `build` has returned.
    std::function<TestOutcomes(const Runner&)> run;
    std::function<bool(const PlannedTest&)> has_test;  ///< Empty if it has all of its questions' tests.
    /// Given this build, makes the plain one of the same work. Empty if it has no other way to be built.
    std::function<Build(const Build&, PlainWay)> plainly;
    bool is_hidden = false;  ///< It has the text of a hidden test, so all that comes of it is hidden.
    /// Runs what failed in a test again, in a build that is watched, and says whether it failed in the same
    /// way. Empty if that takes the whole test.
    std::function<bool(const Runner&, const PlannedTest&, const TestOutcome&)> repeat;
    std::shared_ptr<const OwnFailure> own_failure;
};

/// A test that the student wrote, and that failed. No mark is given for it, but it is worth watching.
struct OwnFailure {
    Build build;
    PlannedTest test;
    TestOutcome outcome;
};

using UseBuild = std::function<void(const Build&)>;

/// A kind of question. Each is one object with no state, which kinds/table.cpp lists. The `questions` are all
/// of the assignment's that have this kind. A fault in the course is an InputError.
class Kind {
public:
    virtual ~Kind() = default;

    /// Its value of `kind` in marks.toml.
    virtual std::string name() const = 0;
    /// Reads a [[part.question]], with its criteria. `so_far` has the earlier ones.
    virtual Question read(const Table& table, const Assignment& so_far) const = 0;
    /// The course's code that is compiled to judge them, so that a change in all that it includes is noticed.
    virtual std::vector<CourseSource> sources(const Context& context, const Questions& questions) const = 0;
    /// They have no criteria yet.
    virtual std::vector<PlannedTest> list_tests(Context& context, const Questions& questions) const = 0;
    /// Builds work that has been begun, once or several times. Each build is used before the next is made.
    virtual void build(Context& context, const TargetWork& work, const UseBuild& use) const = 0;
    /// Adds what a students' kit needs to run the `visible` tests.
    virtual void add_kit_needs(Context& context, const Questions& questions,
                               const std::vector<PlannedTest>& visible, KitNeeds& needs) const = 0;

    /// For criteria by clang-tidy. Unless a kind knows better, the question answers for all of its files.
    virtual std::unique_ptr<TidySubject> tidy_subject(Context& context, const TargetWork& work) const {
        return std::make_unique<TidySubject>(context,
                                             recipe_for(context.assignment(), work.target, work.texts));
    }
};

}  // namespace grader
