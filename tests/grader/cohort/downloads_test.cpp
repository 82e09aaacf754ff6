#include "cohort/import/class_assignment.h"
#include "cohort/small_class.h"

namespace grader {

using Downloads = SmallClass;

TEST_F(Downloads, FoldersArchivesAndCheckoutsAreStudentsAndTheRestIsListed) {
    const MarkOutcome outcome = mark({{"ann.b/shapes.h", "10"},
                                      {"ann.b/.git/shapes.h", "0"},
                                      {"bob.tar.gz", packed(".tar.gz", {{"Sums.h", "4"}})},
                                      {"cat.dat", packed(".zip", {{"Sums.h", "3"}})},
                                      {"dan.zip", "cut short"},
                                      {"eve/essay.pdf", ""},
                                      {"fay/.git/HEAD", ""},
                                      {"shapes.h", "9"},
                                      {"list.xlsx", packed(".zip", {{"sheet.xml", ""}})},
                                      {".DS_Store", ""}});
    EXPECT_THAT(output("gradebook.csv"),
                HasSubstr("id,name,status,area,sum,part_a,part_b,raw,penalty,total\r\n"));
    EXPECT_THAT(rows(), ElementsAre("ann.b,,marked,10,0,10,0,10,0,10", "bob,,marked,0,4,0,4,4,0,4",
                                    "cat,,marked,0,3,0,3,3,0,3", "dan,,needs_review,,,,,,,",
                                    "eve,,needs_review,,,,,,,", "fay,,not_submitted,,,,,,,"));
    EXPECT_THAT(outcome.summary.strays, ElementsAre("list.xlsx", "shapes.h"));
    EXPECT_THAT(output("reviews.csv"),
                HasSubstr("found no shapes.h or Sums.h in what was handed in: essay.pdf"));
}

TEST_F(Downloads, AFolderAndAnArchiveOfOneStudentThatDifferAskForReview) {
    mark({{"ann/Sums.h", "1"}, {"ann.zip", packed(".zip", {{"Sums.h", "2"}})}});
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("ann,,needs_review")));
}

TEST_F(Downloads, AZippedClassMayBeWrappedInAFolder) {
    download =
        file("class.zip",
             packed(".zip", {{"cw/build/Sums.h", "1"}, {"cw/bob/Sums.h", "2"}, {"__MACOSX/cw/._x", ""}}));
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("bob,,marked,0,2,0,2,2,0,2", "build,,marked,0,1,0,1,1,0,1"));
}

TEST_F(Downloads, WorkInABuildFolderOfAZippedClassAsksForReview) {
    download = file("class.zip", packed(".zip", {{"cw/ann/build/Sums.h", "1"}, {"cw/bob/Sums.h", "2"}}));
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,0,1,0,1,1,0,1", "bob,,marked,0,2,0,2,2,0,2"));
}

TEST_F(Downloads, NamesInOlderEncodingsLoseNobody) {
    const std::string zip =
        packed(".zip", {{"Jos\x82/Sums.h", "1"}, {"\x94\x5cx/Sums.h", "2"}, {"\x94\x5cy/Sums.h", "3"}});
    download = file("class.zip", flagged_as_utf8(zip));
    mark_again();
    EXPECT_THAT(rows(), ElementsAre("José,,marked,0,1,0,1,1,0,1", "ö%5Cx,,marked,0,2,0,2,2,0,2",
                                    "ö%5Cy,,marked,0,3,0,3,3,0,3"));
}

TEST_F(Downloads, ABlackboardFileWithoutAUserIsNobodys) {
    const MarkOutcome outcome = mark(
        {{"cw_ann_attempt_2031-03-09-17-00-00_Sums.h", "1"}, {"_attempt_2031-03-09-17-00-00_Sums.h", "2"}});
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,0,1,0,1,1,0,1"));
    EXPECT_THAT(outcome.summary.strays, ElementsAre("_attempt_2031-03-09-17-00-00_Sums.h"));
}

