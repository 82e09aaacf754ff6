// must-use and no-helpers judge an answer as a whole, which may lie in several units.

#include <gmock/gmock.h>

#include "kinds/table.h"
#include "pipeline/bundled.h"
#include "report/formats.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class TwoSources : public testing::Test {
protected:
    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text + "\n");
    }

    void ask(const std::string& question, const std::string& rule, const std::string& given = "") const {
        put("tests/course.toml", "schema = 1\nname = 'Sums'");
        put("tests/sum/marks.toml",
            fmt::format("schema = 1\ngiven = [{}]\n[[part]]\nid = 'a'\n[[part.question]]\n{}\nrules.{}\n"
                        "criterion = [{{ id = 'all', marks = 1, tests = '*' }}]",
                        given, question, rule));
        put("starter/sum/sum.cpp", "");
    }

    void ask_for_program(const std::string& rule, const std::string& given = "") const {
        ask("kind = 'program'\nid = 'sum'\nsources = ['main.cpp', 'sum.cpp']\ncases = 'cases'", rule, given);
        put("tests/sum/visible/cases/three.out", "6");
    }

    /// "LINE: MESSAGE" for each finding.
    std::vector<std::string> findings_in(const std::map<std::string, std::string>& files) {
        Submission work;
        for (const auto& [name, text] : files) work.files[name] = {name, text + "\n"};
        result_ = Grader(load_assignment(load_course(root_.path()), "sum"), afresh()).grade(work);
        std::vector<std::string> found;
        for (const Finding& finding : result_.questions().front()->findings)
            found.push_back(
                fmt::format("{}:{}: {}", finding.where.file, finding.where.line, finding.message));
        return found;
    }

    Marks marks() const { return result_.marks(); }

    const std::string main_ = "int sum(int);\nint main() { std::cout << sum(3); }";
    const std::string by_formula_ = "int sum(int n) { return n * (n + 1) / 2; }";
    const std::string by_recursion_ = "int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }";
    const std::string unused_ = "\nint spare(int n) { return n == 0 ? 0 : spare(n - 1); }";
    const std::string must_recurse_ = "must-use = { effect = 'zero', recursion = true }";

private:
    ScratchFolder root_;
    Result result_;
};

TEST_F(TwoSources, AProgramMustRecurseInWhatMainReaches) {
    ask_for_program(must_recurse_);
    EXPECT_THAT(findings_in({{"main.cpp", main_}, {"sum.cpp", by_recursion_}}), IsEmpty());
    EXPECT_EQ(marks(), Marks::whole(1));
    EXPECT_THAT(findings_in({{"main.cpp", main_}, {"sum.cpp", by_formula_ + unused_}}),
                ElementsAre("main.cpp:2: the code does not use recursion"));
    EXPECT_EQ(marks(), Marks());
}

TEST_F(TwoSources, RecursionMayGoFromOneFileToTheOtherAndBack) {
    ask_for_program(must_recurse_);
    EXPECT_THAT(
        findings_in({{"main.cpp", main_ + "\nint rest(int n) { return sum(n - 1); }"},
                     {"sum.cpp", "int rest(int); int sum(int n) { return n == 0 ? 0 : n + rest(n); }"}}),
        IsEmpty());
}

TEST_F(TwoSources, AVirtualCallMayRunWhatTheOtherFileMade) {
    ask_for_program(must_recurse_);
    const std::string shape = "struct Sum { virtual int to(int) = 0; }; Sum& made();\n";
    EXPECT_THAT(
        findings_in(
            {{"main.cpp", shape + "int main() { std::cout << made().to(3); }"},
             {"sum.cpp",
              shape + "struct Own : Sum { int to(int n) override { return n ? n + to(n - 1) : 0; } };\n"
                      "Sum& made() { static Own own; return own; }"}}),
        IsEmpty());
}

TEST_F(TwoSources, AGivenSourceMayCallBack) {
    ask_for_program(must_recurse_, "'show.h', 'show.cpp'");
    put("starter/sum/show.h", "void show();");
    put("starter/sum/show.cpp", "#include <iostream>\nint sum(int);\nvoid show() { std::cout << sum(3); }");
    EXPECT_THAT(findings_in({{"main.cpp", "#include \"show.h\"\nint main() { show(); }"},
                             {"sum.cpp", by_recursion_}}),
                IsEmpty());
}

