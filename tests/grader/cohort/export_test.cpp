#include "cohort/export/export.h"

#include "cohort/small_class.h"
#include "intake/entries/contents.h"
#include "support/text.h"

namespace grader {

class Exporting : public SmallClass {
protected:
    static std::string moodle_sheet(const std::string& maximum, const std::string& zoe = "",
                                    const std::string& sam = "") {
        return "\xef\xbb\xbfIdentifier,Full name,ID number,Grade,Maximum Grade,Last modified (grade)\r\n"
               "Participant 11,\"Zoë, E\",007," +
               zoe + "," + maximum +
               ",-\r\n"
               "Participant 12,=Sam,11," +
               sam + "," + maximum +
               ",-\r\n"
               "Participant 13,Absent,009,," +
               maximum + ",-\r\n";
    }

    void mark_moodle(const std::string& sams_sums = "1") {
        mark({{"Zoë_11_assignsubmission_file/shapes.h", "10"},
              {"Zoë_11_assignsubmission_file/Sums.h", "5"},
              {"Sam_12_assignsubmission_file_Sums.h", sams_sums}});
    }
};

TEST_F(Exporting, MoodlesSheetIsFilledInAndNothingElseChanges) {
    request.rosters = {file("roster.csv", moodle_sheet("15.00"))};
    mark_moodle();
    EXPECT_EQ(exported("moodle", moodle_sheet("15.00")), moodle_sheet("15.00", "15", "1"));
}

TEST_F(Exporting, AParticipantNumberIsNeverTakenForAnotherStudentsId) {
    mark_moodle();
    EXPECT_EQ(exported("moodle", moodle_sheet("15.00")), moodle_sheet("15.00", "15", "1"));
}

TEST_F(Exporting, OnePartsFeedbackGoesBackUnderTheDownloadsNames) {
    mark_moodle();
    order.part = "b";
    EXPECT_EQ(exported("moodle", moodle_sheet("5.00")), moodle_sheet("5.00", "5", "1"));
    const std::vector<Entry> pages = contents_of(scratch.path() / "upload-feedback.zip", {});
    ASSERT_EQ(pages.size(), 2);
    EXPECT_EQ(pages[0].path, "Sam_12_assignsubmission_file_feedback.html");
    EXPECT_EQ(pages[1].path, "Zoë_11_assignsubmission_file/feedback.html");
    EXPECT_THAT(pages[0].read(),
                AllOf(HasSubstr("Part b"), Not(HasSubstr("Part a")), Not(HasSubstr("SECRET"))));
}

TEST_F(Exporting, StopsAtAnotherMaximumUntilToldWhetherToScale) {
    mark_moodle();
    EXPECT_THAT([&] { exported("moodle", moodle_sheet("100.00")); }, is_refused_with("Give --scale"));
    EXPECT_THAT([&] { exported("canvas", "Student,ID,CW (1)\nPoints Possible,,20\nZoë,11,\n"); },
                is_refused_with("the marks are out of 15"));
    order.scale = false;
    EXPECT_THAT([&] { exported("moodle", moodle_sheet("10.00")); },
                is_refused_with("row 2: 11 has 15, which is above"));
    EXPECT_FALSE(fs::exists(order.out));
    EXPECT_EQ(exported("moodle", moodle_sheet("100.00")), moodle_sheet("100.00", "15", "1"));
    order.scale = true;
    EXPECT_THAT([&] { exported("canvas", "Student,ID,CW (1)\nZoë,11,\n"); },
                is_refused_with("gives no maximum"));
    EXPECT_THAT(exported("canvas", "Student,ID,CW (1)\nPoints possibles,,20\nZoë,11,\n"),
                HasSubstr("Zoë,11,20"));
    EXPECT_EQ(exported("moodle", moodle_sheet("100.00")), moodle_sheet("100.00", "100", "6.66667"));
    EXPECT_EQ(exported("moodle", moodle_sheet("7.5")), moodle_sheet("7.5", "7.5", "0.5"));
}

TEST_F(Exporting, StopsOnOpenReviewsUnlessToldToGoOn) {
    mark_moodle("1 odd");
    EXPECT_THAT([&] { exported("moodle", moodle_sheet("15")); },
                is_refused_with("reviews are still open for 12"));
    order.part = "a";
    EXPECT_EQ(exported("moodle", moodle_sheet("10")), moodle_sheet("10", "10", "0"));
    order.part = "";
    order.allow_open_reviews = true;
    EXPECT_EQ(exported("moodle", moodle_sheet("15")), moodle_sheet("15", "15", "1"));
}

TEST_F(Exporting, CanvasIsSentOnlyOurColumnAndNoRowThatHasNoMark) {
    request.adjustments = {file("changes.csv", "id,question,marks,reason\n1,sum,1.5,Close\n")};
    mark({{"ann_1_9_Sums.h", "1"}, {"bob_2_9_Sums.h", "2"}, {"cat_3_9_Sums.h", "3"}});
    const std::string sheet =
        "Student;ID;Section;Notes;Essay (7);CW 9 (8);Final Score\n;;;;;Manual Posting\n"
        "\"    Points Possible\";;;;10;\"15,00\";(read "
        "only)\nAnn;1;x;Ill;4;;40\nBob;2;x;;;EX;0\nDi;4;x;;5;;50\n";
    EXPECT_THAT([&] { exported("canvas", sheet); }, is_refused_with("one of 'Essay (7)' or 'CW 9 (8)'"));
    order.column = "cw 9";
    EXPECT_EQ(exported("canvas", sheet),
              "Student;ID;Section;CW 9 (8)\n;;;Manual Posting\n\"    Points Possible\";;;\"15,00\"\n"
              "Ann;1;x;\"1,5\"\nBob;2;x;EX\n");
    EXPECT_THAT(account,
                AllOf(HasSubstr("for 2: the student is excused"), HasSubstr("for 3: the sheet has no row")));
}

TEST_F(Exporting, WritesOverNothingOfTheGradersOwn) {
    mark_moodle();
    fs::create_directory_symlink(request.out / "results", scratch.path() / "link");
    for (const char* name : {"out/class.json", "out/reviews.csv", "out/history.json", "out/staff/11.html",
                             "out/decisions/new.csv", "out/../out/index.html", "link/11.json"}) {
        order.out = (scratch.path() / name).string();
        EXPECT_THAT([&] { exported("moodle", moodle_sheet("15")); },
                    is_refused_with("one of the grader's own files"))
            << name;
    }
    order.out = (request.out / "upload.csv").string();
    EXPECT_EQ(exported("moodle", moodle_sheet("15")), moodle_sheet("15", "15", "1"));
}

TEST_F(Exporting, StopsAtEditsThatWereNotApplied) {
    mark_moodle();
    const std::string written = output("reviews.csv");
    write_file(request.out / "reviews.csv", replaced(written, ",", ";") + "\n\n");
    EXPECT_EQ(exported("moodle", moodle_sheet("15")), moodle_sheet("15", "15", "1"));

    write_file(request.out / "reviews.csv", written + "12,sum,4,Upheld\n");
    EXPECT_THAT([&] { exported("moodle", moodle_sheet("15")); },
                is_refused_with("reviews.csv has been edited"));
    mark_again();
    EXPECT_THAT([&] { exported("moodle", moodle_sheet("15")); }, is_refused_with("that were never applied"));
    adjust("12,sum,4,Upheld\n");
    write_file(request.out / "gradebook.csv", "by hand");
    EXPECT_EQ(exported("moodle", moodle_sheet("15")), moodle_sheet("15", "15", "4"));
    EXPECT_THAT(account, HasSubstr("gradebook.csv has been edited"));
}

TEST_F(Exporting, TheWrongSheetIsRefused) {
    mark({{"ann/Sums.h", "1"}});
    EXPECT_THAT([&] { exported("moodle", moodle_sheet("15")); }, is_refused_with("same class and activity"));
    EXPECT_THAT([&] { exported("canvas", moodle_sheet("15")); }, is_refused_with("exported from Canvas"));
}

}  // namespace grader
