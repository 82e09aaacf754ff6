#include <gtest/gtest.h>

#include <algorithm>

#include "course/course.h"
#include "course/test_plan.h"
#include "kinds/calls/signature.h"
#include "kinds/table.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr const char* sound_scheme = R"(schema = 1
[rules]
no-loops = "zero"
[[part]]
id = "a"
[[part.question]]
function = "twice"
file = "sums.h"
[[part.question.criterion]]
id = "doubles"
marks = 1.5
tests = "Twice.*"
)";

class Scheme : public testing::Test {
protected:
    Assignment load(const std::string& scheme) {
        write_file(tests_ / "course.toml", "schema = 1\n");
        write_file(tests_ / "sums/marks.toml", scheme);
        write_file(tests_ / "sums/sums_calls.h", "");
        return load_assignment(load_course(root_.path()), "sums");
    }

    template <typename Action>
    std::string refusal_by(Action action) {
        try {
            action();
        } catch (const InputError& error) {
            return replaced(error.what(), (tests_ / "sums").string() + "/", "");
        }
        return "accepted";
    }

    std::string refusal_of(const std::string& from, const std::string& to) {
        return refusal_by([&] { load(replaced(sound_scheme, from, to)); });
    }

    ScratchFolder root_;
    fs::path tests_ = root_.path() / "tests";
};

TEST_F(Scheme, HasCriteriaForAMarkerApartFromTheRest) {
    const std::string scheme = std::string(sound_scheme) + R"([[part.question.criterion]]
id = "clarity"
marks = 2
by = "marker"
rubric = [{ id = "names", marks = -0.5, text = "Poor names" }]
)";
    const Assignment assignment = load(scheme);
    EXPECT_EQ(assignment.out_of().text(), "1.5");
    EXPECT_EQ(assignment.markers_share().text(), "2");
    EXPECT_EQ(assignment.questions()[0]->for_marker.at(0).rubric.at(0).marks.text(), "-0.5");
    const auto refusal = [&](const char* from, const char* to) {
        return refusal_by([&] { load(replaced(scheme, from, to)); });
    };
    EXPECT_EQ(refusal(R"({ id = "names", marks = -0.5, text = "Poor names" })", ""), "accepted");
    EXPECT_EQ(
        refusal("-0.5", "0.5"),
        "marks.toml:17: an item of a rubric is taken off full marks, so its 'marks' must be from -2 to 0");
    EXPECT_EQ(refusal("by = \"marker\"", "tests = 'A.*'"),
              "marks.toml:17: this criterion does not have by = \"marker\", so it takes no 'rubric'");
    EXPECT_EQ(refusal("clarity", "doubles"),
              "marks.toml:14: this question already has a criterion 'doubles'");
    EXPECT_EQ(refusal("tests = \"Twice.*\"", "by = 'marker'"),
              "marks.toml:6: the question 'twice' has only a marker's criteria; put those in a question that "
              "also has tests");
}

TEST_F(Scheme, IsReadWithItsDefaultsAndCalls) {
    const Assignment assignment = load(sound_scheme);
    EXPECT_EQ(assignment.out_of().text(), "1.5");
    EXPECT_EQ(assignment.limits.worker_memory_mb, 512);
    EXPECT_EQ(assignment.targets().at(0).file, "sums.h");
}

TEST_F(Scheme, MayHaveAByteOrderMarkAndWindowsLineEnds) {
    EXPECT_EQ(load("\xef\xbb\xbf" + replaced(sound_scheme, "\n", "\r\n")).out_of().text(), "1.5");
}

TEST_F(Scheme, LetsAQuestionRefineARule) {
    const Assignment assignment =
        load(replaced(sound_scheme, "file =", "rules.no-loops.allow = [\"for\"]\nfile ="));
    const RuleSetting& rule = assignment.question("twice")->rules.front();
    EXPECT_EQ(rule.effect, Effect::zero);
    EXPECT_EQ(rule.allow, std::vector<std::string>{"for"});
    EXPECT_TRUE(assignment.rules.front().allow.empty());
}

