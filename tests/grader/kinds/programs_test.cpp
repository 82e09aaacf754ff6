// What a program's cases may give away, and what must not earn or cost a mark there.

#include <gmock/gmock.h>

#include "kinds/table.h"
#include "model/audience.h"
#include "model/json.h"
#include "pipeline/bundled.h"
#include "report/formats.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

/// The program must print the number that it reads.
class EchoCourse : public testing::Test {
protected:
    EchoCourse() {
        put("tests/course.toml", "schema = 1\nname = 'echo'");
        put("starter/echo/echo.cpp", "int main() {}");
        put("solutions/echo/echo.cpp", program(""));
        put_case("tests/echo/visible/cases/small", "0");
        write_scheme();
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text);
    }

    void put_case(const std::string& name, const std::string& number) const {
        put(name + ".in", number);
        put(name + ".out", number);
    }

    void write_scheme(const std::string& keys = "", const std::string& criteria = "") const {
        put("tests/echo/marks.toml", fmt::format(R"(schema = 1
            standard = "c++17"
            [[part]]
            id = "a"
            [[part.question]]
            kind = "program"
            id = "echo"
            sources = ["echo.cpp"]
            cases = "cases"
            {}
            criterion = [{{ id = "all", marks = 2, tests = "*", scoring = "proportional" }}, {}])",
                                                 keys, criteria));
    }

    static std::string program(const std::string& ending, const std::string& above = "") {
        return fmt::format(R"(#include <dlfcn.h>
            #include <unistd.h>
            #include <cstdlib>
            #include <fstream>
            #include <iostream>
            #include <memory>
            #include <thread>
            #include <vector>
            {}
            int main() {{ int n = 0; std::cin >> n; std::cout << n << std::flush; {} }})",
                           above, ending);
    }

    /// With the cache, as a user has it.
    Result mark(const std::string& text) const {
        return Grader(load_assignment(load_course(root_.path()), "echo"), {})
            .grade({.files = {{"echo.cpp", {"echo.cpp", text}}}});
    }

    /// Expects a student's result to be the same whichever number the hidden case holds, and the staff's not
    /// to be.
    Result expect_hidden_input_kept(const std::string& text) const {
        std::vector<Result> results;
        for (const char* number : {"1", "2"}) {
            put_case("tests/echo/hidden/cases/large", number);
            results.push_back(mark(text));
            results.back().setting = {};
        }
        const auto seen = [](const Result& result) { return Json(for_audience(result, Audience::student)); };
        EXPECT_EQ(seen(results[0]), seen(results[1]));
        EXPECT_NE(Json(results[0]), Json(results[1]));
        return results.front();
    }

    ScratchFolder root_;
};

TEST_F(EchoCourse, ATripwireThatOnlyAHiddenCaseTripsCostsItsMarksAndTellsNoMore) {
    write_scheme("rules.no-loops = 'zero'");
    const Result result = expect_hidden_input_kept(program(
        R"(if (auto found = dlsym(RTLD_DEFAULT, ("saw" + std::to_string(n)).c_str())) ((void (*)())found)();)",
        "extern \"C\" void saw1() { while (false); }\nextern \"C\" void saw2() { while (false); }"));
    EXPECT_EQ(result.marks(), Marks());
    const Result seen = for_audience(result, Audience::student);
    EXPECT_THAT(text_report(seen, {}), HasSubstr("shows only with the hidden tests"));
    const Json at_once = Json::parse(gradescope_report(seen, {}))["tests"].front();
    EXPECT_EQ(at_once["visibility"], "visible");
    EXPECT_EQ(at_once["status"], "passed");
}

TEST_F(EchoCourse, WhichFaultAHiddenCaseRanIntoIsNotTold) {
    const std::string calls = "if (n == 1) one(); if (n == 2) two();";
    EXPECT_EQ(expect_hidden_input_kept(program(calls, "void one();\nvoid two();")).marks(), Marks::whole(1));
    const Result broken =
        expect_hidden_input_kept(program(calls, "void one() { first; }\nvoid two() { second; }"));
    EXPECT_THAT(text_report(for_audience(broken, Audience::student), {}),
                HasSubstr("undeclared identifier 'first'"));
}

