// The pipeline, with a kind of question that needs no compiler.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "course/course.h"
#include "course/criteria.h"
#include "course/values.h"
#include "kinds/kind.h"
#include "kinds/table.h"
#include "model/audience.h"
#include "model/json.h"
#include "pipeline/grader.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// An answer is a list of words. The tests of the question Q are Q.open and the hidden Q.secret, and each
/// passes if the answer has its name. In a second try, "Q.leans" makes both pass. "slow" and "skip" make a
/// test that would fail time out, or skip itself. "loop" breaks a rule in the hidden build alone.
class FakeKind : public Kind {
public:
    std::string name() const override { return "fake"; }

    Question read(const Table& table, const Assignment& /*so_far*/) const override {
        const std::string id = read_id(table);
        Question question{
            .id = id, .files = {table.text("file")}, .function = id, .builds_on = table.texts("builds_on")};
        read_criteria(table, question, Judges::tests_and_marker);
        return question;
    }

    std::vector<CourseSource> sources(const Context& /*context*/,
                                      const Questions& /*questions*/) const override {
        return {};
    }

    std::vector<PlannedTest> list_tests(Context& /*context*/, const Questions& questions) const override {
        std::vector<PlannedTest> tests;
        for (const Question* question : questions) {
            tests.push_back({.name = question->id + ".open", .question = question->id});
            tests.push_back({.name = question->id + ".secret", .hidden = true, .question = question->id});
        }
        return tests;
    }

    void build(Context& /*context*/, const TargetWork& work, const UseBuild& use) const override {
        built.push_back(work.target.file +
                        (work.stand_ins.empty() ? "" : " with " + work.stand_ins.front()->id));
        const std::string text = work.texts.at(work.target.file);
        const bool has_stand_ins = !work.stand_ins.empty();
        for (const bool hidden : {false, true}) {
            Build build{.has_test = [hidden](const PlannedTest& test) { return test.hidden == hidden; },
                        .is_hidden = hidden};
            for (const Question* question : work.target.questions)
                build.built.facts.questions.push_back({question->id, question->file});
            if (hidden && mentions(text, "loop"))
                build.built.facts.questions.front().findings = {
                    {"no-loops", Effect::zero, {work.target.file, 1}, "a SECRET loop"}};
            build.run = [text, has_stand_ins](const Runner& runner) {
                TestOutcomes outcomes;
                for (const PlannedTest& test : runner.runnable())
                    outcomes[test.name] = outcome_of(test, text, has_stand_ins);
                return outcomes;
            };
            use(build);
        }
    }

    void add_kit_needs(Context& /*context*/, const Questions& /*questions*/,
                       const std::vector<PlannedTest>& /*visible*/, KitNeeds& /*needs*/) const override {}

    mutable std::vector<std::string> built;

private:
    static TestOutcome outcome_of(const PlannedTest& test, const std::string& text, bool has_stand_ins) {
        TestOutcome outcome{{test.name, test.hidden}};
        if (mentions(text, test.name) || (has_stand_ins && mentions(text, test.question + ".leans")))
            return outcome;
        outcome.skipped_itself = mentions(text, "skip");
        outcome.result.status = mentions(text, "slow") ? Status::timed_out : Status::wrong_answer;
        if (outcome.skipped_itself) outcome.result.status = Status::skipped;
        return outcome;
    }
};

