// How explanations reach a report: once each, in every format, and with nothing of a hidden test.

#include <gmock/gmock.h>

#include "explain/library_words.h"
#include "model/audience.h"
#include "model/json.h"
#include "pipeline/bundled.h"
#include "report/formats.h"
#include "report/html/question_section.h"
#include "report/lint.h"
#include "report/problems.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

struct SourceEdit {
    std::string file;
    std::string old_text;
    std::string new_text;
};

Submission edited(Submission work, const std::vector<SourceEdit>& edits) {
    for (const auto& [file, old_text, new_text] : edits) {
        std::string& text = work.files.at(file).text;
        EXPECT_THAT(text, HasSubstr(old_text));
        text = replaced(text, old_text, new_text);
    }
    return work;
}

/// As in a kit, which has no solution to stand in for a foundation.
Result part_a_with(const std::vector<SourceEdit>& edits) {
    Assignment assignment = assignment_named("functional");
    assignment.course.is_kit = true;
    return for_audience(Grader(assignment, afresh()).grade(edited(plain_submission(), edits), "a"),
                        Audience::student);
}

Result part_b_with(const std::vector<SourceEdit>& edits, Audience audience = Audience::student) {
    return for_audience(
        Grader(assignment_named("functional"), afresh()).grade(edited(plain_submission(), edits), "b"),
        audience);
}

Result solution_with(const std::string& id, const std::vector<SourceEdit>& edits) {
    const Assignment assignment = assignment_named(id);
    return for_audience(
        Grader(assignment, afresh()).grade(edited(take_in(assignment.solution_folder(), assignment), edits)),
        Audience::student);
}

int times_in(const std::string& text, const std::string& words) {
    return static_cast<int>((text.size() - replaced(text, words, "").size()) / words.size());
}

