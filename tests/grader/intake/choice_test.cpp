#include <sys/stat.h>

#include "intake/handing_in.h"
#include "intake/likeness.h"

namespace grader {

using Choosing = HandingIn;

TEST(Likeness, SeesThroughWhatEditorsAndPlatformsAdd) {
    for (const char* name :
         {"SHAPES.H", "shapes.hpp", "shapes.h.txt", "shapes-1.h", "shapes (2).h", "shapes(2).h",
          "shapes copy 2.h", "shapes - Copy.h", "shapes.h-1.txt", "Shapes (1)-2.hh.txt", "shapes.h.h",
          "shapes-0f8fad5b-d9cb-469f-a165-70867728950e.h"}) {
        EXPECT_EQ(FileName(name).likeness_to(FileName("shapes.h")), Likeness::respelled) << name;
    }
}

TEST(Likeness, LeavesGuessesToAPerson) {
    for (const char* name : {"shape.h", "shapes_final.h", "k123_shapes.h", "shapes.txt", "shapes.cpp"}) {
        EXPECT_EQ(FileName(name).likeness_to(FileName("shapes.h")), Likeness::near) << name;
    }
    for (const char* name :
         {"shapes", "shapes.o", "shapes.h.gch", "TestShapes.cpp", "reshapes2d.h", ".h", ""}) {
        EXPECT_EQ(FileName(name).likeness_to(FileName("shapes.h")), Likeness::none) << name;
    }
}

TEST_F(Choosing, OrdinaryWorkHasANoteOnlyOnWhatIsNotUsed) {
    const Submission got =
        folder_of({{"shapes.h", "a"}, {"Sums.h", "b"}, {"shapes.cc", "c"}, {"Sums.h~", "d"}});
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h", "shapes.h"));
    EXPECT_THAT(kinds_of(got), ElementsAre("unused"));
}

TEST_F(Choosing, ANamesakeThatTheCourseHasTooIsNoCopy) {
    write_file(assignment.solution_folder() / "lab_2/Sums.h", "the course's");
    EXPECT_THAT(kinds_of(folder_of({{"all/Sums.h", "new"}, {"all/lab_2/Sums.h", "other"}})),
                ElementsAre("renamed", "unused"));
}

TEST_F(Choosing, ASingleFileIsASubmission) {
    const Submission got = file_of("sums (1).h", "b");
    EXPECT_EQ(got.files.at("Sums.h").origin, "sums (1).h");
    EXPECT_THAT(got.notes, ElementsAre(Note{"renamed", "Sums.h was read from sums (1).h", false, "Sums.h"}));
}

TEST_F(Choosing, TheExactNameAtTheShallowestDepthWins) {
    const Submission got = folder_of({{"Sums.h", "new"}, {"old/Sums.h", "old"}, {"Sums (2).h", "new"}});
    EXPECT_EQ(got.files.at("Sums.h").text, "new");
    EXPECT_THAT(kinds_of(got), ElementsAre("other_copies"));
}

TEST_F(Choosing, ACopyThatDiffersBesideTheFileAsksWhichIsTheAnswer) {
    for (const std::string name : {"Sums (2).h", "Sums-1.h", "sums.hpp", "Sums copy.h", "Sums_final.h"}) {
        fs::remove_all(work);
        const Submission got =
            folder_of({{"Sums.h", "int sum() { return 1; }"}, {name, "int sum() { return 2; }"}});
        EXPECT_EQ(got.files.at("Sums.h").origin, "Sums.h");
        EXPECT_THAT(without_digests(got.notes),
                    ElementsAre(Note{"ambiguous",
                                     "Sums.h was marked, and not " + name +
                                         ", which differs; decide which is the student's answer",
                                     true, "Sums.h"}));
    }
}

TEST_F(Choosing, SoDoesOneBesideAHeaderOfTheStudentsOwn) {
    EXPECT_THAT(
        kinds_of(folder_of({{"Sums.h", "#include \"own.h\"\n"}, {"own.h", "old"}, {"own (1).h", "new"}})),
        ElementsAre("ambiguous!"));
}

TEST_F(Choosing, AStubABackupOrAFileWithAnotherJobAsksNothing) {
    write_file(assignment.starter_folder() / "Sums.h", "stub");
    const Submission got = folder_of({{"Sums.h", "int sum() { return 1; }"},
                                      {"Sums (1).h", "stub"},
                                      {"Sums (2).h", "\n"},
                                      {"Sums.h.bak", "int sum() { return 0; }"},
                                      {"build/Sums.h", "int sum() { return 0; }"},
                                      {"Sums_checks.h", "void check() { sum(); }"}});
    EXPECT_THAT(kinds_of(got), ElementsAre("unused"));
}

TEST_F(Choosing, WorkThatIsOnlyWhereNoneIsLookedForIsMarkedAndReviewed) {
    for (const std::string path : {"build/Sums.h", "cw/Build-2/src/Sums.h", ".cw/Sums.h", "Sums.h.bak"}) {
        fs::remove_all(work);
        const std::vector<Packed> files = {{"shapes.h", "a"}, {path, "work"}};
        for (const Submission& got : {folder_of(files), file_of("work.zip", packed(".zip", files))}) {
            EXPECT_EQ(got.files.at("Sums.h").text, "work") << path;
            EXPECT_THAT(kinds_of(got), ElementsAre("passed_over!")) << path;
        }
    }
}

TEST_F(Choosing, AStubDoesNotHideWorkInABuildFolderOrAnArchive) {
    write_file(assignment.starter_folder() / "Sums.h", "stub");
    EXPECT_THAT(kinds_of(folder_of({{"Sums.h", "stub"}, {"build/Sums.h", "stub"}})), IsEmpty());
    EXPECT_THAT(kinds_of(folder_of({{"build/Sums.h", "work"}})), ElementsAre("ambiguous!"));
    fs::remove_all(work / "build");
    EXPECT_THAT(kinds_of(folder_of({{"shapes.h", "a"}, {"mine.zip", packed(".zip", {{"Sums.h", "work"}})}})),
                ElementsAre("ambiguous!"));
}

TEST_F(Choosing, EqualCandidatesThatDifferAskForReview) {
    const Submission got = folder_of({{"v2/Sums.h", "two"}, {"v10/Sums.h", "ten"}});
    EXPECT_EQ(got.files.at("Sums.h").text, "ten");
    EXPECT_THAT(kinds_of(got), ElementsAre("renamed", "ambiguous!"));
}

TEST_F(Choosing, EqualCandidatesThatAgreeDoNot) {
    EXPECT_THAT(kinds_of(folder_of({{"a/Sums.h", "x\r\n"}, {"b/Sums.h", "x\n"}})), ElementsAre("renamed"));
}

TEST_F(Choosing, ABackupThatBeatsTheRealFileByItsNameAsksForReview) {
    EXPECT_THAT(kinds_of(folder_of({{"sums.h", "new"}, {"old/Sums.h", "old"}})),
                ElementsAre("renamed", "ambiguous!"));
}

TEST_F(Choosing, AnUntouchedStubBesideRealWorkAsksForReview) {
    write_file(assignment.starter_folder() / "Sums.h", "stub");
    EXPECT_THAT(kinds_of(folder_of({{"Sums.h", "stub"}, {"Sums (1).h", "work"}})), ElementsAre("ambiguous!"));
}

TEST_F(Choosing, ANearNameIsMarkedAndReviewedButADriverIsNot) {
    const Submission got = folder_of({{"shape.h", "a"}, {"Sums.cpp", "#include \"Sums.h\"\n"}});
    EXPECT_THAT(keys_of(got), ElementsAre("shapes.h"));
    EXPECT_THAT(kinds_of(got), ElementsAre("near_miss!", "unused"));
}

TEST_F(Choosing, LinksAndPipesAreNotOpened) {
    lay_out(scratch.path(), {{"classmate/Sums.h", "theirs"}, {"work/notes.txt", ""}});
    fs::create_symlink("../classmate/Sums.h", work / "Sums.h");
    fs::create_directory_symlink("../classmate", work / "src");
    ASSERT_EQ(mkfifo((work / "shapes.h").c_str(), 0600), 0);
    const Submission got = take_in(work, assignment);
    EXPECT_THAT(got.files, IsEmpty());
    EXPECT_THAT(kinds_of(got), ElementsAre("unreadable!", "link!", "link!"));
}

TEST_F(Choosing, AFileThatIsTooLargeOrNotTextCostsOnlyItself) {
    const Submission large = folder_of({{"shapes.h", "a"}, {"Sums.h", std::string((1 << 20) + 1, ' ')}});
    EXPECT_THAT(keys_of(large), ElementsAre("shapes.h"));
    EXPECT_THAT(
        without_digests(large.notes),
        ElementsAre(Note{"unreadable",
                         "Sums.h was not marked: it is larger than the limit of 1 MB for a source file", true,
                         "Sums.h"}));
    EXPECT_THAT(folder_of({{"Sums.h", "{\\rtf1 int f();}"}}).notes.at(0).message, HasSubstr("RTF"));
    EXPECT_THAT(folder_of({{"Sums.h", std::string(99, '\1')}}).notes.at(0).message, HasSubstr("binary"));
}

TEST_F(Choosing, NamesCannotDriveATerminal) {
    const Submission got = folder_of({{"\x1b[2J\n\xe9/Sums.h", "a"}});
    EXPECT_EQ(got.files.at("Sums.h").origin, "\\x1b[2J\\né/Sums.h");
    EXPECT_EQ(got.notes.at(0).message, "Sums.h was read from \\x1b[2J\\né/Sums.h");
}

TEST_F(Choosing, AKitsOwnFoldersAreNotTheStudentsWork) {
    const Submission got = folder_of({{"tests/course.toml", ""},
                                      {"tests/drawing/wrong/Sums.h", "wrong"},
                                      {"starter/drawing/Sums.h", "stub"},
                                      {"starter/other/one.h", ""},
                                      {"starter/other/two.h", ""},
                                      {"build/Sums.h", "built"},
                                      {"sums.h", "mine"}});
    EXPECT_THAT(keys_of(got), ElementsAre("Sums.h"));
    EXPECT_EQ(got.files.at("Sums.h").text, "mine");
    EXPECT_THAT(kinds_of(got), ElementsAre("renamed"));
    const Assignment other{.id = "other",
                           .parts = {{.questions = {{.files = {"one.h"}}, {.files = {"two.h"}}}}}};
    EXPECT_THAT(assignments_held(work, {other, assignment}), ElementsAre("drawing"));
    EXPECT_THAT(assignments_held(work / "starter/other", {other, assignment}), ElementsAre("other"));
    EXPECT_THAT(assignments_held(work / "build", {other}), IsEmpty());
}

TEST_F(Choosing, AProgramInUtf16IsTakenAsItIsAndReviewed) {
    assignment.parts[0].questions = {{.files = {"entry.pl"}, .takes_one_file = true}};
    const std::string program("\xff\xfe;\0", 4);
    const Submission got = folder_of({{"entry.pl", program}});
    EXPECT_EQ(got.files.at("entry.pl").text, program);
    EXPECT_THAT(kinds_of(got), ElementsAre("encoding!"));
}

TEST_F(Choosing, AProgramIsTakenByteForByteInEachLanguagePresent) {
    assignment.parts[0].questions = {{.files = {"entry.cpp", "entry.pl"}, .takes_one_file = true}};
    const std::string program = "#include \"own.h\"\r\n\xff\xa0\1\1\1\1\1\1";
    const Submission one = folder_of({{"entry.cpp", program}, {"own.h", ""}, {"entry_old.pl", ""}});
    EXPECT_THAT(keys_of(one), ElementsAre("entry.cpp"));
    EXPECT_EQ(one.files.at("entry.cpp").text, program);
    EXPECT_THAT(kinds_of(one), ElementsAre("encoding", "unused"));
    EXPECT_THAT(keys_of(folder_of({{"entry.pl", "1"}})), ElementsAre("entry.cpp", "entry.pl"));
}

}  // namespace grader
