#include "compile/idle_rules/idle_rules.h"
#include "authors/new_course.h"
#include "kinds/table.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

std::vector<std::string> problems_of(const Assignment& assignment) {
    std::vector<std::string> problems;
    for (const IdleRule& rule : idle_rules(assignment)) problems.push_back(rule.problem);
    return problems;
}

class IdleRules : public NewCourse {
protected:
    /// With more settings for the whole assignment, and for sum_of_evens alone.
    std::vector<std::string> problems_with(const std::string& shared, const std::string& own = "") const {
        edit("tests/week_1/marks.toml", "[rules]\n", "[rules]\n" + shared + "\n");
        edit("tests/week_1/marks.toml", "builds_on =", own + "\nbuilds_on =");
        return problems_of(assignment());
    }
};

TEST_F(IdleRules, AreNotThoseThatListRealThings) {
    write_file(root() / "starter/week_1/given.h", "namespace game { struct Board { void clear(); }; }");
    edit("tests/week_1/marks.toml", "schema = 1", "schema = 1\ngiven = ['given.h']");
    edit("solutions/week_1/week_1.h", "#pragma once", "#pragma once\nstruct Tally {};\nint helper();");
    EXPECT_THAT(
        problems_with(R"(
no-calls = { effect = "zero", functions = ["std::sort", "reverse", "std::ranges::sort", "std::views::iota", "std::puts", "fork", "std::vector::push_back", "std::string::find", "std::vector::operator[]", "__builtin_popcount", "game::Board::clear", "evens"] }
no-types = { effect = "zero", types = ["std::list", "std::string", "map", "std::size_t", "std::chrono::seconds", "double", "Board", "Tally"] }
no-includes = { effect = "zero", headers = ["list", "<cmath>", "bits/stdc++.h", "given.h"] })",
                      "rules.must-use = { effect = 'note', functions = ['evens', 'helper', 'Tally'] }"),
        IsEmpty());
}

TEST_F(IdleRules, ListTheWrongKindOfThingOrNothingReal) {
    EXPECT_THAT(
        problems_with(R"(
no-calls = { effect = "zero", functions = ["std::list", "std::stabel_sort", "std::vector::push_front", ""] }
no-types = { effect = "zero", types = ["std::sort", "std::vectr", "std::vector<int>"] }
no-includes = { effect = "zero", headers = ["<lists>"] })",
                      "rules.must-use = { effect = 'note', functions = ['std::acumulate'] }"),
        UnorderedElementsAre(
            "for evens and sum_of_evens: no-calls lists 'std::list', which is a type; list it under no-types",
            HasSubstr("did you mean 'std::stable_sort'?"), HasSubstr("push_front', which is no function"),
            HasSubstr("lists '', which is no function"),
            HasSubstr("'std::sort', which is a function; list it under no-calls"),
            HasSubstr("did you mean 'std::vector'?"), HasSubstr("which has template arguments"),
            HasSubstr("'<lists>', which is no header"),
            testing::StartsWith("for sum_of_evens: must-use lists 'std::acumulate'")));
}

TEST_F(IdleRules, HaveNothingToLookFor) {
    EXPECT_THAT(
        problems_with("no-calls = 'zero'\nno-types = 'note'\nno-includes = 'review'",
                      "rules.must-use = 'zero'\nrules.no-loops.allow = ['for', 'range-for', 'while', 'do']"),
        ElementsAre(HasSubstr("must-use requires nothing"), HasSubstr("no-calls forbids nothing"),
                    HasSubstr("no-includes forbids nothing"), HasSubstr("no-loops allows every kind"),
                    HasSubstr("no-types forbids nothing")));
}

TEST(IdleRule, IsNoHelpersWhereNoOneFunctionIsAskedFor) {
    const auto problems_in = [](const std::string& id) {
        Assignment assignment = load_assignment(load_course(SOURCE_DIR), id);
        assignment.parts.front().questions.front().rules = {{"no-helpers", Effect::zero}};
        return problems_of(assignment);
    };
    EXPECT_THAT(problems_in("int_list"),
                ElementsAre(HasSubstr("no-helpers needs a question about one function")));
    EXPECT_THAT(problems_in("rainfall"), IsEmpty());
}

TEST_F(IdleRules, AreNotThoseThatAreOffOrThatOneQuestionCompletes) {
    EXPECT_THAT(problems_with("must-use = 'zero'\nno-calls = { effect = 'off', functions = ['std::srot'] }",
                              "rules.must-use.recursion = true"),
                IsEmpty());
}

TEST_F(IdleRules, AreNotSoughtWhenNoRuleIsOn) {
    EXPECT_TRUE(has_a_rule_on(assignment()));
    edit("tests/week_1/marks.toml", "= \"zero\"", "= \"off\"");
    edit("tests/week_1/marks.toml", "= \"review\"", "= \"off\"");
    EXPECT_FALSE(has_a_rule_on(assignment()));
}

}  // namespace
}  // namespace grader