TEST(OneFault, IsToldOnceInEveryFormat) {
    const Result result = part_a_with({{"knights.h", "std::back_inserter(around)", "around.begin()"}});
    const std::string text = text_report(result, {});
    EXPECT_THAT(text, HasSubstr(R"(  ✗ moves                                                 0 / 3   crashed
      knights.h:27:52: std::transform writes into `around`, which is empty
         27 |     std::transform(offsets.begin(), offsets.end(), around.begin(),
            |                                                    ^~~~~~~~~~~~~~
)"));
    EXPECT_EQ(times_in(text, "the same fault as in moves.squares: mend that first"), 2);
    EXPECT_THAT(text, Not(HasSubstr("hint:")));

    const std::string remedy = "Pass std::back_inserter(around) in place of around.begin()";
    for (const char* format : {"text", "junit", "codequality"})
        EXPECT_EQ(times_in(format_named(format).write(result, {}), remedy), 1) << format;
    for (const char* format : {"json", "gradescope", "github"})
        EXPECT_THAT(format_named(format).write(result, {}), HasSubstr(remedy)) << format;
    Listings listings;
    std::string page;
    const StudentScore score;
    for (const QuestionResult* question : result.questions()) {
        QuestionLayout asked{.id = question->id};
        for (const CriterionResult& criterion : question->criteria)
            asked.criteria.push_back({.id = criterion.id});
        page += question_html(asked, Marks(), question, {score, Audience::student, listings});
    }
    EXPECT_EQ(times_in(page, remedy), 1);

    const std::vector<Problem> problems = problems_in(result);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_EQ(problems.front().where.line, 27);
    EXPECT_THAT(problems.front().message, HasSubstr("also lost in moves.order, legal_moves and first_tour"));
    EXPECT_EQ(text_report(Json(result).get<Result>(), {}), text);
}

TEST(OneFault, InAFoundationIsRepeatedAtTheEndOfASmallScreen) {
    const Result result =
        part_a_with({{"knights.h", "square.first >= 0 && square.first < size", "0 <= square.first < size"}});
    const std::string text = text_report(result, {});
    EXPECT_EQ(times_in(text, "comparisons do not chain"), 1);
    EXPECT_THAT(text, HasSubstr("it builds on legal_moves: mend that first"));
    EXPECT_EQ(text_report(result, {.screen_rows = 100}), text);
    EXPECT_THAT(
        text_report(result, {.screen_rows = 8}),
        testing::StartsWith(text + "\nStart here:\n  knights.h:22:12: warning: comparisons do not chain"));
}

TEST(Clues, ComeOnlyFromWhatALostQuestionReaches) {
    const SourceEdit unused = {"HowManyWaysToMake.h", "template <",
                               "bool is_digit(int n) { return 0 <= n <= 9; }\ntemplate <"};
    const SourceEdit harmless = {"Trade.h", "    if (begin == end)",
                                 "    begin == end;\n    if (begin == end)"};
    const Result result = part_b_with({unused, harmless, {"HowManyWaysToMake.h", "return 1;", "return 2;"}});
    EXPECT_EQ(result.marks(), Marks::whole(3));
    for (const QuestionResult* question : result.questions()) EXPECT_THAT(question->clues, IsEmpty());
}

TEST(Clues, MentionAnUninitialisedReadThatCostsNothing) {
    const Result result = part_b_with(
        {{"Trade.h", "    if (begin == end) return 0;",
          "    int none;\n    if (begin == end) return none * 0;"},
         {"HowManyWaysToMake.h", "#pragma once", "#pragma clang diagnostic error \"-Wuninitialized\""},
         {"HowManyWaysToMake.h", "    if (target == 0) return 1;",
          "    int none;\n    if (target == 0) return 1 + none * 0;"}});
    EXPECT_EQ(result.marks(), result.out_of());
    const std::string words = "`none` is read here, but was given no value";
    for (const std::string& format : format_names()) {
        if (format == "classroom50") continue;  // It has room only for scores.
        EXPECT_THAT(format_named(format).write(result, {}), HasSubstr(words)) << format;
    }
    EXPECT_THAT(lint_text(result, {}),
                AllOf(testing::StartsWith("No style rule is broken.\n"), HasSubstr(words)));
}

TEST(Clues, TellNothingOfAHiddenTest) {
    const std::vector<SourceEdit> edits = {
        {"Trade.h", "    if (begin == end) return 0;",
         "    if (begin == end) return 0;\n    const int days = std::distance(begin, end);\n"
         "    if (days > 9) return std::vector<int>().at(*begin);\n    if (0 < days < 0) return 0;"}};
    const Result staffs = part_b_with(edits, Audience::staff);
    EXPECT_THAT(text_report(staffs, {}), HasSubstr("at() is given the index"));
    const Result students = for_audience(staffs, Audience::student);
    EXPECT_THAT(json_report(students, {}),
                AllOf(Not(HasSubstr("the index")), HasSubstr("comparisons do not chain")));
    for (const Json& test : Json(Json::parse(gradescope_report(students, {}))["tests"])) {
        if (test["visibility"] == "visible") EXPECT_THAT(test.dump(), Not(HasSubstr("chain")));
    }
}

TEST(AFailingCall, SaysSoOnlyIfEarlierCallsChangedIt) {
    const std::string words = "Made alone, this call gives another answer";
    const std::string text =
        text_report(part_b_with({{"Trade.h", "return std::accumulate(",
                                  "static int best = 0;\n    return best += std::accumulate("},
                                 {"HowManyWaysToMake.h", "if (target == 0) return 1;",
                                  "static int calls = 0;\n    ++calls;\n    if (target == 0) return 2;"}}),
                    {});
    const std::size_t coins = text.find("✗ howManyWaysToMake");
    ASSERT_NE(coins, std::string::npos);
    EXPECT_THAT(text.substr(0, coins), AllOf(HasSubstr(words), HasSubstr("Trade.h:12:16: `best` is static")));
    EXPECT_THAT(text.substr(coins), AllOf(Not(HasSubstr(words)), Not(HasSubstr("static"))));
}

TEST(ALinkedSuite, GetsTheLineOfAnExceptionAndCluesFromAnotherUnit) {
    const std::string text = text_report(
        solution_with(
            "int_list",
            {{"src/int_list.cpp", "    head_ = reversed;", "    head_ = reversed;\n    std::string().at(3);"},
             {"src/int_list.cpp", "#include <utility>", "#include <string>\n#include <utility>"},
             {"src/int_list.cpp", "    --size_;", "    size_ - 1;"}}),
        {});
    EXPECT_THAT(text, HasSubstr("src/int_list.cpp:58: at() is given the index 3"));
    EXPECT_THAT(text,
                HasSubstr("src/int_list.cpp:48:11: warning: this works out a value, and throws it away"));
    EXPECT_FALSE(shows_library_insides(text)) << text;
}

TEST(AProgram, GetsItsCrashExplained) {
    const Assignment assignment = assignment_named("golf");
    const Submission entry{
        {{"atari.cpp",
          {"atari.cpp", "int main() {\n    int *none = nullptr;\n    return none[0] > 0 && none;\n}\n"}}}};
    EXPECT_THAT(text_report(Grader(assignment, afresh()).grade(entry), {}),
                HasSubstr("atari.cpp:3: this line follows a null pointer"));
}

TEST(Repairs, EachGetANote) {
    const Result result =
        part_b_with({{"Trade.h", "    if (begin == end)", "    std::bitset<1> flag;\n    if (begin == end)"},
                     {"HowManyWaysToMake.h", "#include <iterator>",
                      "template <typename It>\nint howManyWaysToMake(It, It, int) { throw "
                      "std::logic_error(\"howManyWaysToMake is not written yet\"); }"}});
    EXPECT_EQ(result.marks(), result.out_of());
    for (const std::string& report : {text_report(result, {}), lint_text(result, {})}) {
        EXPECT_THAT(report, HasSubstr("note: Trade.h:8: this needs #include <bitset>"));
        EXPECT_THAT(report,
                    HasSubstr("note: HowManyWaysToMake.h:4: the stub of howManyWaysToMake was ignored"));
    }
}

TEST(ACompileError, KeepsTheLibrarysNote) {
    const Result result =
        part_b_with({{"Trade.h", "    if (begin == end)",
                      "    const std::vector<int> seen;\n    seen.push_back(1);\n    if (begin == end)"}});
    EXPECT_THAT(result.questions().front()->criteria.front().compile_error.value().detail,
                AllOf(testing::StartsWith("in the standard library: "), HasSubstr("not marked const")));
}

TEST(LibraryWords, BecomeAStudents) {
    for (const auto& [theirs, ours] : std::map<std::string, std::string>{
             {"'__gnu_cxx::__normal_iterator<const int *, std::vector<int, std::allocator<int> > >'",
              "'std::vector<int>::const_iterator'"},
             {"std::_List_iterator<std::__cxx11::basic_string<char>>", "std::list<std::string>::iterator"},
             {"std::_Rb_tree_iterator<std::pair<const int, char>>", "std::map<int, char>::iterator"},
             {"'_Tp' (aka 'int') and 'Path' (aka 'vector<int>')", "'int' and 'Path' (aka 'vector<int>')"},
             {"'(lambda at a.h:3:9)'", "'(lambda)'"},
             {"vector::_M_range_check: __n (which is 18446744073709551615) >= this->size() (which is 2)",
              "vector::at: index -1 is out of range for size 2"},
             {"a<b, c>d and std::cout << x and vector<", "a<b, c>d and std::cout << x and vector<"}})
        EXPECT_EQ(in_students_words(theirs), ours);
}

}  // namespace
}  // namespace grader
