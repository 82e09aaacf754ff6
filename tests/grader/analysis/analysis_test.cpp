#include <gmock/gmock.h>

#include "analysis/analysed.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

const std::vector<RuleSetting> loops_cost_all = {{.rule = "no-loops", .effect = Effect::zero}};

Analysis of_answer(const std::string& code, const std::string& adapter = "",
                   const std::vector<RuleSetting>& rules = loops_cost_all) {
    return analysed({{"answer.h", code}}, adapter,
                    {.questions = {question_named("answer", rules)}, .rules = rules});
}

std::vector<Finding> findings_of(const std::string& code) {
    return of_answer(code).questions.at("answer").findings;
}

auto on_line(int line) { return Field(&Location::line, line); }

auto says(const std::string& message) { return Field(&Finding::message, message); }

bool leaves_nothing_behind(const std::string& code) { return of_answer(code).is_stateless; }

TEST(State, IsNotKeptInPlainConstants) {
    EXPECT_TRUE(leaves_nothing_behind(R"(#include <cmath>
        #include <vector>
        struct Step { int by; const char* name; };
        const std::vector<std::pair<int, Step>> steps = {{1, {2, "a"}}};
        const auto twice = [](int n) { return 2 * n; };
        int answer(int n) { static const int most = 9; return twice(std::abs(n)) + std::sqrt(most) + steps.size(); })"));
}

TEST(State, MayBeKeptInAnythingElse) {
    for (const char* code :
         {"int calls; int answer() { return ++calls; }",
          "int answer(int n) { static const int first = n; return first; }",
          "template <class T> T sum(T n) { static T s; return s += n; } int answer() { return sum(1); }",
          "struct Count { mutable int n; }; const Count count{}; int answer() { return ++count.n; }",
          R"(#include <memory>
             #include <vector>
             const std::vector<std::shared_ptr<int>> cells(1); int answer() { return ++*cells[0]; })",
          "int& cell = *new int; int answer() { return ++cell; }",
          "#include <cstdlib>\nint answer() { return std::rand(); }",
          "#include <iostream>\nvoid answer() { std::cout << std::hex; }"})
        EXPECT_FALSE(leaves_nothing_behind(code)) << code;
}

TEST(Finding, GivesThePlaceTheChainAndAHint) {
    const Finding expected{.rule = "no-loops",
                           .effect = Effect::zero,
                           .where = {"answer.h", 3, 2, "\twhile (n > 0) n = n - 1;"},
                           .message = "'while' loop in inner, which answer calls through outer",
                           .chain = {"answer", "outer", "inner"},
                           .hint = "std::accumulate carries a running value through a range"};
    EXPECT_THAT(findings_of("#line 70\r\nvoid inner(int n) {\r\n\twhile (n > 0) n = n - 1;\r\n}\r\n"
                            "void outer() { [] { inner(1); }(); }\r\nvoid answer() { outer(); }"),
                ElementsAre(expected));
}

TEST(Finding, NamesInitialisersLambdasAndMacros) {
    EXPECT_THAT(findings_of("const int table = [] { for (;;) return 1; }();\n"
                            "const auto step = [] { for (;;) {} };\n"
                            "#define EVER for (;;)\n"
                            "template <class F> void apply(F f) { f(); }\n"
                            "int answer() { step(); apply([] { EVER {} }); return table; }"),
                ElementsAre(says("'for' loop in the initialiser of table, which answer uses"),
                            says("'for' loop in step, which answer calls"),
                            says("'for' loop (from the macro EVER) in answer")));
}

TEST(Finding, SuggestsTheAlgorithmThatFitsTheBody) {
    const auto hints = [](const char* algorithm) { return Field(&Finding::hint, HasSubstr(algorithm)); };
    EXPECT_THAT(findings_of("struct Out { void push_back(int); };\n"
                            "void answer(int (&all)[3], Out out, int n) {\n"
                            "for (int x : all) if (x > 0) out.push_back(x);\n"
                            "for (int x : all) out.push_back(x + 1);\n"
                            "for (int x : all) if (x > 0) ++n;\n"
                            "for (int x : all) n += x;\n"
                            "for (int x : all) if (x > 0) return;\n}"),
                ElementsAre(hints("copy_if"), hints("transform"), hints("count_if"), hints("accumulate"),
                            hints("find_if")));
}

