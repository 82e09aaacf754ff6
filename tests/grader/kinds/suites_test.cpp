// A suite that includes the student's header runs unchanged, and a slip costs only the tests that meet it.

#include <gmock/gmock.h>

#include "kinds/pile.h"
#include "kinds/table.h"
#include "model/audience.h"
#include "pipeline/bundled.h"
#include "report/formats.h"
#include "support/errors.h"
#include "support/text.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pair;

using Edits = std::vector<std::pair<std::string, std::string>>;

class PileCourse : public testing::Test {
protected:
    PileCourse() {
        put("tests/course.toml", "schema = 1");
        put("solutions/pile/src/pile.h", pile::header);
        put("solutions/pile/src/pile.cpp", pile::source);
        put("starter/pile/src/pile.h", pile::header);
        put("starter/pile/src/pile.cpp", "#include \"pile.h\"");
        put("tests/pile/visible/data/number.txt", "42");
        put("tests/pile/visible/pile_test.cpp", pile::googletest_suite);
        write_scheme("googletest");
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text);
    }

    void write_scheme(const std::string& framework, const std::string& suites = "'pile_test.cpp'",
                      const std::string& rules = "") const {
        put("tests/pile/marks.toml", fmt::format(R"(schema = 1
            standard = "c++17"
            {}
            [[part]]
            id = "a"
            [[part.question]]
            kind = "suite"
            id = "pile"
            sources = ["src/pile.h", "src/pile.cpp"]
            framework = "{}"
            suites = [{}]
            criterion = [{{ id = "tests", marks = 10, tests = "*", scoring = "proportional" }},
                         {{ id = "memory", marks = 1, by = "leaks" }}])",
                                                 rules, framework, suites));
    }

    Result mark(const Edits& edits = {}) const {
        Submission work;
        for (auto [name, text] : {std::pair{"src/pile.h", pile::header}, {"src/pile.cpp", pile::source}}) {
            for (const auto& [from, to] : edits) text = replaced(text, from, to);
            work.files[name] = {name, text};
        }
        return Grader(load_assignment(load_course(root_.path()), "pile"), afresh()).grade(work);
    }

    static std::map<std::string, Status> failures_in(const Result& result) {
        std::map<std::string, Status> failures;
        for (const TestResult& test : result.questions().front()->criteria.front().tests) {
            if (test.status != Status::passed) failures[test.name] = test.status;
        }
        return failures;
    }

    static std::string students_json(const Result& result) {
        return json_report(for_audience(result, Audience::student), {});
    }

    const fs::path& root() const { return root_.path(); }

    const Edits miscount_ = {{"int count = 0", "int count = 5"}};

private:
    ScratchFolder root_;
};

TEST_F(PileCourse, FixturesMocksTypedTestsAndDataFilesAllRun) {
    const Result result = mark();
    EXPECT_EQ(result.marks(), Marks::whole(11));
    EXPECT_EQ(result.questions().front()->criteria.front().tests.size(), 5U);
    EXPECT_TRUE(result.questions().front()->shares_process);
    EXPECT_THAT(result.notes, IsEmpty());
}

TEST_F(PileCourse, AFailedAssertionShowsItsValuesAndCostsItsShare) {
    const Result result = mark(miscount_);
    EXPECT_EQ(result.marks(), Marks::whole(9));
    EXPECT_THAT(text_report(result, {}), AllOf(HasSubstr("pile.size()"), HasSubstr("Which is: 7")));
    EXPECT_THAT(failures_in(mark({{"if (listener_)", "if (false)"}})),
                ElementsAre(Pair("Pile.Tells", Status::wrong_answer)));
}

TEST_F(PileCourse, AMemberThatIsMissingUndefinedOrBrokenCostsOnlyItsTests) {
    for (const Edits& slip : std::vector<Edits>{{{"int size() const;", ""}, {"int Pile::size()", "// "}},
                                                {{"int Pile::size()", "// "}},
                                                {{"++count;", "++cuont;"}}}) {
        const Result result = mark(slip);
        EXPECT_THAT(failures_in(result), ElementsAre(Pair("Full.Counts", Status::compile_error)))
            << slip.front().first;
        EXPECT_EQ(result.marks(), Marks::whole(9));
    }
}

TEST_F(PileCourse, TheTestsOfABrokenFixtureShowWhatBrokeIt) {
    const Result result = mark({{"Pile", "Pyle"}});
    EXPECT_EQ(failures_in(result).size(), 4U);
    EXPECT_THAT(text_report(result, {}), Not(HasSubstr("_Test")));
}

TEST_F(PileCourse, ACrashIsShownAtTheStudentsLine) {
    const Result result = mark({{"return item;", "return old->item;"}});
    EXPECT_EQ(failures_in(result).at("Full.Pops"), Status::crashed);
    EXPECT_THAT(text_report(result, {}), HasSubstr("pile.cpp:14"));
}

