#include "authors/new_course.h"
#include "kinds/table.h"

namespace grader {
namespace {

using testing::ElementsAre;

TEST_F(NewCourse, TakesASecondAssignmentAndKeepsItsOwnFile) {
    write_file(root() / "tests/course.toml", "schema = 1\nname = \"Mine\"\n");
    write_new_assignment(root(), "week-2");
    const Course course = load_course(root());
    EXPECT_EQ(course.name, "Mine");
    EXPECT_THAT(course.assignments, ElementsAre("week-2", "week_1"));
    EXPECT_THAT(load_assignment(course, "week-2").files(), ElementsAre("week-2.h"));
}

TEST_F(NewCourse, NeverHasAFileReplaced) {
    write_file(root() / "handouts/draft.md", "mine");
    const auto before = files_below(root());
    EXPECT_THAT([&] { write_new_assignment(root(), "week_1"); },
                is_refused_with("tests/week_1 already exists"));
    EXPECT_THAT([&] { write_new_assignment(root(), "draft"); }, is_refused_with("draft.md already exists"));
    EXPECT_EQ(files_below(root()), before);
}

TEST_F(NewCourse, RefusesNamesThatAreNotPlain) {
    for (const char* name : {"", "../out", "a b", "-x", "a.b", "é"}) {
        EXPECT_THAT([&] { write_new_assignment(root(), name); },
                    is_refused_with("cannot name an assignment"));
    }
}

TEST_F(NewCourse, DoesNotHideASystemHeader) {
    write_new_assignment(root(), "math");
    EXPECT_THAT(load_assignment(load_course(root()), "math").files(), ElementsAre("math_answers.h"));
}

TEST_F(NewCourse, IsLeftAsItWasWhenWritingFails) {
    fs::remove_all(root() / "starter");
    write_file(root() / "starter", "a file in the way");
    const auto before = files_below(root());
    EXPECT_THAT([&] { write_new_assignment(root(), "week_2"); }, is_refused_with("cannot be written"));
    EXPECT_EQ(files_below(root()), before);
    EXPECT_FALSE(fs::exists(root() / "solutions/week_2"));
}

TEST_F(NewCourse, IsRefusedOnceItIsAKit) {
    write_file(root() / "tests/course.toml", "schema = 1\nkit = true\n");
    EXPECT_EQ(run_grader({"new", "week_2"}).exit.code, 2);
    EXPECT_THAT(run_grader({"verify"}).errors, testing::HasSubstr("is a student's kit"));
}

}  // namespace
}  // namespace grader
