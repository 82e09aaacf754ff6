#include <sys/stat.h>

#include "cohort/export/closing.h"
#include "cohort/progress.h"
#include "cohort/small_class.h"
#include "support/interrupt.h"

namespace grader {

class Regrading : public SmallClass {
protected:
    /// A file that is written again gets a new inode.
    std::map<fs::path, ino_t> inodes() const {
        std::map<fs::path, ino_t> found;
        for (const fs::path& path : files_below(request.out)) {
            struct stat status{};
            stat(path.c_str(), &status);
            found[path] = status.st_ino;
        }
        return found;
    }

    const std::vector<Packed> two = {
        {"ann/shapes.h", "10"}, {"ann/Sums.h", "5"}, {"bob/shapes.h", "6"}, {"bob/Sums.h", "2"}};
};

TEST_F(Regrading, AnUnchangedClassIsNeitherCheckedNorMarkedNorWritten) {
    mark(two);
    EXPECT_EQ(health_checks, 1);
    EXPECT_EQ(graded, 2);
    const auto before = inodes();
    mark_again();
    EXPECT_EQ(health_checks + graded, 0);
    EXPECT_EQ(inodes(), before);
}

TEST_F(Regrading, OnlyThePartThatChangedIsMarkedAgain) {
    mark(two);
    write_file(download / "bob/Sums.h", "4");
    fails_on = "10";
    EXPECT_EQ(mark_again().regraded, 1);
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,5,10,5,15,0,15", "bob,,marked,6,4,6,4,10,0,10"));
}

TEST_F(Regrading, AnyChangeOfSettingMarksEveryoneAgain) {
    mark(two);
    for (const auto field :
         {&Setting::assignment_hash, &Setting::toolchain, &Setting::grader, &Setting::sandbox}) {
        marker.setting.*field += "+";
        EXPECT_EQ(mark_again().regraded, 2);
    }
}

TEST_F(Regrading, AgainMarksEveryoneWhateverIsStoredAndKeepsTheDecisions) {
    mark(two);
    adjust("bob,sum,3,Close\n");
    request.again = true;
    EXPECT_EQ(mark_again().regraded, 2);
    EXPECT_EQ(graded, 2);
    EXPECT_EQ(rows()[1], "bob,,marked,6,3,6,3,9,0,9");
}

TEST_F(Regrading, AResultThatMetALimitIsTriedAgainUntilItMeetsNone) {
    bool is_busy = true;
    marker.grade = [&, usual = marker.grade](const Submission& submission, const std::string& part) {
        Result result = usual(submission, part);
        QuestionResult& area = result.parts.front().questions.front();
        result.is_repeatable = !is_busy || area.marks != Marks::whole(10);
        if (!result.is_repeatable) area.marks = Marks();
        return result;
    };
    mark(two);
    EXPECT_EQ(rows()[0], "ann,,marked,0,5,0,5,5,0,5");
    is_busy = false;
    EXPECT_EQ(mark_again().regraded, 1);
    EXPECT_EQ(rows()[0], "ann,,marked,10,5,10,5,15,0,15");
    EXPECT_EQ(mark_again().regraded, 0);
}

TEST_F(Regrading, ADryRunShowsWhatWouldMoveAndWritesNothing) {
    request.dry_run = true;
    mark(two);
    EXPECT_FALSE(fs::exists(request.out));
    request.dry_run = false;
    mark_again();
    const auto before = inodes();
    write_file(download / "bob/Sums.h", "4");
    request.dry_run = true;
    EXPECT_EQ(dry_run_text(mark_again()),
              "id   name  before  after  change\n"
              "bob             8     10      +2  sum 2 -> 4\n\n"
              "1 of 2 rows would change. Nothing was written.\n");
    EXPECT_EQ(inodes(), before);
}

TEST_F(Regrading, AFaultIsNeverAMarkAndIsTriedAgain) {
    fails_on = "6";
    EXPECT_EQ(mark(two).faults, 1);
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,5,10,5,15,0,15", "bob,,grader_error,,,,,,,"));
    fails_on = "never";
    EXPECT_EQ(mark_again().regraded, 1);
    EXPECT_EQ(rows()[1], "bob,,marked,6,2,6,2,8,0,8");
}

TEST_F(Regrading, AFaultKeepsAGoodResultButNeverLendsItToOtherWork) {
    mark(two);
    fails_on = "6";
    marker.setting.grader = "2.0";
    mark_again();
    EXPECT_EQ(rows()[1], "bob,,needs_review,6,2,6,2,8,0,8");
    write_file(download / "bob/shapes.h", "6 and more");
    mark_again();
    EXPECT_EQ(rows()[1], "bob,,grader_error,,,,,,,");
    EXPECT_THAT(output("results/bob.json"), HasSubstr("\"marks\": 8"));
}

TEST_F(Regrading, AnUnhealthyGraderChangesNothing) {
    mark(two);
    const auto before = inodes();
    marker.setting.toolchain = "broken";
    marker.check_health = [] { throw Fault("the solution fails"); };
    EXPECT_THROW(mark_again(), Fault);
    EXPECT_EQ(inodes(), before);
}

TEST_F(Regrading, AnInterruptedRunGoesOnWhereItStopped) {
    request.jobs = 1;
    const auto grade = marker.grade;
    marker.grade = [&](const Submission& submission, const std::string& part) {
        if (graded == 1) throw Interrupted{};
        return grade(submission, part);
    };
    EXPECT_THROW(mark(two), Interrupted);
    EXPECT_THAT([&] { ResultsFolder::to_read(request.out, {}).finished_class_file(); },
                is_refused_with("did not finish"));
    write_file(request.out / "results/.0123.part", "half a rec");
    EXPECT_EQ(mark_again().regraded, 1);
    EXPECT_EQ(files_below(request.out / "results").size(), 2);
}

TEST_F(Regrading, ADamagedRecordIsMadeAgainOnlyIfNothingIsLostByThat) {
    mark(two);
    write_file(request.out / "results/bob.json", "{\"sche");
    request.part = "a";
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("bob.json is damaged"));
    request.part = "";
    EXPECT_EQ(mark_again().regraded, 1);
    write_file(request.out / "results/bob.json", "{\"schema\": 99}");
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("later version"));
}

