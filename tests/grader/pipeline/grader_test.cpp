#include <gmock/gmock.h>

#include "pipeline/bundled.h"
#include "support/text.h"

namespace grader {
namespace {

Submission with_edit(const std::string& file, const std::string& from, const std::string& to) {
    Submission submission = plain_submission();
    submission.files.at(file).text = replaced(submission.files.at(file).text, from, to);
    return submission;
}

TEST(Grader, IsHealthy) { EXPECT_NO_THROW(Grader(assignment_named("functional"), afresh()).check_health()); }

TEST(Grader, FollowsThroughOnlyIfTheSchemeAllows) {
    Assignment assignment = assignment_named("functional");
    assignment.follow_through = false;
    const Result result =
        Grader(assignment, afresh())
            .grade(with_edit("knights.h", "return around;", "return around  /* no second try */"), "a");
    EXPECT_EQ(result.marks().text(), "0");
}

TEST(Grader, SaysInAKitThatTheMarkMayBeHigher) {
    Assignment assignment = assignment_named("functional");
    assignment.course.is_kit = true;
    const Result result =
        Grader(assignment, afresh()).grade(with_edit("knights.h", "return around;", "return around"), "a");
    EXPECT_THAT(
        result.questions()[1]->remarks,
        testing::ElementsAre("Your final mark may be higher: staff also try this with a correct moves."));
}

TEST(Grader, AsksForReviewWhenACompileHitsItsLimit) {
    Assignment assignment = assignment_named("functional");
    assignment.limits.compile_memory_mb = 300;
    const std::string endless =
        "#define EIGHT(x) x x x x x x x x\n#define MANY(x) EIGHT(EIGHT(EIGHT(x)))\n"
        "const int size = MANY(MANY(MANY(1 +))) 1;\n";
    const Result result =
        Grader(assignment, afresh()).grade(with_edit("Trade.h", "#include <numeric>\n", endless), "b");
    EXPECT_EQ(result.questions()[0]->status, Status::compile_error);
    EXPECT_EQ(result.marks().text(), "2");
    EXPECT_TRUE(result.needs_review());
}

TEST(Grader, ShowsOnlyTheFirstOfVeryManyFindings) {
    std::string loops = "#include <numeric>\nint unused(int n) {\n";
    for (int count = 0; count < 150; ++count) loops += "while (n < 0) ++n;\n";
    const Result result =
        Grader(assignment_named("functional"), afresh())
            .grade(with_edit("Trade.h", "#include <numeric>\n", loops + "return n; }\n"), "b");
    EXPECT_EQ(result.findings.size(), 100);
    EXPECT_THAT(result.notes, testing::Contains(testing::Field(&Note::kind, "too_many_findings")));
}

TEST(Grader, SkipsTheRestOfACriterionAfterATimeOut) {
    Assignment assignment = assignment_named("functional");
    assignment.limits.test_cpu_seconds = 0.3;
    const Result result = Grader(assignment, afresh())
                              .grade(with_edit("Trade.h", "if (begin == end) return 0;",
                                               "for (volatile bool spin = true; spin;) {}"),
                                     "b");
    const std::vector<TestResult>& tests = result.questions()[0]->criteria[0].tests;
    EXPECT_EQ(tests.front().status, Status::timed_out);
    EXPECT_EQ(std::ranges::count(tests, Status::skipped, &TestResult::status), std::ssize(tests) - 1);
}

TEST(Grader, GivesCodeTheSameAddressesEachTime) {
    if (!addresses_can_be_fixed()) GTEST_SKIP() << "this container keeps addresses random";
    const Submission submission = with_edit("Trade.h", "if (begin == end) return 0;",
                                            "static int global; int local; std::printf(\"%p %p %p %p\", "
                                            "&global, &local, new int, &puts); return -1;");
    const auto printed = [&](bool hidden_tests) {
        const Result result = Grader(assignment_named("functional"),
                                     {.hidden_tests = hidden_tests, .reuse_observations = false})
                                  .grade(submission, "b");
        return result.questions()[0]->criteria.back().tests.front().failure.value().output;
    };
    EXPECT_THAT(printed(true), testing::AllOf(testing::HasSubstr("0x"), printed(true), printed(false)));
}

TEST(Grader, CarriesNothingFromOneCompileToTheNext) {
    Grader grader(assignment_named("functional"), afresh());
    const auto status_with = [&](const std::string& first_lines) {
        return grader
            .grade(with_edit("Trade.h", "#include <numeric>\n", first_lines + "\n#include <numeric>\n"), "b")
            .questions()[0]
            ->status;
    };
    EXPECT_EQ(status_with("#define MINE 1\nconst int mine = MINE;\n#pragma grader_fork"), Status::passed);
    EXPECT_EQ(status_with("#ifdef MINE\n#error\n#endif\nvoid mine();"), Status::passed);
    EXPECT_EQ(status_with("#define bestProfit other"), Status::passed);
    EXPECT_EQ(status_with(""), Status::passed);
}

TEST(Grader, NamesUnusedSourcesAndAsksForReviewIfTheyHoldWhatIsMissing) {
    const ScratchFolder work;
    for (const auto& [name, file] :
         with_edit("knights.h", "bool on_board(int size, pair<int, int> square) {",
                   "bool on_board(int, pair<int, int>);\nbool spare(int size, pair<int, int> square) {")
             .files)
        write_file(work.path() / name, file.text);
    write_file(work.path() / "ideas.cpp", "int sketch() { return on_board(1, {}); }");
    fs::copy(SOURCE_DIR "/starter/functional/knights.cc", work.path());
    Grader grader(assignment_named("functional"), {});
    const auto notes = [&] { return grader.grade(take_in(work.path(), grader.assignment()), "a").notes; };
    EXPECT_THAT(notes(), testing::Contains(Note{"unused", "ideas.cpp was handed in and not used"}));
    EXPECT_THAT(notes(), testing::Each(testing::Field(&Note::review, false)));

    write_file(work.path() / "board.cpp",
               "#include \"knights.h\"\nbool on_board(int size, pair<int, int> at) { return true; }");
    EXPECT_THAT(notes(), testing::Contains(testing::AllOf(
                             testing::Field(&Note::review, true), testing::Field(&Note::file, "knights.h"),
                             testing::Field(&Note::message,
                                            "board.cpp defines on_board, but only knights.h and what it "
                                            "includes are marked; move the definition there"))));
}

TEST(Grader, AsksAboutACopyFurtherDownOnlyIfMarksWereLost) {
    const ScratchFolder work;
    const std::string right = read_file(SOURCE_DIR "/solutions/functional/Trade.h");
    const std::string wrong = read_file(SOURCE_DIR "/starter/functional/Trade.h") + "// Begun.\n";
    Grader grader(assignment_named("functional"), {});
    const auto asks = [&](const std::string& at_the_top, const std::string& further_down) {
        write_file(work.path() / "Trade.h", at_the_top);
        write_file(work.path() / "other/Trade.h", further_down);
        const Result result = grader.grade(take_in(work.path(), grader.assignment()));
        return std::ranges::any_of(result.notes, &Note::review);
    };
    EXPECT_FALSE(asks(right, wrong));
    EXPECT_TRUE(asks(wrong, right));
}

TEST(Grader, RefusesACourseThatTheCompilerCouldRead) {
    Assignment assignment = assignment_named("functional");
    assignment.course.root = "/usr/lib";
    EXPECT_THAT([&] { Grader(assignment, afresh()); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("lies beneath /usr/lib")));
}

}  // namespace
}  // namespace grader