TEST_F(Scheme, ListsTypesAndHeaders) {
    const Assignment assignment =
        load(replaced(sound_scheme, "file =",
                      "rules.no-types = { effect = 'zero', types = ['std::list'] }\n"
                      "rules.no-includes = { effect = 'note', headers = '<list>' }\nfile ="));
    const std::vector<RuleSetting>& rules = assignment.question("twice")->rules;
    EXPECT_EQ(std::ranges::find(rules, "no-types", &RuleSetting::rule)->types.at(0), "std::list");
    EXPECT_EQ(header_name(std::ranges::find(rules, "no-includes", &RuleSetting::rule)->headers.at(0)),
              "list");
}

TEST_F(Scheme, NamesTheLineOfEachFault) {
    EXPECT_EQ(refusal_of("marks =", "makrs ="), "marks.toml:11: unknown key 'makrs'; did you mean 'marks'?");
    EXPECT_EQ(refusal_of("1.5", "\"1\""), "marks.toml:11: 'marks' must be a number, without quotes");
    EXPECT_EQ(refusal_of("1.5", "-1"), "marks.toml:11: 'marks' must be above 0, and at most a million");
    EXPECT_EQ(refusal_of("no-loops", "no-loop"),
              "marks.toml:3: unknown key 'no-loop'; did you mean 'no-loops'?");
    EXPECT_EQ(refusal_of("\"zero\"", "\"fail\""),
              R"(marks.toml:3: 'fail' is no effect; write "zero", "review", "note" or "off")");
    EXPECT_EQ(refusal_of("schema = 1", "schema = 2"),
              "marks.toml:1: schema 2 needs a newer grader; this one reads up to 1");
    EXPECT_EQ(refusal_of("\"Twice.*\"", "[]"),
              "marks.toml:12: the criterion 'doubles' has no test; list some in 'tests'");
    EXPECT_EQ(refusal_of("tests =", "needs = [\"x\"]\ntests ="),
              "marks.toml:12: 'x' is not an earlier criterion of this question");
    EXPECT_EQ(refusal_of("file =", "builds_on = [\"twice\"]\nfile ="),
              "marks.toml:8: 'twice' is not an earlier question about a function");
    EXPECT_EQ(refusal_of("\"twice\"", "\"total\""),
              "marks.toml:6: 'total' is a column of the gradebook; give this question another 'id'");
    EXPECT_EQ(refusal_of("sums.h", "../sums.h"),
              "marks.toml:8: '../sums.h' must be a plain name or a relative path, without .. or spaces");
}

TEST_F(Scheme, RefusesAQuestionWithoutACallsFile) {
    EXPECT_EQ(refusal_by([&] { load(replaced(sound_scheme, "sums.h", "other.h")); }),
              "marks.toml:6: the question 'twice' has no CALL in other_calls.h. If its tests include the "
              "student's header, use kind = \"suite\"");
}

TEST_F(Scheme, RefusesTestsAndCriteriaThatDoNotPairUp) {
    const Assignment assignment = load(sound_scheme);
    const PlannedTest stray{.name = "Other.a", .file = "suite.cpp", .line = 9};
    EXPECT_EQ(refusal_by([&] { plan_tests(assignment, {stray}); }),
              "marks.toml:9: the criterion 'doubles' has no test: none is named Twice.*");
    EXPECT_EQ(refusal_by([&] { plan_tests(assignment, {{.name = "Twice.a"}, stray}); }),
              "suite.cpp:9: the test Other.a is in no criterion; add it to the 'tests' of one in marks.toml");
}

TEST(Signature, GivesItsParametersNames) {
    EXPECT_EQ(parameter_names("std::pair<int, int> f(const std::map<int, int>& known, int n)", "f"),
              (std::vector<std::string>{"known", "n"}));
    EXPECT_THROW(parameter_names("int f(std::string)", "f"), std::invalid_argument);
}

}  // namespace
}  // namespace grader
