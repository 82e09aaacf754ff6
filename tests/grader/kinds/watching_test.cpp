// What a report says of a failing test, from watching it run again.

#include "kinds/one_question.h"
#include "report/trace.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The program reads a count and so many numbers, and prints their sum.
class Watched : public OneQuestion {
protected:
    Watched() { use("work.cpp"); }

    void use(const std::string& file) {
        file_ = file;
        put("starter/one/" + file, "");
        put("solutions/one/" + file, R"(#include <stdio.h>
            int main() { int n, x, sum = 0; scanf("%d", &n); while (n--) { scanf("%d", &x); sum += x; }
                         printf("sum: %d\n", sum); })");
        put("tests/one/visible/cases/three.in", "3\n5 6 7\n");
        put("tests/one/visible/cases/three.out", "sum: 18\n");
        put("tests/one/hidden/cases/secret.in", "1\n4242\n");
        put("tests/one/hidden/cases/secret.out", "sum: 4242\n");
        question_ = fmt::format("kind = 'program'\nsources = ['{}']\ncases = 'cases'", file);
        write_scheme("limits.test_cpu_seconds = 0.3");
    }

    /// The body starts on line 3.
    std::string program(const std::string& body) const {
        const char* top = file_ == "work.c" ? "#include <stdio.h>\n" : "#include <bits/stdc++.h>\n";
        return top + ("int main() {\n" + body + "\n}\n");
    }

    std::string report_on(const std::string& body) const { return students_report(mark(program(body))); }

    std::string trace_of(const std::string& body) const {
        const Result result = mark(program(body));
        const QuestionResult* question = question_to_trace(result);
        return question == nullptr ? "" : trace_text(*question, {{file_, program(body)}}, false);
    }
};

const std::string skips_the_first = R"(int n, x, sum = 0; std::cin >> n;
    for (int i = 0; i < n; ++i) { std::cin >> x;
        if (i > 0) sum += x; }
    std::cout << "sum: ";
    std::cout << sum << "\n";)";

TEST_F(Watched, ShowsTheInputAndTheLineThatPrintedTheFirstWrongByte) {
    EXPECT_THAT(report_on(skips_the_first),
                AllOf(HasSubstr("5 6 7"), HasSubstr("work.cpp:7"),
                      HasSubstr("printed the first character that differs; after it, `sum` is 13")));
}

TEST_F(Watched, NamesTheConditionThatLedToAWrongPrintAndTheReadAfterWhichNoneCame) {
    EXPECT_THAT(report_on(R"(int n; std::cin >> n;
                    if (n < 3) return 0;
                    std::cout << "too many";)"),
                HasSubstr("work.cpp:4: this condition was tested just before that; after it, `n` is 3"));
    EXPECT_THAT(report_on(R"(int x; std::cout << "sum:";
                    while (std::cin >> x) {})"),
                HasSubstr("work.cpp:4: this line met the end of the input. Nothing was printed after that"));
}

TEST_F(Watched, ChangesNoMarkAndShowsNothingOfAHiddenTest) {
    const std::string fails_in_secret = program(R"(int n, x, sum = 0; std::cin >> n;
        while (n--) { std::cin >> x; sum += x % 100; }
        std::cout << "sum: " << sum << "\n";)");
    const Result result = mark(fails_in_secret);
    EXPECT_EQ(question_to_trace(result), nullptr);
    EXPECT_THAT(json_report(for_audience(result, Audience::student), {}), Not(HasSubstr("4242")));
    for (const std::string& code : {fails_in_secret, program(skips_the_first)})
        EXPECT_EQ(verdict(code), verdict(grader(unwatched(afresh())).grade(work(code))));
}

TEST_F(Watched, AReadPastTheEndIsToldEvenIfTheTestsPass) {
    const std::string reads_one_more = R"(int n, x, sum = 0; std::cin >> n;
        for (int i = 0; i <= n; ++i) {
            std::cin >> x;
            sum += x; }
        std::cout << "sum: " << sum << "\n";)";
    EXPECT_THAT(
        report_on(reads_one_more),
        AllOf(HasSubstr("work.cpp:5"), HasSubstr("the input has ended, so `x` still has its old value"),
              Not(HasSubstr("long long"))));

    const Result passing = mark(program(R"(int n, x, sum = 0, extra; std::cin >> n;
        while (n--) { std::cin >> x; sum += x; }
        std::cin >> extra;
        std::cout << "sum: " << sum << (extra == 1 ? "!\n" : "\n");)"));
    EXPECT_EQ(passing.marks(), passing.out_of());
    EXPECT_THAT(students_report(passing), HasSubstr("so `extra` has no value when line 6 uses it"));
}

TEST_F(Watched, ATimeOutNamesItsLoopAndWhatStoppedChanging) {
    EXPECT_THAT(report_on(R"(int n, i = 0; unsigned sum = 0; std::cin >> n;
                    while (i < n) {
                        sum += 1; })"),
                AllOf(HasSubstr("work.cpp:4"), HasSubstr("still in this loop"), HasSubstr("`i` stayed 0")));
}

TEST_F(Watched, ACrashHasTheValuesOnItsLine) {
    EXPECT_THAT(report_on(R"(int n, sum = 0; std::cin >> n; std::vector<int> v(n);
                    for (int i = 0; i <= n; ++i)
                        sum += v[i];)"),
                AllOf(HasSubstr("`i` is 3"), HasSubstr("`v` has 3 elements")));
}