TEST_F(EchoCourse, WhatIsPrintedMayBeIgnoredButNotTheExitCode) {
    write_scheme("compare.printed = 'ignore'");
    EXPECT_EQ(mark(program("std::cout << \"and more\";")).marks(), Marks::whole(2));
    EXPECT_EQ(mark(program("return 1;")).marks(), Marks());
}

TEST_F(EchoCourse, WhiteSpaceMayCountAsItDoesForDiff) {
    write_scheme("compare.like = 'diff'");
    put("tests/echo/visible/cases/small.out", "0\n");
    EXPECT_EQ(mark(program("std::cout << '\\n';")).marks(), Marks::whole(2));
    EXPECT_EQ(mark(program("std::cout << \" \\n\";")).marks(), Marks());
    write_scheme("compare.like = 'diff -Z'");
    EXPECT_EQ(mark(program("std::cout << \" \\n\";")).marks(), Marks::whole(2));
    for (const char* keys :
         {"compare.like = 'diff -y'", "compare.like = 'cmp'", "compare = { like = 'diff', tolerance = 1 }"}) {
        write_scheme(keys);
        EXPECT_THROW(load_assignment(load_course(root_.path()), "echo"), InputError) << keys;
    }
}

TEST_F(EchoCourse, StandardErrorMayBePartOfTheOutput) {
    write_scheme("compare.errors = 'merge'");
    put("tests/echo/visible/cases/small.out", "0!");
    EXPECT_EQ(mark(program("std::cerr << '!';")).marks(), Marks::whole(2));
    EXPECT_EQ(mark(program("std::cout << '!'; std::cerr << \"here\";")).marks(), Marks());
    EXPECT_THAT(text_report(mark(program("assert(n > 0);")), {}), HasSubstr("failed an assert"));
}

TEST_F(EchoCourse, ALoneSourceMayHaveAnyNameButOfTwoNeitherIsGuessed) {
    write_scheme("any_name = true");
    const Assignment assignment = load_assignment(load_course(root_.path()), "echo");
    put("work/echo.cpp", "int main() {}");
    put("work/mine.cc", program(""));
    EXPECT_EQ(take_in(root_.path() / "work", assignment).files.at("echo.cpp").origin, "mine.cc");
    put("work/other.cpp", program("return 1;"));
    EXPECT_TRUE(Grader(assignment, {}).grade(take_in(root_.path() / "work", assignment)).needs_review());
}

class LeakyEcho : public EchoCourse {
protected:
    LeakyEcho() { write_scheme("", "{ id = 'frees', marks = 1, by = 'leaks' }"); }
};

TEST_F(LeakyEcho, LostMemoryIsFoundHoweverTheProgramEnds) {
    for (const char* ending :
         {"return 0;", "std::exit(0);", "std::_Exit(0);", "_exit(0);", "std::quick_exit(0);"}) {
        const Result result =
            mark(program(std::string("lose(); ") + ending,
                         "void lose() { for (int count = 0; count < 9; ++count) new int; }"));
        EXPECT_EQ(result.questions()[0]->criteria[1].status, Status::leaked) << ending;
        EXPECT_FALSE(result.needs_review()) << ending;
    }
}

TEST_F(LeakyEcho, SoIsMemoryThatAGlobalLosesAsItIsDestroyed) {
    for (const std::string ending : {"return 0;", "std::exit(0);"}) {
        const std::string fill =
            "for (int count = 0; count < 9; ++count) all.emplace_back(new int); " + ending;
        EXPECT_EQ(mark(program(fill, "std::vector<int*> all;")).marks(), Marks::whole(2)) << ending;
        EXPECT_EQ(mark(program(fill, "std::vector<std::unique_ptr<int>> all;")).marks(), Marks::whole(3))
            << ending;
    }
}