TEST(Finding, AppearsOnceHoweverManyInstancesHoldIt) {
    EXPECT_EQ(
        findings_of("template <class T> void f(T) { for (;;) {} }\nvoid answer() { f(1); f('x'); }").size(),
        1);
}

TEST(Finding, CarriesTheEffectThatTheSchemeSets) {
    const std::string code = "void answer() { for (;;) {} }\nint unused = [] { for (;;) return 1; }();";
    const Analysis noted = of_answer(code, "", {{.rule = "no-loops", .effect = Effect::note}});
    EXPECT_THAT(noted.questions.at("answer").findings, ElementsAre(Field(&Finding::effect, Effect::note)));
    EXPECT_THAT(noted.unreached, ElementsAre(Field(&Finding::effect, Effect::note)));
    const Analysis off = of_answer(code, "", {{.rule = "no-loops", .effect = Effect::off}});
    EXPECT_THAT(off.questions.at("answer").findings, IsEmpty());
    EXPECT_THAT(off.unreached, IsEmpty());
}

TEST(StudentsCode, IsEveryFileThatTheyHandInButTheGivenOnes) {
    const std::vector<RuleSetting> rules = {loops_cost_all[0],
                                            {.rule = "no-helpers", .effect = Effect::zero}};
    const Analysis analysis = analysed(
        {{"answer.h", "#include \"given.h\"\n#include \"sub/../sub/vector\"\nvoid answer() { given(own); }"},
         {"given.h", "template <class F> void given(F f) { for (;;) f(); }"},
         {"sub/vector", "void own() {\nfor (;;) {} }"}},
        "", {.given_files = {"given.h"}, .questions = {question_named("answer", rules)}, .rules = rules});
    std::vector<std::string> found;
    for (const Finding& it : analysis.questions.at("answer").findings)
        found.push_back(it.where.file + " " + it.rule);
    EXPECT_THAT(found, ElementsAre("sub/vector no-helpers", "sub/vector no-loops"));
    EXPECT_THAT(analysis.unreached, IsEmpty());
}

TEST(Finding, NamesAGlobalAndTheClassThatHoldsAType) {
    const std::vector<RuleSetting> rules = {{.rule = "no-globals", .effect = Effect::zero},
                                            {.rule = "no-types", .effect = Effect::zero, .types = {"float"}}};
    const Analysis analysis = of_answer(
        "int count;\nint spare;\nconst float half = 0.5;\nstruct S { float f; };\n"
        "int helper() { static int calls; return count + half; }\nint answer(S) { return helper(); }",
        "", rules);
    EXPECT_THAT(analysis.questions.at("answer").findings,
                ElementsAre(says("non-const global variable 'count', which answer uses through helper"),
                            says("use of float for 'half', which answer uses through helper"),
                            says("use of float (as part of S) in answer"),
                            says("non-const static variable 'calls' in helper, which answer calls")));
    EXPECT_THAT(analysis.unreached,
                ElementsAre(says("non-const global variable 'spare'; no question reaches it")));
}

TEST(NoTypes, KnowsTheTypesOfAGivenHeaderAndLeavesItsCodeAlone) {
    const std::vector<RuleSetting> rules = {
        {.rule = "no-types", .effect = Effect::zero, .types = {"Bag", "game::Row"}}};
    const Analysis analysis = analysed(
        {{"given.h",
          "namespace game { struct Bag {}; template <class T> struct Of {}; using Row = Of<int>;\n"
          "struct Board { Bag bag; Row rows[2]; }; inline void shake() { Bag bag; } }\n#define BAG "
          "game::Bag"},
         {"answer.h",
          "#include \"given.h\"\nvoid answer(const game::Board& board) {\n"
          "game::shake(); game::Board other{}; game::Of<char> fine;\n"
          "auto& bag = board.bag; for (const auto& row : board.rows) {}\n"
          "BAG mine;\ngame::Of<int> row; }"}},
        "", {.given_files = {"given.h"}, .questions = {question_named("answer", rules)}, .rules = rules});
    EXPECT_THAT(
        analysis.questions.at("answer").findings,
        ElementsAre(says("use of Bag (from the macro BAG) in answer"), says("use of game::Row in answer")));
}