TEST_F(Watched, AValueThatDoesNotFitIsAFact) {
    EXPECT_THAT(report_on(R"(int n; std::cin >> n;
                    char small = n * 100;
                    std::cout << "sum: " << int(small) << "\n";)"),
                HasSubstr("300 does not fit in the type char, so here it becomes 44"));
}

TEST_F(Watched, InCItSeesUnsetValuesStringsWithoutEndsAndFormats) {
    use("work.c");
    EXPECT_THAT(report_on(R"(int n, x, sum; scanf("%d", &n);
                    while (n--) { scanf("%d", &x);
                        sum += x % 10; }
                    printf("sum: %d\n", sum);)"),
                AllOf(HasSubstr("work.c:5"), HasSubstr("`sum`, which was never given a value")));
    EXPECT_THAT(report_on(R"(char word[20]; word[0] = 's'; word[1] = 'u';
                    printf("%s", word);)"),
                HasSubstr("`word` is used as a string here, but has no terminator after its 2 characters"));
    const std::string reads_three_lines =
        R"(char a[20], b[20], c[20]; fgets(a, 20, stdin); fgets(b, 20, stdin);
        fgets(c, 20, stdin);
        puts(c);)";
    EXPECT_THAT(report_on(reads_three_lines),
                HasSubstr("work.c:4: this read fails, because the input has ended"));
    EXPECT_THAT(report_on(replaced(reads_three_lines, "puts(c)", R"(sprintf(c, "x"); puts(c))")),
                Not(HasSubstr("this read fails")));
    EXPECT_THAT(report_on(R"(double sum = 18;
                    printf("sum: %d\n", sum);)"),
                AllOf(HasSubstr("work.c:4"), HasSubstr("%d")));
}

TEST_F(Watched, ADialogueIsShownAsOnATerminal) {
    EXPECT_THAT(report_on(R"(int n, x; std::cout << "How many? "; std::cin >> n;
                    std::cout << "Which? "; std::cin >> x;)"),
                HasSubstr("How many? «3»"));
}

TEST_F(Watched, ATraceHasEachLineWithWhatItChangedReadAndPrinted) {
    EXPECT_THAT(trace_of(skips_the_first),
                AllOf(HasSubstr("x = 6"), HasSubstr("round 3"), HasSubstr("sum = 13"),
                      HasSubstr(R"(prints "13\n")"), HasSubstr("reads")));
}

TEST_F(Watched, ATraceShowsNoVariableOutOfItsScopeAndNoReturnThatDidNotRun) {
    const std::string trace = trace_of(R"(for (int i = 0; i < 2; i++) {
            std::cout << "row ";
            for (int k = 0; k < 1; k++) std::cout << '#';
        }
        if (std::cin.bad()) return 1;
        std::cout << "end";)");
    EXPECT_THAT(trace, AllOf(Not(testing::ContainsRegex("k = 1; prints \"row")),
                             HasSubstr("round 2 of line 3"), Not(testing::ContainsRegex("end.*return 1"))));
}

TEST_F(Watched, AValueThatIsKeptWhenAReadFailsIsAFactAndNoCause) {
    const Result result = mark(program(R"(int x = 0, sum = 0; std::cin >> x;
        do { sum += x; x = -1; std::cin >> x; } while (x != -1);
        std::cout << "sum: " << sum << "\n";)"));
    EXPECT_FALSE(result.questions()[0]->criteria[0].smallest_failure()->failure->explanation);
}

TEST_F(Watched, ALongTraceFoldsItsLoopsAndKeepsItsStartAndItsEnd) {
    const std::string trace = trace_of(R"(long first = 1, sum = 0;
        for (int i = 0; i < 50000; ++i)
            sum += i;
        long last = 2;
        std::cout << sum + first + last;)");
    EXPECT_THAT(trace, AllOf(HasSubstr("first = 1"), HasSubstr("steps are left out"), HasSubstr("i = 49999"),
                             HasSubstr("last = 2")));
    EXPECT_LT(lines_of(trace).size(), 150);
}

TEST_F(Watched, ATraceShowsALostNodeAndADanglingPointer) {
    EXPECT_THAT(trace_of(R"(struct Node { int item; Node* next; };
                    Node* head = new Node{1, new Node{2, new Node{3, nullptr}}};
                    Node** link = &head->next->next;
                    Node* second = head->next;
                    link = nullptr;
                    delete second;
                    std::cout << head->item;)"),
                AllOf(HasSubstr("link = #2.next"), HasSubstr("next: freed memory"),
                      HasSubstr("#3 is not freed, and no variable here leads to it")));
}

TEST_F(Watched, InASuiteItNamesTheLineThatReturnedTheWrongValue) {
    put("tests/one/visible/suite.cpp", R"(#include <gtest/gtest.h>
        int larger(int, int);
        TEST(Larger, OfTwo) { EXPECT_EQ(larger(2, 9), 9); })");
    put("solutions/one/work.cpp", "int larger(int a, int b) { return a < b ? b : a; }");
    fs::remove_all(root_.path() / "tests/one/hidden");
    question_ = "kind = 'suite'\nsources = ['work.cpp']\nsuites = ['suite.cpp']\nframework = 'googletest'";
    write_scheme();
    EXPECT_THAT(students_report(mark("int larger(int a, int b) {\nif (a < b)\nreturn a;\nreturn b;\n}")),
                AllOf(HasSubstr("work.cpp:3"), HasSubstr("this line returned 2 from larger, when `a` is 2")));
}

}  // namespace
}  // namespace grader