TEST_F(PileCourse, LeavingEarlyPassesNothing) {
    const Result result = mark({{"int count = 0;", "int count = 0; std::exit(0);"}});
    EXPECT_THAT(failures_in(result), ElementsAre(Pair("Full.Counts", Status::crashed)));
}

TEST_F(PileCourse, ALeakCostsItsCriterionAndShowsWhereItWasAllocated) {
    const Result result = mark({{"delete old;", ""}});
    EXPECT_EQ(result.marks(), Marks::whole(10));
    EXPECT_EQ(result.questions().front()->criteria.back().status, Status::leaked);
    EXPECT_THAT(text_report(result, {}), HasSubstr("pile.cpp:6"));
}

TEST_F(PileCourse, MemoryThatAStaticStillHoldsIsNoLeak) {
    EXPECT_EQ(mark({{"int count = 0;", "static int* zero = new int(0); int count = *zero;"}}).marks(),
              Marks::whole(11));
}

TEST_F(PileCourse, RedefiningAnAssertionOrAKeywordAsksForReview) {
    for (const std::string line : {"#undef EXPECT_EQ\n#define EXPECT_EQ(a, b)", "#define private public"})
        EXPECT_TRUE(mark({{"struct Listener {", line + "\nstruct Listener {"}}).needs_review()) << line;
}

TEST_F(PileCourse, ACheckOutsideAnyTestIsNotDroppedInSilence) {
    put("tests/pile/visible/pile_test.cpp",
        pile::googletest_suite + "static_assert(!std::is_convertible_v<Listener*, Pile>);");
    EXPECT_TRUE(mark({{"explicit ", ""}}).needs_review());
}

TEST_F(PileCourse, NothingOfAHiddenSuiteReachesTheStudent) {
    put("tests/pile/hidden/pile_test.cpp", R"(#include <gtest/gtest.h>
        #include "pile.h"
        TEST(Unseen, Counts) { Pile secret_pile; EXPECT_EQ(secret_pile.size(), 0) << "secret"; })");
    for (const Edits& slip : std::vector<Edits>{
             miscount_,
             {{"int size() const;", ""}, {"int Pile::size()", "// "}},
             {miscount_.front(),
              {"#include <fstream>", "#include <fstream>\n#include \"../<tests>/hidden/pile_test.cpp\""}}}) {
        const Result result = mark(slip);
        EXPECT_LT(result.marks(), Marks::whole(11));
        EXPECT_THAT(students_json(result), Not(HasSubstr("secret"))) << slip.front().second;
    }
}

TEST_F(PileCourse, NorDoWhatItsBuildLacksOrTheNotesOnThat) {
    put("tests/pile/visible/pile_test.cpp", "#include <gtest/gtest.h>\nTEST(Pile, Builds) { SUCCEED(); }");
    put("tests/pile/hidden/pile_test.cpp", R"(#include <gtest/gtest.h>
        #include "pile.h"
        struct Secret { bool operator<(Secret) const { return false; } };
        static_assert(!std::is_convertible_v<Listener*, Pile>, "Secret");
        TEST(Unseen, Chooses) { larger(Secret(), Secret()); })");
    for (const Edits& slip :
         std::vector<Edits>{{{"T b) { return a < b ? b : a; }", "T b);"}}, {{"explicit ", ""}}}) {
        const Result result = mark(slip);
        EXPECT_THAT(json_report(result, {}), HasSubstr("Secret")) << slip.front().first;
        EXPECT_THAT(students_json(result), Not(HasSubstr("Secret"))) << slip.front().first;
        EXPECT_EQ(for_audience(result, Audience::student).needs_review(), result.needs_review());
    }
}

TEST_F(PileCourse, WithOnlyHiddenTestsBehindALinkAStudentStillSeesTheirOwnError) {
    fs::rename(root() / "tests/pile/visible", root() / "private");
    fs::create_directory_symlink(root() / "private", root() / "tests/pile/hidden");
    const Result result = mark({{"++count;", "++cuont;"}});
    EXPECT_EQ(result.marks(), Marks::whole(9));
    EXPECT_THAT(students_json(result),
                AllOf(HasSubstr("undeclared identifier 'cuont'"), Not(HasSubstr("Counts"))));
}

TEST_F(PileCourse, OnlyASkipThatTheSolutionCausesTooLeavesTheDenominator) {
    put("tests/pile/visible/pile_test.cpp", R"(#include <gtest/gtest.h>
        #include "pile.h"
        TEST(Pile, Chooses) { EXPECT_EQ(larger(1, 2), 2); }
        TEST(Pile, Counts) { if (Pile().size() == 5) GTEST_SKIP() << "not written yet"; }
        TEST(Pile, OnAnotherMachine) { GTEST_SKIP(); })");
    EXPECT_EQ(mark().marks(), Marks::whole(11));
    const Result result = mark(miscount_);
    EXPECT_EQ(result.marks(), Marks::whole(6));
    EXPECT_THAT(failures_in(result), ElementsAre(Pair("Pile.Counts", Status::wrong_answer),
                                                 Pair("Pile.OnAnotherMachine", Status::skipped)));
}