const std::vector<RuleSetting> headers_cost_all = {
    {.rule = "no-includes", .effect = Effect::zero, .headers = {"climits", "math.h", "extra.h"}}};

TEST(NoIncludes, ChargesEveryQuestionThatIsNotAbsentForTheStudentsOwnFiles) {
    AnalysisRequest request{.given_files = {"given.h", "extra.h"}, .rules = headers_cost_all};
    for (const char* name : {"defined", "declared", "in_given", "", "absent"})
        request.questions.push_back(question_named(name, headers_cost_all));
    const Analysis analysis = analysed(
        {{"answer.h", "#include \"given.h\"\n#include \"math.h\"\nvoid defined() {}\nvoid declared();"},
         {"given.h", "#include <climits>\nvoid in_given();"},
         {"extra.h", ""},
         {"math.h", "#include <climits>\n#include \"./extra.h\""}},
        "", request);
    for (const char* name : {"defined", "declared", "in_given", ""}) {
        EXPECT_THAT(analysis.questions.at(name).findings,
                    ElementsAre(says("#include of <climits>"), says("#include of \"./extra.h\"")))
            << name;
    }
    EXPECT_THAT(analysis.questions.at("absent").findings, IsEmpty());
    EXPECT_THAT(analysis.unreached, IsEmpty());
}

TEST(NoIncludes, IsANoteWhenEveryQuestionIsAbsent) {
    EXPECT_THAT(of_answer("#include <climits>", "", headers_cost_all).unreached,
                ElementsAre(Field(&Finding::effect, Effect::note)));
}

TEST(Declarations, AreThoseOfTheOverloadThatTheAdapterCalls) {
    const std::string code =
        "int answer(int);\nint answer(char*) { return 1; }\nint answer(int) { return 1; }";
    EXPECT_THAT(
        of_answer(code, "int call_answer() { return answer(1); }").questions.at("answer").declarations,
        ElementsAre(on_line(1), on_line(3)));
    EXPECT_EQ(of_answer(code).questions.at("answer").declarations.size(), 3);
    EXPECT_THAT(of_answer("struct S { int answer(); };").questions.at("answer").declarations, IsEmpty());
}

TEST(Dependencies, ListWhatEachEntryAndEachInitialiserReaches) {
    const Analysis analysis = of_answer(
        "int deep() { return 1; }\nint dead() { return 1; }\nconst int table = deep();\n"
        "constexpr int fixed = 2;\nint answer() { return table; }",
        "int call_answer() { return answer(); }");
    EXPECT_THAT(analysis.reaches.at("call_answer"), ElementsAre(on_line(1), on_line(3), on_line(5)));
    ASSERT_EQ(analysis.startup.size(), 1);
    EXPECT_THAT(analysis.startup[0].variable, on_line(3));
    EXPECT_THAT(analysis.startup[0].reaches, ElementsAre(on_line(1), on_line(3)));
}

TEST(Dependencies, ListWhatWouldFailToLink) {
    const Analysis analysis = of_answer(
        "int answer();\nint missing();\nextern int absent;\nextern \"C\" int puts(const char*);\n"
        "int elsewhere() asm(\"other\");\nstruct S { static const int n = 1; virtual void f(); };\nint "
        "spare();\n"
        "int user() { return missing() + puts(\"\") + elsewhere() + S::n + sizeof(spare()); }\n"
        "int other_user() { S s; return absent + __builtin_abs(1); }",
        "int call_answer() { return answer(); }");
    std::vector<std::string> found;
    for (const auto& use : analysis.undefined) {
        found.push_back(use.name + " " + std::to_string(use.declared.line) + " " +
                        std::to_string(use.used.line) + use.entry);
    }
    EXPECT_THAT(found, ElementsAre("answer 1 0call_answer", "missing 2 8", "S::f 6 9", "absent 3 9"));
}

TEST(Analysis, CopesWithAVeryLongExpression) {
    std::string sum = "n";
    for (int i = 0; i < 3000; ++i) sum += "+n";
    EXPECT_EQ(findings_of("int answer(int n) { while (n) n = " + sum + "; return n; }").size(), 1);
}

}  // namespace
}  // namespace grader
