#include "cli/command_line.h"

namespace grader {

TEST_F(CommandLine, TheSampleClassGoesFromShardsToAnUpload) {
    const fs::path sample = SOURCE_DIR "/tests/sample-class";
    for (const std::string number : {"1", "2"}) {
        const Finished shard =
            grader({"mark", sample / "submissions", "--out", number, "--shard", number + "/2", "--roster",
                    sample / "roster.csv", "--adjustments", sample / "adjustments.csv", "--term",
                    std::string(SOURCE_DIR) + "/tests/terms/autumn-2016.toml"});
        ASSERT_EQ(shard.exit.code, 0) << shard.errors;
    }
    const Finished merged = grader({"merge", "1", "2", "--out", "marks"});
    ASSERT_EQ(merged.exit.code, 0) << merged.errors;
    EXPECT_THAT(merged.output, testing::EndsWith(R"(
id   name           a /10  b /5  penalty  total /15  status
s01  Ada Allright      10     5                  15  marked
s02  Bo Backwards       9     5                  14  marked
s03  Cy Loopy           6     4                  10  marked
s04  Di Semicolon       7     5                  12  marked
s05  Ed Emptyrange      9     4                  13  marked
s06  Flo Foldy         10     5                  15  needs review
s07  Gus Tardy         10     4        2         12  marked
s08  Hal Halfway        6     0                   6  marked
s09  Ivy Appealing     10   2.5                12.5  marked
s10  Jo Noshow                                       not submitted

10 students: 8 marked, 1 to review, 1 not submitted.
Gradebook:   marks/gradebook.csv
To decide:   marks/reviews.csv
Class page:  marks/index.html
Review with: grader review marks
)"));

    write_file(work_ / "sheet.csv",
               "Student,ID,SIS Login ID,Coursework (1)\nPoints Possible,,,30\nIvy,1,s09,\n");
    Words export_command = {"export",     "marks",     "--to",  "canvas",
                            "--template", "sheet.csv", "--out", "upload.csv"};
    EXPECT_EQ(grader(export_command).exit.code, 2);
    export_command.emplace_back("--allow-open-reviews");
    EXPECT_THAT(grader(export_command).errors, HasSubstr("Give --scale"));
    export_command.emplace_back("--scale");
    EXPECT_EQ(grader(export_command).exit.code, 0);
    EXPECT_THAT(read_file(work_ / "upload.csv"), HasSubstr("Ivy,1,s09,25\n"));
}

TEST_F(CommandLine, TheClassPageNamesTheKnownWrongSubmissionThatFailsInTheSameWay) {
    const fs::path one = scratch_.path() / "class" / "ann";
    fs::create_directories(one);
    fs::copy(SOURCE_DIR "/tests/sample-class/submissions/s03", one);
    ASSERT_EQ(grader({"mark", one.parent_path(), "--out", "marks", "--part", "b"}).exit.code, 0);
    const std::string description = "Sells before it buys";
    EXPECT_THAT(read_file(work_ / "marks/index.html"), HasSubstr(description));
    EXPECT_THAT(read_file(work_ / "marks/feedback/ann.html"), Not(HasSubstr(description)));
}

TEST_F(CommandLine, AClassKeepsNoTimeOutAndAgainKeepsNothing) {
    const fs::path course = scratch_.path() / "course";
    write_file(course / "tests/course.toml", "schema = 1\n");
    write_file(course / "tests/quiet/marks.toml", R"(schema = 1
limits = { test_cpu_seconds = 0.5 }
[[part]]
id = "a"
[[part.question]]
kind = "program"
id = "p"
sources = ["p.cpp"]
cases = "cases"
criterion = [{ id = "all", marks = 1, tests = "*" }]
)");
    write_file(course / "tests/quiet/visible/cases/one.in", "");
    write_file(course / "tests/quiet/visible/cases/one.out", "");
    write_file(course / "starter/quiet/p.cpp", "int main() { return 1; }\n");
    write_file(course / "solutions/quiet/p.cpp", "int main() {}\n");
    write_file(work_ / "class/ann/p.cpp", "int main() {}\n");
    write_file(work_ / "class/bob/p.cpp", "int main() { for (volatile bool stuck = true; stuck;) {} }\n");
    const auto progress_of = [&](const Words& arguments) {
        Launch marking = launch(arguments);
        marking.command.back() = course;
        return run(marking, ample_budget).errors;
    };
    EXPECT_THAT(progress_of({"mark", "class", "--out", "marks"}), HasSubstr("Marking 2 submissions"));
    EXPECT_THAT(progress_of({"mark", "class", "--out", "marks"}), HasSubstr("Marking 1 submission"));
    EXPECT_THAT(progress_of({"mark", "class", "--out", "marks", "--again"}),
                HasSubstr("Marking 2 submissions"));
}

}  // namespace grader