TEST_F(Downloads, ADamagedOrEmptyOneIsRefused) {
    EXPECT_THAT([&] { mark({{"shapes.h", "1"}}); }, is_refused_with("holds no submissions"));
    download =
        file("class.tar",
             packed(".tar", {{"ann/Sums.h", "1"}, {"bob/Sums.h", std::string(9000, '2')}}).substr(0, 4000));
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("students may be missing"));
    EXPECT_FALSE(fs::exists(request.out));
}

TEST_F(Downloads, TheResultsMayLieInsideTheClass) {
    request.out = download / "marks";
    mark({{"ann/Sums.h", "1"}});
    mark_again();
    EXPECT_EQ(rows().size(), 1);
}

TEST_F(Downloads, MoodleInEachOfItsLayouts) {
    const MarkOutcome outcome =
        mark({{"cw/Zoë O_Hara 7_11_assignsubmission_file/Sums.h", "1"},
              {"cw/. Sam_12_assignsubmission_file_/w.zip", packed(".zip", {{"Sums.h", "2"}})},
              {"cw/. Sam_12_assignsubmission_onlinetext_/onlinetext.html", ""},
              {"cw/Participant_13_assignsubmission_file_Sums.h", "3"},
              {"cw/notes.txt", ""}});
    EXPECT_THAT(rows(), ElementsAre("11,Zoë O_Hara 7,marked,0,1,0,1,1,0,1", "12,. Sam,marked,0,2,0,2,2,0,2",
                                    "13,Participant,marked,0,3,0,3,3,0,3"));
    EXPECT_THAT(outcome.summary.strays, ElementsAre("notes.txt"));
}

TEST_F(Downloads, CanvasNamedLateAndAnonymous) {
    mark({{"de_sam_LATE_51_900_Sums-2.h", "1"},
          {"de_sam_LATE_51_901_shapes.h", "7"},
          {"LATE_anon_Xy3z_902_Sums.h", "2"}});
    EXPECT_THAT(rows(), ElementsAre("51,de_sam,marked,7,1,7,1,8,0,8", "Xy3z,,marked,0,2,0,2,2,0,2"));
    EXPECT_THAT(output("staff/51.html"), HasSubstr("flags it as late"));
}

TEST_F(Downloads, ArchivesWithDatesInTheirNamesAreNotCanvas) {
    const std::string zip = packed(".zip", {{"Sums.h", "2"}});
    mark({{"ann_2016_12_07.zip", zip}, {"bob_2016_12_07.zip", zip}});
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("ann_2016_12_07,"), HasSubstr("bob_2016_12_07,")));
}

TEST_F(Downloads, BlackboardUsernamesMayHoldUnderscores) {
    mark({{"CW_9_a_b_attempt_2016-12-05-10-00-00_Sums.h", "5"},
          {"CW_9_a_b_attempt_2016-12-06-10-00-00_Sums.h", "1"},
          {"CW_9_a_b_attempt_2016-12-06-10-00-00.txt", "Name: Ann Bee (a_b)\r\n"},
          {"CW_9_a_c_attempt_2016-12-06-10-00-00_Sums.h", "2"}});
    EXPECT_THAT(rows(), ElementsAre("a_b,Ann Bee,marked,0,1,0,1,1,0,1", "a_c,,marked,0,2,0,2,2,0,2"));
}