TEST_F(LeakyEcho, WhatTheLibraryHoldsAtAnExitIsNoLeak) {
    const Result result = mark(program(
        "std::vector<std::string> words(3, std::string(99, 'x')); auto one = std::make_unique<int>(); "
        "delete new int; std::exit(0);"));
    EXPECT_EQ(result.marks(), Marks::whole(3));
    EXPECT_FALSE(result.needs_review());
}

TEST_F(LeakyEcho, MemoryThatWasNotSeenToBeFreedEarnsNothingUntilAPersonLooks) {
    for (const char* ending : {"int* held = new int[9]; std::exit(0);",
                               "struct Ring { std::shared_ptr<Ring> next; }; auto ring = "
                               "std::make_shared<Ring>(); ring->next = ring; "
                               "std::exit(0);",
                               "std::thread([] { std::exit(0); }).join();"}) {
        const Result result = mark(program(ending));
        EXPECT_EQ(result.marks(), Marks::whole(2)) << ending;
        EXPECT_THAT(result.notes, Contains(Field(&Note::kind, "not_checked"))) << ending;
    }
}

TEST_F(LeakyEcho, AProgramMayGiveUpOnAnErrorWithItsMemoryInHand) {
    put("tests/echo/visible/cases/small.exit", "1");
    EXPECT_EQ(mark(program("int* held = new int[9]; std::exit(1);")).marks(), Marks::whole(3));
}

TEST_F(LeakyEcho, StandardErrorCountsIfTheCaseHasAFileForIt) {
    put("tests/echo/visible/cases/small.err", "\xEF\xBB\xBFno luck \r\n");
    EXPECT_EQ(mark(program("std::cerr << \"no luck\";")).marks(), Marks::whole(3));
    EXPECT_LT(mark(program("")).marks(), Marks::whole(3));
}

TEST_F(EchoCourse, AnExitCodeMayBeIgnoredAndThenACrashAtTheEndAsksForReview) {
    write_scheme("compare.exit = 'ignore'");
    EXPECT_EQ(mark(program("std::exit(9);")).marks(), mark(program("")).marks());
    EXPECT_FALSE(mark("#include <cstdlib>\nint main() { std::abort(); }").needs_review());
    for (const std::string crash : {"std::abort();", "char* all = new char[9]; delete[] (all + 1);"}) {
        const Result result =
            mark("#include <iostream>\nint main() { std::cout << 0 << std::endl; " + crash + " }");
        EXPECT_EQ(result.marks(), Marks()) << crash;
        EXPECT_TRUE(result.needs_review()) << crash;
    }
}

TEST_F(EchoCourse, AnExitCodeMayBeLeftToAPersonWhereAllElseIsRight) {
    write_scheme("compare.exit = 'review'");
    const Result result = mark(program("std::exit(9);"));
    EXPECT_LT(result.marks(), mark(program("")).marks());
    EXPECT_TRUE(result.needs_review());
    EXPECT_FALSE(mark("int main() { return 9; }").needs_review());
}

class CheckedEcho : public EchoCourse {
protected:
    CheckedEcho() { write_scheme("checker = 'judge.sh'"); }

    void score_others_in(const std::string& file, const std::string& full, const std::string& less) const {
        put("tests/echo/judge.sh",
            fmt::format(R"sh(if [ "$(cat)" = 0 ]; then echo {}; else echo {}; fi > "$3/{}"; exit 42)sh", full,
                        less, file));
    }

    const std::string longer_ = program("std::cout << 9;");
};

TEST_F(CheckedEcho, AMultiplierEarnsThatPartOfTheCasesShare) {
    score_others_in("score_multiplier.txt", "1.0", "0.25");
    EXPECT_EQ(mark(program("")).marks().text(), "2");
    const Result result = mark(longer_);
    EXPECT_EQ(result.marks().text(), "0.5");
    EXPECT_THAT(text_report(result, {}), HasSubstr("It scored 0.25 out of 1."));
    for (const char* wrong : {"1.5", "half"}) {
        score_others_in("score_multiplier.txt", "1", wrong);
        EXPECT_THROW(mark(longer_), Fault) << wrong;
    }
}