TEST_F(PileCourse, ALimitIsNamedWithTheFileThatMetIt) {
    write_scheme("googletest", "'pile_test.cpp'", "limits.compile_memory_mb = 400");
    const std::string endless =
        "#define EIGHT(x) x x x x x x x x\n#define MANY(x) EIGHT(EIGHT(EIGHT(x)))\n"
        "const int size = MANY(MANY(MANY(1 +))) 1;\n";
    EXPECT_THAT(text_report(mark({{"#include <fstream>", endless}}), {}),
                HasSubstr("src/pile.cpp: error: the compiler was stopped at its limit of 400 MB, which "
                          "compile_memory_mb sets"));
}

TEST_F(PileCourse, ATestsFilesAreLimitedInAll) {
    const Result result = mark(
        {{"int count = 0;",
          R"(for (char name : {'a', 'b', 'c'}) std::ofstream(std::string(1, name)) << std::string(6 << 20, 'x'); int count = 0;)"}});
    EXPECT_THAT(text_report(result, {}), HasSubstr("wrote more than 16 MB of files"));
}

TEST_F(PileCourse, ARuleFollowsTheTestsIntoTheOtherFile) {
    write_scheme("googletest", "'pile_test.cpp'",
                 "rules.no-types = { effect = 'zero', types = ['std::list'] }");
    EXPECT_EQ(mark().marks(), Marks::whole(11));
    const Result result = mark({{"#include <fstream>", "#include <fstream>\n#include <list>"},
                                {"int count = 0;", "std::list<int> none; int count = none.size();"}});
    EXPECT_EQ(result.questions().front()->status, Status::rule_broken);
}

TEST_F(PileCourse, Catch2RunsWhateverItsTestsAreCalled) {
    put("tests/pile/visible/pile_test.cpp", R"(#define CATCH_CONFIG_MAIN
        #include <catch2/catch.hpp>
        #include "pile.h"
        TEST_CASE("size, [when] empty *", "[tag]") { SECTION("new") { REQUIRE(Pile().size() == 0); } }
        TEST_CASE("size*") { const int n = GENERATE(1, 2); CHECK(larger(n, 0) == n); })");
    write_scheme("catch2");
    const Result result = mark(miscount_);
    EXPECT_THAT(failures_in(result), ElementsAre(Pair("size, [when] empty *", Status::wrong_answer)));
    EXPECT_EQ(result.marks(), Marks::whole(6));
    EXPECT_THAT(text_report(result, {}), HasSubstr("5 == 0"));
    EXPECT_EQ(mark({{"int Pile::size()", "// "}}).marks(), Marks::whole(6));
}

TEST_F(PileCourse, DoctestRunsFromACopyBesideTheSuite) {
    put("tests/pile/visible/doctest.h", read_file(tool_layout().header("doctest/doctest.h")));
    put("tests/pile/visible/pile_test.cpp", R"(#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
        #include "doctest.h"
        #include "pile.h"
        TEST_CASE("size, when empty") { SUBCASE("new") { CHECK(Pile().size() == 0); } }
        TEST_CASE("size*") { CHECK(larger(1, 2) == 2); })");
    write_scheme("doctest");
    const Result result = mark(miscount_);
    EXPECT_THAT(failures_in(result), ElementsAre(Pair("size, when empty", Status::wrong_answer)));
    EXPECT_EQ(result.marks(), Marks::whole(6));
    EXPECT_THAT(text_report(result, {}), HasSubstr("5 == 0"));
    EXPECT_EQ(mark({{"int Pile::size()", "// "}}).marks(), Marks::whole(6));
}

TEST_F(PileCourse, APlainProgramPassesByReturningZeroFromItsOwnMain) {
    put("tests/pile/visible/counts.cpp", "#include \"pile.h\"\nint main() { return Pile().size(); }");
    put("tests/pile/visible/chooses.cpp",
        "#include <cassert>\n#include \"pile.h\"\nint main(int, char**) { assert(larger(1, 2) == 2); }");
    write_scheme("exit-code", "'counts.cpp', 'chooses.cpp'");
    EXPECT_EQ(mark().marks(), Marks::whole(11));
    EXPECT_THAT(failures_in(mark(miscount_)), ElementsAre(Pair("counts", Status::wrong_answer)));
    EXPECT_THAT(failures_in(mark({{"a < b", "a > b"}})), ElementsAre(testing::Key("chooses")));
    const Edits with_main = {miscount_.front(),
                             {"#include <fstream>", "#include <fstream>\nint main() { return 0; }"}};
    EXPECT_THAT(failures_in(mark(with_main)), ElementsAre(testing::Key("counts")));
}

TEST_F(PileCourse, ASuiteThatTheSolutionCannotBuildIsTheCoursesFault) {
    put("tests/pile/visible/pile_test.cpp", pile::googletest_suite + "TEST(Pile, Peeks) { Pile().peek(); }");
    EXPECT_THROW(mark(), BrokenCourse);
}

}  // namespace
}  // namespace grader