TEST_F(TwoSources, AProgramMustUseTheListedFunctions) {
    ask_for_program("must-use = { effect = 'zero', functions = ['sum', 'std::abs', 'std::max'] }");
    put("solutions/sum/sum.cpp", by_formula_);
    EXPECT_THAT(findings_in({{"main.cpp", main_}, {"sum.cpp", "int sum(int n) { return std::max(n, 6); }"}}),
                ElementsAre("main.cpp:2: the code never uses std::abs"));
}

TEST_F(TwoSources, CodeThatDoesNotCompileMayHaveMetTheRule) {
    ask_for_program(must_recurse_);
    EXPECT_THAT(
        findings_in(
            {{"main.cpp", main_}, {"sum.cpp", by_formula_ + "\nint spare(int n) { return spare(m); }"}}),
        ElementsAre(
            "main.cpp:2: the code does not use recursion, unless the code that does not compile does"));
    EXPECT_EQ(marks(), Marks::whole(1));
}

TEST_F(TwoSources, InAProgramEveryFunctionButMainIsAHelper) {
    ask_for_program("no-helpers = 'zero'");
    EXPECT_THAT(findings_in({{"main.cpp", main_}, {"sum.cpp", by_formula_}}),
                ElementsAre("sum.cpp:1: helper function sum, where main must be the only function"));
    EXPECT_THAT(
        findings_in({{"main.cpp", "int main() { std::cout << [] { return 6; }(); }"}, {"sum.cpp", ""}}),
        IsEmpty());
}

TEST_F(TwoSources, ATemplateThatOnlyTheHiddenSuiteUsesCounts) {
    ask("kind = 'suite'\nid = 'sum'\nsources = ['sum.h']\nframework = 'googletest'\nsuites = "
        "['sum_test.cpp']",
        must_recurse_);
    const std::string opening = "#include <gtest/gtest.h>\n#include \"sum.h\"\n";
    put("tests/sum/visible/sum_test.cpp", opening + "TEST(Sum, One) { EXPECT_EQ(one(), 1); }");
    put("tests/sum/hidden/sum_test.cpp", opening + "TEST(Sum, Three) { EXPECT_EQ(sum(3), 6); }");
    const std::string head = "inline int one() { return 1; }\ntemplate <class N> N sum(N n) ";
    put("solutions/sum/sum.h", head + "{ return n == 0 ? 0 : n + sum(n - 1); }");
    EXPECT_THAT(findings_in({{"sum.h", head + "{ return n < 1 ? 0 : n + sum(n - 1); }"}}), IsEmpty());
    EXPECT_THAT(findings_in({{"sum.h", head + "{ return n * (n + 1) / 2; }"}}),
                ElementsAre("sum.h:1: the code does not use recursion"));
}

TEST_F(TwoSources, AFunctionIsFollowedIntoItsHelpersFile) {
    ask("function = 'added'\nfile = 'total.h'\nsources = ['sum.cpp']", must_recurse_);
    put("starter/sum/total.h", "");
    put("tests/sum/total_calls.h", R"x(#include "harness/call.h"
        namespace under_test { CALL(added, added, (int n) -> int, "added({})", return ::added(n);) })x");
    put("tests/sum/visible/total_test.cpp",
        "#include \"harness/checks.h\"\n#include \"total_calls.h\"\n"
        "TEST(Total, Three) { EXPECT_RETURNS(under_test::added(3), 6); }");
    const std::string header = "int sum(int);\ninline int added(int n) { return sum(n); }";
    EXPECT_THAT(findings_in({{"total.h", header}, {"sum.cpp", by_recursion_}}), IsEmpty());
    EXPECT_THAT(findings_in({{"total.h", header}, {"sum.cpp", by_formula_ + unused_}}),
                ElementsAre("total.h:2: added does not use recursion"));
}

}  // namespace
}  // namespace grader