TEST_F(CheckedEcho, AScoreOtherThanTheExpectedOutputsIsForAPerson) {
    score_others_in("score.txt", "100", "40");
    EXPECT_EQ(mark(program("")).marks().text(), "2");
    const Result result = mark(longer_);
    EXPECT_EQ(result.marks().text(), "0");
    EXPECT_TRUE(result.needs_review());
}

TEST_F(CheckedEcho, WhateverACheckerLoadsMayBeCorrected) {
    put("tests/echo/judge.sh", R"(. "${0%/*}/../common/judge.sh")");
    put("tests/common/judge.sh", "exit 42");
    const Result before = mark(longer_);
    EXPECT_EQ(before.marks().text(), "2");
    EXPECT_FALSE(before.is_repeatable);
    put("tests/common/judge.sh", "exit 43");
    EXPECT_EQ(mark(longer_).marks().text(), "0");

    write_scheme("checker = 'judge.cpp'");
    put("tests/echo/judge.cpp", "#include \"../common/verdict.h\"\nint main() { return verdict; }");
    put("tests/common/verdict.h", "const int verdict = 43;");
    EXPECT_EQ(mark(longer_).marks().text(), "0");
    put("tests/common/verdict.h", "const int verdict = 42;");
    EXPECT_EQ(mark(longer_).marks().text(), "2");
}

TEST_F(EchoCourse, ACorrectionBehindALinkOrInADotFileIsUsed) {
    put_case("private/cases/large", "0");
    fs::create_directory_symlink(root_.path() / "private", root_.path() / "tests/echo/hidden");
    const std::string constant = "#include <iostream>\nint main() { std::cout << 0; }";
    const Result before = mark(constant);
    EXPECT_EQ(before.marks().text(), "2");
    EXPECT_TRUE(before.hidden_tests_ran);
    put_case("private/cases/large", "7");
    EXPECT_EQ(mark(constant).marks().text(), "1");

    const std::string by_setting = program("std::ifstream(\".setting\") >> n; return n == 5;");
    put("tests/echo/visible/cases/small.before/.setting", "4");
    EXPECT_EQ(mark(by_setting).marks().text(), "2");
    put("tests/echo/visible/cases/small.before/.setting", "5");
    EXPECT_EQ(mark(by_setting).marks().text(), "1");
}

TEST_F(EchoCourse, HiddenTestsBehindABrokenLinkAreNotTakenForNone) {
    fs::create_directory_symlink(root_.path() / "gone", root_.path() / "tests/echo/hidden");
    EXPECT_THAT([&] { mark(program("")); },
                testing::ThrowsMessage<InputError>(HasSubstr("tests/echo/hidden")));
}

TEST_F(EchoCourse, ARuleThatCarriesMarksAndCanFindNothingMarksNobody) {
    write_scheme("rules.no-calls = { effect = 'zero', functions = ['std::acumulate'] }");
    EXPECT_THAT([&] { mark(program("")); },
                testing::ThrowsMessage<InputError>(HasSubstr("did you mean 'std::accumulate'?")));
    write_scheme("rules.no-calls = 'review'");
    EXPECT_THROW(mark(program("")), InputError);
    write_scheme("rules.no-calls = 'note'");
    EXPECT_EQ(mark(program("")).marks().text(), "2");
}

TEST_F(EchoCourse, TheWordsOfAFullDiskInTheCodeAreNoFullDisk) {
    const Result result = mark(program("std::cout << \"No space left on device\" >> std::endl;"));
    EXPECT_EQ(result.questions()[0]->status, Status::compile_error);
    EXPECT_THAT(text_report(result, {}), Not(HasSubstr("for review")));
}

}  // namespace
}  // namespace grader
