#include <gmock/gmock.h>

#include "score/doubts.h"

namespace grader {
namespace {

/// Question f is in f.h, which includes util.h, and g is in g.h. Only `losing` loses its mark.
std::vector<Note> doubts_if_misread(const std::string& file, const std::string& losing) {
    const Assignment assignment{
        .parts = {{.questions = {{.id = "f", .files = {"f.h"}}, {.id = "g", .files = {"g.h"}}}}}};
    const Submission submission{
        .files = {{"f.h", {.text = "#include \"util.h\"\n"}}, {"g.h", {}}, {"util.h", {}}},
        .notes = {{.kind = "encoding", .message = file + " was read as Windows-1252", .file = file}}};
    Score score;
    for (const std::string id : {"f", "g"}) {
        QuestionResult& result = score.questions.emplace_back();
        result.id = id;
        result.out_of = Marks::whole(1);
        result.marks = Marks::whole(id == losing ? 0 : 1);
    }
    return doubts_about(score, submission, assignment);
}

/// f.cpp earns `marks` of 2.
std::vector<Note> doubts_beside(const Submission& submission, int marks, const std::string& function = "") {
    const Assignment assignment{
        .parts = {{.questions = {{.id = "f", .files = {"f.cpp"}, .function = function}}}}};
    Score score;
    QuestionResult& result = score.questions.emplace_back();
    result.id = "f";
    result.file = "f.cpp";
    result.out_of = Marks::whole(2);
    result.marks = Marks::whole(marks);
    return doubts_about(score, submission, assignment);
}

auto asks_about(const std::string& file) {
    return testing::ElementsAre(testing::AllOf(testing::Field(&Note::review, true),
                                               testing::Field(&Note::message, testing::HasSubstr(file)),
                                               testing::Field(&Note::unmarked_digest, "its text")));
}

}  // namespace

TEST(Doubts, SourceThatWasNotUtf8AsksForReviewIfItLosesMarks) {
    for (const std::string file : {"f.h", "util.h"}) {
        const std::vector<Note> notes = doubts_if_misread(file, "f");
        ASSERT_EQ(notes.size(), 1);
        EXPECT_TRUE(notes[0].review);
        EXPECT_THAT(notes[0].message,
                    testing::StartsWith(file + " was read as Windows-1252; marks were lost"));
    }
    EXPECT_THAT(doubts_if_misread("f.h", ""), testing::IsEmpty());
    EXPECT_THAT(doubts_if_misread("f.h", "g"), testing::IsEmpty());
}

TEST(Doubts, ASourceThatMayHoldTheAnswerIsNamedIfMarksAreLost) {
    Submission submission{
        .unused = {
            {.origin = "answer.cpp", .defines = {"f"}, .may_replace = {"f.cpp"}, .digest = "its text"}}};
    EXPECT_THAT(doubts_beside(submission, 1), asks_about("answer.cpp"));
    EXPECT_THAT(doubts_beside(submission, 1, "f"), asks_about("answer.cpp"));
    EXPECT_THAT(doubts_beside(submission, 1, "another"), testing::IsEmpty());
    EXPECT_THAT(doubts_beside(submission, 2), testing::IsEmpty());
    submission.unused[0].may_replace = {"g.cpp"};
    EXPECT_THAT(doubts_beside(submission, 1), testing::IsEmpty());
}

TEST(Doubts, SoIsASubmodule) {
    const Submission submission{.notes = {{.kind = "submodule", .message = "mine is a git submodule"}}};
    EXPECT_THAT(doubts_beside(submission, 1), testing::ElementsAre(testing::Field(&Note::review, true)));
    EXPECT_THAT(doubts_beside(submission, 2), testing::IsEmpty());
}

TEST(Doubts, LaterWorkIsNamedOnlyIfWhatCameInTimeEarnsNothing) {
    const Submission submission{.notes = {{.kind = "later_work", .file = "f.cpp"}}};
    EXPECT_THAT(doubts_beside(submission, 0), testing::ElementsAre(testing::Field(&Note::review, true)));
    EXPECT_THAT(doubts_beside(submission, 1), testing::IsEmpty());
}

TEST(Doubts, WhatTheStarterEarnsIsNoAnswerInTime) {
    const Question question{
        .id = "f",
        .files = {"f.cpp"},
        .criteria = {{.id = "free", .marks = Marks::whole(1), .is_earned_by_starter = true}}};
    const Submission submission{.notes = {{.kind = "later_work", .file = "f.cpp"}}};
    Score score;
    score.questions.push_back({.id = "f", .marks = Marks::whole(1), .out_of = Marks::whole(3)});
    EXPECT_THAT(doubts_about(score, submission, {.parts = {{.questions = {question}}}}), testing::SizeIs(1));
    score.questions[0].marks = Marks::whole(2);
    EXPECT_THAT(doubts_about(score, submission, {.parts = {{.questions = {question}}}}), testing::IsEmpty());
}

TEST(Doubts, SoIsACopyFurtherDown) {
    const Submission submission{.notes = {{.kind = "other_copies",
                                           .message = "f.cpp was marked, and not old/f.cpp",
                                           .file = "f.cpp",
                                           .unmarked_digest = "its text"}}};
    EXPECT_THAT(doubts_beside(submission, 1), asks_about("old/f.cpp"));
    EXPECT_THAT(doubts_beside(submission, 2), testing::IsEmpty());
}

}  // namespace grader