TEST_F(Downloads, WorkInBlackboardsTextBoxAsksForReview) {
    const auto attempt = [](const std::string& user, int day) {
        return fmt::format("CW_{}_attempt_2016-12-0{}-10-00-00", user, day);
    };
    const std::string code = "Submission Field:\nint sum() { return 5; }\n";
    mark({{attempt("alone", 5) + ".txt", "Texte du devoir :\nSee my repository\n"},
          {attempt("beside", 5) + ".txt", code},
          {attempt("beside", 5) + "_shapes.h", "7"},
          {attempt("greeting", 5) + ".txt", "Submission Field:\nHere it is, thanks.\n"},
          {attempt("greeting", 5) + "_shapes.h", "7"},
          {attempt("later", 5) + "_shapes.h", "7"},
          {attempt("later", 6) + ".txt", code},
          {attempt("mended", 5) + ".txt", code},
          {attempt("mended", 6) + "_shapes.h", "7"},
          {attempt("mended", 6) + "_Sums.h", "5"}});
    EXPECT_THAT(rows(), ElementsAre("alone,,needs_review,,,,,,,", "beside,,needs_review,7,0,7,0,7,0,7",
                                    "greeting,,marked,7,0,7,0,7,0,7", "later,,needs_review,7,0,7,0,7,0,7",
                                    "mended,,marked,7,5,7,5,12,0,12"));
    EXPECT_THAT(output("reviews.csv"), HasSubstr("work in the text box of attempt 2"));
}

TEST_F(Downloads, WorkInMoodlesOnlineTextAsksForReview) {
    const std::string code = "<p>int sum() { return 5; }</p>";
    mark({{"Ann_1_assignsubmission_onlinetext/onlinetext.html", code},
          {"Bo_2_assignsubmission_onlinetext_onlinetext.html", code},
          {"Bo_2_assignsubmission_file_shapes.h", "7"},
          {"Cy_3_assignsubmission_onlinetext/onlinetext.html", "<p>Here it is&nbsp;</p>"},
          {"Cy_3_assignsubmission_file/shapes.h", "7"}});
    EXPECT_THAT(rows(), ElementsAre("1,Ann,needs_review,,,,,,,", "2,Bo,needs_review,7,0,7,0,7,0,7",
                                    "3,Cy,marked,7,0,7,0,7,0,7"));
}

TEST_F(Downloads, CanvassTextEntriesAndLinksAskForReview) {
    mark({{"ann_1_text.html", "5"}, {"bo_LATE_2_link.html", ""}, {"cy_3_90_shapes.h", "7"}});
    EXPECT_THAT(rows(), ElementsAre("1,ann,needs_review,,,,,,,", "2,bo,needs_review,,,,,,,",
                                    "3,cy,marked,7,0,7,0,7,0,7"));
}

TEST_F(Downloads, GradescopeWithGroupsTimesAndGaps) {
    request.term = late_term();
    mark({{"assignment_1_export/submission_metadata.yml", R"(---
submission_1:
  :submitters:
  - :name: Ann
    :sid: '007'
    :email: ann@example.org
  - :name: Bob
    :sid:
    :email: bob@example.org
  :created_at: 2016-12-07 15:30:00.000000000 -08:00
...
submission_2:
  :submitters:
  - {":name": Cat, ":sid": 9}
  :created_at: 2016-12-01 12:00:00.000000000 Z
)"},
          {"assignment_1_export/submission_1/shapes.h", "10"},
          {"assignment_1_export/submission_3/shapes.h", "2"}});
    EXPECT_THAT(rows(), ElementsAre("007,Ann,marked,10,0,10,0,10,1,9", "9,Cat,needs_review,,,,,,,",
                                    "bob@example.org,Bob,marked,10,0,10,0,10,1,9",
                                    "submission_3,,needs_review,2,0,2,0,2,0,2"));
}

TEST_F(Downloads, ShowWhichAssignmentTheyAreFor) {
    lay_out(download, {{"ann_1_2_Sums.h", ""}, {"bob_3_4_Sums.h", ""}, {"cat_5_6_other.h", ""}});
    const Assignment other{.id = "other", .parts = {{.questions = {{.files = {"other.h"}}}}}};
    EXPECT_EQ(assignment_of_class(read_download(download, request.out), {other, assignment}).id, "drawing");
    EXPECT_THAT([&] { assignment_of_class(read_download(download, request.out), {other, other}); },
                is_refused_with("--assignment"));
}

}  // namespace grader
