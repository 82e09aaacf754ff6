#include "cohort/merge.h"
#include "cohort/store/decision_files.h"
#include "desk/sitting.h"

namespace grader {

class SeveralMarkers : public AtADesk {
protected:
    SeveralMarkers() {
        add_markers_criterion();
        mark({{"ann/shapes.h", "10 odd"}, {"bo/shapes.h", "10"}});
    }
};

TEST_F(SeveralMarkers, WhoDecideApartClashUntilOneHasSeenBoth) {
    Sitting kim(request.out, "Kim");
    Sitting lee(request.out, "Lee");
    kim.give("ann", "area", "0");
    lee.give("ann", "area", "5");
    EXPECT_THAT(lee.queued("ann", "area")["summary"].get<std::string>(),
                AllOf(HasSubstr("Kim: area given 0"), HasSubstr("Lee: area given 5")));
    EXPECT_THAT(standings()[0], "needs_review 5");
    EXPECT_THAT(output("feedback/ann.html"), Not(HasSubstr("disagree")));
    kim.look();
    kim.give("ann", "area", "0");
    EXPECT_THAT(standings()[0], "marked 0");
    EXPECT_THAT([&] { lee.undo(); }, is_refused_with("decided that again"));
    kim.undo();
    EXPECT_THAT(kim.queued("ann", "area")["kinds"], Contains("clash"));
}

TEST_F(SeveralMarkers, WhoAgreeDoNotClash) {
    Sitting kim(request.out, "Kim");
    Sitting lee(request.out, "Lee");
    kim.tick({"bo"}, {"names"});
    lee.tick({"bo"}, {"names"});
    EXPECT_THAT(standings()[1], "marked 11.5");
    lee.undo();
    EXPECT_THAT(standings()[1], "marked 11.5");
}

TEST_F(SeveralMarkers, WhoValueAnItemDifferentlyHoldUpAllWhoHaveIt) {
    Sitting kim(request.out, "Kim");
    Sitting lee(request.out, "Lee");
    kim.tick({"bo"}, {"names"});
    kim.change_rubric({{"id", "names"}, {"cost", "1"}, {"text", "Poor names"}});
    lee.change_rubric({{"id", "names"}, {"cost", "2"}, {"text", "Poor names"}});
    EXPECT_THAT(standings()[1], "needs_review 10");
    lee.change_rubric({{"id", "names"}, {"cost", "1.5"}, {"text", "Poor names"}});
    EXPECT_THAT(standings()[1], "marked 10.5");
}

TEST_F(SeveralMarkers, OnCopiesAreJoinedByMergeInAnyOrder) {
    const fs::path kims = scratch.path() / "kim";
    const fs::path lees = scratch.path() / "lee";
    for (const fs::path& copy : {kims, lees}) fs::copy(request.out, copy, fs::copy_options::recursive);
    {
        Sitting kim(kims, "Kim");
        Sitting lee(lees, "Lee");
        kim.give("ann", "area", "0");
        kim.tick({"bo"}, {"names"});
        lee.give("ann", "area", "5");
        lee.comment("bo", 1, "From Lee");
        lee.change_rubric({{"id", "names"}, {"cost", "1"}, {"text", "Poor names"}});
    }
    const ClassSummary summary = merge_shards({lees, kims}, request.out, {});
    EXPECT_THAT(closing_text(summary, ""), HasSubstr("ann: markers disagree. Kim: area given 0"));
    EXPECT_THAT(standings(), ElementsAre("needs_review 5", "marked 11"));
    EXPECT_THAT(output("feedback/bo.html"), HasSubstr("From Lee"));
    merge_shards({kims}, lees, {});
    EXPECT_EQ(read_file(lees / "gradebook.csv"), output("gradebook.csv"));
}

TEST_F(SeveralMarkers, WhoFollowAFastClockNeverWriteOverEachOther) {
    const ResultsFolder folder = ResultsFolder::unlocked(request.out);
    const std::int64_t ahead = stamp_after({}, "").at + 3'600'000'000;
    for (const char* name : {"Kim", "Lee"})
        save_batch(folder,
                   {{.id = "bo", .subject = "sum", .stamp = {.at = ahead, .by = name}, .at_desk = true}});
    const LiveClass kim = LiveClass::open(request.out, {});
    const LiveClass lee = LiveClass::open(request.out, {});
    kim.record({{.id = "ann", .subject = "area", .marks = Marks::whole(1)}}, "Kim");
    lee.record({{.id = "ann", .subject = "area", .marks = Marks::whole(2)}}, "Lee");
    mark_again();
    EXPECT_EQ(decision_files(folder).size(), 4);
    EXPECT_THAT(output("reviews.csv"), AllOf(HasSubstr("Kim: area given 1"), HasSubstr("Lee: area given 2")));
}

TEST_F(SeveralMarkers, DoNotWaitForARunThatHoldsTheFolder) {
    Sitting kim(request.out, "Kim");
    kim.desk.finish();
    const Json action = {{"targets", Json::array({kim.student("bo")})},
                         {"rulings", Json::array({{{"subject", "area.clarity"}}})}};
    {
        const ResultsFolder held = ResultsFolder::to_write(request.out, {});
        kim.desk.answer({true, "decide.json", {}, action.dump()});
        EXPECT_THAT(standings()[1], "needs_review 10");
    }
    kim.desk.finish();
    EXPECT_THAT(standings()[1], "marked 12");
}

}  // namespace grader