TEST_F(Regrading, ASecondRunWaitsForTheFirst) {
    lay_out(download, two);
    std::optional<ResultsFolder> first = ResultsFolder::to_write(request.out, {});
    const RunEvents events{.say = [&](const std::string& message) {
        EXPECT_THAT(message, HasSubstr("waiting"));
        EXPECT_FALSE(fs::exists(request.out / "class.json"));
        first.reset();
    }};
    mark_class(read_download(download, request.out), assignment, marker, request, events);
    EXPECT_FALSE(first);
    EXPECT_EQ(rows().size(), 2);
}

TEST_F(Regrading, WorkThatLeavesTheDownloadIsKeptForReview) {
    mark(two);
    mark({two[0], two[1]});
    EXPECT_EQ(rows()[1], "bob,,needs_review,6,2,6,2,8,0,8");
    fs::remove(request.out / "results/bob.json");
    mark_again();
    EXPECT_EQ(rows().size(), 1);
    EXPECT_FALSE(fs::exists(request.out / "feedback/bob.html"));
}

TEST_F(Regrading, AFolderOfSomethingElseIsNotWrittenOver) {
    write_file(request.out / "index.html", "mine");
    EXPECT_THAT([&] { mark(two); }, is_refused_with("did not write"));
    fs::remove(request.out / "index.html");
    mark_again();
    assignment.id = "another";
    EXPECT_THAT([&] { mark_again(); }, is_refused_with("holds results for drawing"));
}

TEST(ProgressReport, IsABarOnATerminalAndAFewLinesElsewhere) {
    using std::chrono::seconds;
    Progress plain(false);
    EXPECT_EQ(plain.step(0, 100, seconds(5)), "Marking 100 submissions\n");
    EXPECT_EQ(plain.step(1, 100, seconds(6)), "");
    EXPECT_EQ(plain.step(10, 100, seconds(25)), "Marked 10 of 100, about 3 min left\n");
    Progress bar(true);
    bar.step(0, 3, seconds(0));
    EXPECT_EQ(bar.step(1, 3, seconds(2)),
              "\r\x1b[KMarking [##########                    ] 1 of 3, about 4 s left");
}

}  // namespace grader