/// The questions a, b and c are in abc.txt, and the last two build on the first. The question d is in d.txt.
class FakeCourse : public testing::Test {
protected:
    FakeCourse() {
        put("tests/course.toml", "schema = 1");
        // No other course's observations may be found in the cache.
        std::string scheme = fmt::format("schema = 1 # {}\n[[part]]\nid = 'all'\n", root_.path().string());
        for (const std::string id : {"a", "b", "c", "d"}) {
            scheme += fmt::format(
                "[[part.question]]\nid = '{}'\nfile = '{}'\nbuilds_on = [{}]\ncriterion = [{{ id = 'all', "
                "marks = 2, tests = '*', scoring = 'proportional' }}]\n",
                id, id == "d" ? "d.txt" : "abc.txt", id == "b" || id == "c" ? "'a'" : "");
        }
        put("tests/words/marks.toml", scheme);
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text);
    }

    Result mark(const std::map<std::string, std::string>& files) {
        kind_.built.clear();
        Submission submission;
        for (const auto& [name, text] : files) submission.files[name] = {name, text};
        return Grader(load_assignment(load_course(root_.path()), "words", {&kind_}), {}).grade(submission);
    }

    static std::vector<std::string> marks_in(const Result& result) {
        std::vector<std::string> marks;
        for (const QuestionResult* question : result.questions()) marks.push_back(question->marks.text());
        return marks;
    }

    const std::string right_ = "a.open a.secret b.open b.secret c.open c.secret";
    FakeKind kind_;

private:
    ScratchFolder root_;
};

TEST_F(FakeCourse, TheTestsOfEachBuildAddUpAndMissingWorkIsNotBuilt) {
    const Result result = mark({{"d.txt", "d.secret"}});
    EXPECT_THAT(marks_in(result), ElementsAre("0", "0", "0", "1"));
    EXPECT_THAT(kind_.built, ElementsAre("d.txt"));
    EXPECT_EQ(result.questions().front()->status, Status::not_attempted);
    EXPECT_THAT(result.questions().front()->remarks, ElementsAre("abc.txt was not found."));
}

TEST_F(FakeCourse, OnlyAFileThatHasChangedIsBuiltAgain) {
    mark({{"abc.txt", right_}, {"d.txt", "d.open"}});
    EXPECT_THAT(marks_in(mark({{"abc.txt", right_}, {"d.txt", "d.open d.secret"}})),
                ElementsAre("2", "2", "2", "2"));
    EXPECT_THAT(kind_.built, ElementsAre("d.txt"));
}

TEST_F(FakeCourse, ATimeOutIsNeverReused) {
    EXPECT_FALSE(mark({{"d.txt", "slow"}}).is_repeatable);
    mark({{"d.txt", "slow"}});
    EXPECT_THAT(kind_.built, ElementsAre("d.txt"));
}

TEST_F(FakeCourse, QuestionsShareOneSecondTryAndKeepTheBetter) {
    const Result result = mark({{"abc.txt", "b.leans c.open"}});
    EXPECT_THAT(marks_in(result), ElementsAre("0", "2", "1", "0"));
    EXPECT_THAT(kind_.built, ElementsAre("abc.txt", "abc.txt with a"));
    EXPECT_THAT(result.questions()[1]->followed_through, ElementsAre("a"));
}

TEST_F(FakeCourse, WhatAHiddenBuildFindsCountsButIsNotShown) {
    const Result result = mark({{"d.txt", "d.open d.secret loop"}});
    EXPECT_EQ(result.questions().back()->status, Status::rule_broken);
    EXPECT_THAT(json_text(result), HasSubstr("SECRET"));
    EXPECT_THAT(json_text(for_audience(result, Audience::student)), Not(HasSubstr("SECRET")));
}

TEST_F(FakeCourse, ASkipIsExcusedOnlyIfTheSolutionCausesItToo) {
    put("solutions/words/d.txt", "d.open d.secret");
    EXPECT_EQ(marks_in(mark({{"d.txt", "d.open skip"}})).back(), "1");
    put("solutions/words/d.txt", "d.open skip");
    EXPECT_EQ(marks_in(mark({{"d.txt", "d.open skip"}})).back(), "2");
}

TEST_F(FakeCourse, AMarkThatTheSolutionLosesTooAsksForReview) {
    put("solutions/words/d.txt", "d.open d.secret");
    EXPECT_FALSE(mark({{"d.txt", "d.open"}}).needs_review());
    put("solutions/words/d.txt", "d.secret");
    EXPECT_TRUE(mark({{"d.txt", "d.open"}}).needs_review());
}

}  // namespace

}  // namespace grader
