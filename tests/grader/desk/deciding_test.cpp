#include "desk/anonymity.h"
#include "desk/sitting.h"

namespace grader {

using Deciding = AtADesk;

TEST_F(Deciding, ReachesTheGradebookTheFeedbackTheHistoryAndAnExport) {
    mark({{"ann/shapes.h", "10 odd"}, {"bo/shapes.h", "9 odd"}});
    Sitting kim(request.out, "Kim");
    kim.decide({"ann"}, {{"subject", "area"}});
    kim.give("bo", "area", "2,5");
    EXPECT_THAT(standings(), ElementsAre("marked 10", "marked 2.5"));
    EXPECT_THAT(output("feedback/bo.html"),
                AllOf(HasSubstr("from 9 to 2.5.</b> Because"), Not(HasSubstr("Kim"))));
    EXPECT_THAT(history("bo"), HasSubstr("Kim  area given 2.5 of 10 (Because)  [at a desk]"));
    EXPECT_THAT(exported("canvas", "Student,ID,SIS User ID,CW (1)\nB,2,bo,\n"), HasSubstr("B,2,bo,2.5"));
}

TEST_F(Deciding, RefusesWhatCannotStandAndSavesNothing) {
    mark({{"ann/shapes.h", "10 odd"}});
    Sitting kim(request.out, "Kim");
    const auto with = [&](const char* marks, const char* reason) {
        return
            [=, &kim] { kim.decide({"ann"}, {{"subject", "area"}, {"marks", marks}, {"reason", reason}}); };
    };
    EXPECT_THAT(with("11", "x"), is_refused_with("from 0 to 10"));
    EXPECT_THAT(with("nine", "x"), is_refused_with("not a number"));
    EXPECT_THAT(with("9", " "), is_refused_with("needs a reason"));
    EXPECT_THAT(with("9", "Todo bien"), is_refused_with("counts as a note"));
    EXPECT_THAT([&] { kim.act("decide", Json::array()); }, is_refused_with("could not read"));
    EXPECT_THAT([&] { kim.undo(); }, is_refused_with("nothing to undo"));
    mark({{"ann/shapes.h", "3 odd"}});
    EXPECT_THAT(with("9", "x"), is_refused_with("marked again since it was shown"));
    EXPECT_THAT(files_below(request.out / "decisions"), IsEmpty());
}

TEST_F(Deciding, CanBeUndoneStepByStepEvenAtALaterDesk) {
    mark({{"ann/shapes.h", "10 odd"}});
    adjust("ann,area,1,From a sheet\n");
    {
        Sitting kim(request.out, "Kim");
        kim.give("ann", "area", "2");
        kim.give("ann", "area", "3");
        kim.decide({"ann"}, {{"subject", "area"}, {"withdraw", true}});
        EXPECT_THAT(standings(), ElementsAre("needs_review 10"));
    }
    Sitting kim(request.out, "Kim");
    for (const char* standing : {"marked 3", "marked 2", "marked 1"}) {
        kim.undo();
        EXPECT_THAT(standings(), ElementsAre(standing));
    }
    EXPECT_THAT([&] { kim.undo(); }, is_refused_with("nothing to undo"));
}

TEST_F(Deciding, OutlastsARegradeAndTheOldSheetsButNotANewRow) {
    mark({{"ann/shapes.h", "10 odd"}, {"bo/shapes.h", "10 odd"}});
    adjust("ann,area,1,From a sheet\n");
    Sitting kim(request.out, "Kim");
    kim.give("ann", "area", "2");
    kim.give("bo", "area", "3");
    marker.setting.grader = "2.0";
    EXPECT_THAT(adjust("ann,area,1,From a sheet\n").summary.warnings,
                ElementsAre(HasSubstr("since been decided at a desk")));
    EXPECT_THAT(standings(), ElementsAre("marked 2", "marked 3"));
    EXPECT_THAT(adjust("bo,area,4,Appeal\n").summary.losses,
                ElementsAre(HasSubstr("replaced by area given 4")));
    EXPECT_THAT(standings(), ElementsAre("marked 2", "marked 4"));
    adjust("ann,area,withdraw,\n");
    EXPECT_THAT(standings(), ElementsAre("needs_review 10", "marked 4"));
    kim.look();
    kim.give("ann", "area", "5");
    adjust("ann,area,withdraw,\n");
    EXPECT_THAT(standings(), ElementsAre("marked 5", "marked 4"));
}

TEST_F(Deciding, SettlesOnlyWhatWasOnScreenAndReturnsWhenTheTestsMarkMoves) {
    mark({{"ann/shapes.h", "7 odd"}});
    Sitting kim(request.out, "Kim");
    kim.decide({"ann"}, {{"subject", "part_a"}});
    EXPECT_THAT(standings(), ElementsAre("needs_review 7"));
    kim.give("ann", "area", "8");
    change_tests([](QuestionResult& question) {
        if (question.id == "area") question.marks = Marks::whole(9);
    });
    mark_again();
    EXPECT_THAT(standings(), ElementsAre("needs_review 8"));
    EXPECT_THAT([&] { kim.give("ann", "area", "8"); }, is_refused_with("marked again since it was shown"));
    kim.look();
    kim.give("ann", "area", "8");
    EXPECT_THAT(standings(), ElementsAre("marked 8"));
}

TEST_F(Deciding, KnowsWhichReviewsAreNoReasonToGiveAStudent) {
    change_tests([](QuestionResult& question) {
        for (Finding& finding : question.findings) finding.hidden = question.id == "sum";
    });
    mark({{"ann/shapes.h", "10 odd"}, {"ann/Sums.h", "5 odd"}});
    Sitting kim(request.out, "Kim");
    const auto is_hidden = [&](const char* subject) -> bool {
        const Json item = kim.get("item", {{"student", kim.student("ann")["key"]}, {"subject", subject}});
        return item["reviews"][0]["hidden"];
    };
    EXPECT_FALSE(is_hidden("area"));
    EXPECT_TRUE(is_hidden("sum"));
}

TEST_F(Deciding, InAFolderOfSchema2ShowsNoSheetThatWasReplaced) {
    fs::copy(SOURCE_DIR "/tests/grader/cohort/results-schema-2", request.out, fs::copy_options::recursive);
    Sitting kim(request.out, "Kim");
    EXPECT_EQ(kim.queued("bo", "area")["outcome"], "6");
    kim.give("cy", "area", "3");
    EXPECT_THAT(standings(), ElementsAre("marked 0", "marked 5.4", "marked 3"));
}

TEST_F(Deciding, WithARubricFollowsEachItemsValueForEveryone) {
    add_markers_criterion();
    mark({{"ann/shapes.h", "10"}, {"bo/shapes.h", "10"}, {"cy/shapes.h", "10"}});
    Sitting kim(request.out, "Kim");
    kim.tick({"ann", "bo"}, {"names"});
    kim.tick({"bo"}, {"names", "long"});
    kim.tick({"cy"}, {});
    EXPECT_THAT(standings(), ElementsAre("marked 11.5", "marked 10", "marked 12"));
    kim.change_rubric({{"id", "names"}, {"cost", "1"}, {"text", "Vague names"}});
    kim.change_rubric({{"cost", "-0.25"}, {"text", "No comments at all"}});
    kim.tick({"cy"}, {"no-comments-at"});
    EXPECT_THAT(standings(), ElementsAre("marked 11", "marked 10", "marked 11.75"));
    EXPECT_THAT(output("feedback/ann.html"), HasSubstr("Vague names <b>−1</b>"));
    EXPECT_THAT(history(""), HasSubstr("Kim  the rubric's item area.clarity.names made -1"));
    EXPECT_THAT([&] { kim.change_rubric({{"id", "names"}, {"cost", "3"}, {"text", "x"}}); },
                is_refused_with("at most"));
    EXPECT_THAT(mark_again().summary.warnings, IsEmpty());
    EXPECT_THAT(standings(), ElementsAre("marked 11", "marked 10", "marked 11.75"));

    // The scheme has the later word, and an item that leaves it takes no judgement with it in silence.
    assignment.parts[0].questions[0].for_marker[0].rubric = {{"names", Marks::nearest(-0.75), "Poor names"}};
    mark_again();
    EXPECT_THAT(standings(), ElementsAre("marked 11.25", "needs_review 10", "marked 11.75"));
}

TEST_F(Deciding, SendsCommentsToTheStudentAndNotesOnlyToStaff) {
    mark({{"ann/shapes.h", "10 odd\nint side;\n"}});
    Sitting kim(request.out, "Kim");
    kim.comment("ann", 2, "Name <it> better");
    kim.comment("ann", 2, "Looks borrowed", true);
    kim.decide({"ann"}, {{"subject", "area"}, {"note", true}, {"reason", "ask the lecturer"}});
    order.allow_open_reviews = true;
    exported("canvas", "Student,ID,SIS User ID,CW (1)\nA,1,ann,\n");
    EXPECT_THAT(output("feedback/ann.html"),
                AllOf(HasSubstr("side;<p class=\"comment\"><b>Marker:</b> Name &lt;it&gt; better"),
                      Not(HasSubstr("borrowed")), Not(HasSubstr("lecturer"))));
    EXPECT_THAT(output("staff/ann.html"), AllOf(HasSubstr("Looks borrowed"), HasSubstr("ask the lecturer")));
    EXPECT_THAT(standings(), ElementsAre("needs_review 10"));
    EXPECT_EQ(kim.get("phrases")["comments"], Json::array({"Name <it> better"}));
    EXPECT_THAT([&] { kim.comment("ann", 3, "Past the end"); }, is_refused_with("Choose a line"));
}

TEST_F(Deciding, FlagsACommentOnCodeThatHasChangedUntilItIsKept) {
    mark({{"ann/shapes.h", "10\nint side;\n"}});
    Sitting kim(request.out, "Kim");
    kim.comment("ann", 2, "Name it better");
    mark({{"ann/shapes.h", "10\n\n    int side;\n"}});
    EXPECT_THAT(output("feedback/ann.html"),
                AllOf(HasSubstr("this code has changed since"), HasSubstr("Name it better")));
    kim.look();
    const std::string subject = kim.student("ann")["items"][0]["subject"];
    EXPECT_EQ(kim.get("item", {{"student", kim.student("ann")["key"]}, {"subject", subject}})["line"], 3);
    kim.comment("ann", 3, "Name it better", false, subject.substr(1));
    EXPECT_THAT(kim.student("ann")["items"], IsEmpty());
    EXPECT_THAT(output("feedback/ann.html"),
                AllOf(Not(HasSubstr("has changed since")), HasSubstr("shapes.h:3")));
    kim.comment("ann", 3, "", false, subject.substr(1));
    EXPECT_THAT(output("feedback/ann.html"), Not(HasSubstr("Name it better")));
}

TEST_F(Deciding, InAReleasedFolderKeepsItsAdjustments) {
    fs::copy(SOURCE_DIR "/tests/grader/cohort/results-schema-1", request.out, fs::copy_options::recursive);
    Sitting kim(request.out, "Kim");
    kim.give("s07", "moves", "1");
    EXPECT_EQ(kim.student("s09")["total"], "12.5");
    EXPECT_THAT(output("feedback/s09.html"), HasSubstr("never uses a coin twice"));
    EXPECT_THAT(kim.desk.finish(), IsEmpty());
}

TEST_F(Deciding, AnonymouslyShowsNoNameOrId) {
    request.rosters = {
        file("roster.csv", "id,name,email\nk1234,Max Ødegård,max.o@example.org\nk5678,Bo Sample,\n")};
    mark({{"k1234/shapes.h",
           "10 odd\n// By MAX odegard (k1234), max.o@example.org, with K5678, bo sample.\nint max = "
           "std::max(1, 2);\n"},
          {"Max Ødegård.zip", "broken"}});
    Sitting(request.out, "Kim").comment("k1234", 2, "Well done, Max");
    Sitting lee(request.out, "Lee", true);
    std::string all = lee.queue.dump() + lee.get("phrases")["comments"].dump();
    for (const Json& student : lee.queue["students"])
        all += lee.get("item", {{"student", student["key"]}, {"subject", "area"}}).dump();
    EXPECT_THAT(all, HasSubstr("max = std::max(1, 2)"));
    for (const char* secret :
         {"k1234", "k5678", "Max", "MAX", "degard", "Ødegård", "example.org", "Sample", "K5678", "sample"})
        EXPECT_THAT(all, Not(HasSubstr(secret)));
    const Anonymiser anonymiser(LiveClass::open(request.out, {}));
    EXPECT_EQ(anonymiser.prose("“Max”, O’Sample"), "“•••”, O’•••");
    EXPECT_EQ(anonymiser.message("past the max, in sample/a.h, it returned \"the max\" for Max"),
              "past the max, in •••/a.h, it returned \"the •••\" for •••");
    EXPECT_EQ(lee.desk.answer({false, "index.html"}), std::nullopt);
    EXPECT_THAT([&] { lee.desk.answer({true, "export.json"}); }, is_refused_with("anonymous"));
}

}  // namespace grader
