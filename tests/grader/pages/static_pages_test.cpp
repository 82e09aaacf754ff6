#include <fmt/format.h>
#include <gmock/gmock.h>

#include "model/walk.h"
#include "pages/browser.h"
#include "report/html/pages.h"
#include "skipping.h"

namespace grader {
namespace {

const GradebookLayout drawing{
    "drawing", "Drawing", "A course", {{"a", "Shapes", {{"area", Marks::whole(20), true}}}}};

StudentScore row_with(const std::string& id, const std::string& name, std::optional<Marks> marks) {
    return {.id = id, .name = name, .page = id + ".html", .parts = {{.questions = {marks}, .raw = marks}}};
}

/// By total, s1500 is lowest and s1200 highest; s1000 has no mark.
ClassSummary thousand_students() {
    ClassSummary summary{
        .layout = drawing, .strays = {std::string(300, 'x')}, .warnings = {"something is odd"}};
    for (int number = 1000; number < 2000; ++number) {
        summary.rows.push_back(
            row_with(fmt::format("s{}", number), "Sam Sample", Marks::whole(9 + number % 3)));
    }
    summary.rows[0] = row_with("s1000", std::string(200, 'n'), std::nullopt);
    summary.rows[200] = row_with("s1200", "Łukasz Ødegård", Marks::whole(20));
    summary.rows[500] = row_with("s1500", "Zoë Example", Marks::nearest(2.5));
    summary.rows[700].name = "Mark Example";
    summary.rows[500].reviews = {{"a", "area", std::string(400, 'r')}};
    summary.tests = {{"area", std::string(120, 't'), true, 400, 999}};
    summary.causes = {
        {"`x` is unset", false, Marks::whole(9), {"area"}, {{"s1001", "area"}}, std::string(300, 'e')}};
    summary.rows[800].name = "Pat O’Neil-Sample";
    summary.leaderboard = {{"Perl", 1, 90, "s1200", "Zoë Example"}};
    return summary;
}

std::string crowded_feedback() {
    const std::string wide(300, 'w');
    const Location place{"shapes.h", 2, 1, wide};
    const Board board{"a large board", std::vector(19, std::vector<std::string>(19, "12")), {{3, 4}}};
    const Board stones{
        "a game", std::vector(19, std::vector<std::string>(19, "b")), {{0, 0}, {1, 1}}, {{1, 1}}, true};
    const Failure failure{wide, wide, wide, wide, wide, wide, place, {board, stones}};
    const CriterionResult lost{
        .id = "all", .status = Status::crashed, .tests = {{"Area.Plain", false, Status::crashed, failure}}};
    const QuestionResult question{.id = "area",
                                  .status = Status::crashed,
                                  .findings = {{"must-use", Effect::review, place, wide}},
                                  .criteria = {lost}};
    const MarkedWork work{{.parts = {{"a", "Shapes", {question}}}},
                          {{"shapes.h", "// A comment\nreturn \"" + wide + "\";\n"}}};
    StudentScore score = row_with("s1", wide, Marks::whole(3));
    score.decisions = {{.subject = "area", .marks = Marks::whole(3), .reason = wide}};
    return student_page({drawing, score, Audience::student, {{.work = &work}}});
}

std::string feedback_on(const Failure& failure, const std::string& code) {
    const CriterionResult lost{.id = "corners",
                               .title = "The corners count",
                               .status = Status::wrong_answer,
                               .tests = {{"Area.Plain", false, Status::wrong_answer, failure}}};
    const MarkedWork work{{.parts = {{"a", "Shapes", {{.id = "area", .criteria = {lost}}}}}},
                          {{"shapes.h", code}}};
    return student_page(
        {drawing, row_with("s1", "Sam Sample", Marks()), Audience::student, {{.work = &work}}});
}

/// Each question has a walk of 120 steps, in which a long array changes and a node is lost.
std::string feedback_with_walks(int questions) {
    Walk walk{.test = "Area.Plain"};
    walk.variables.push_back({.name = "head", .value = {.parts = {{.target = 1}}}});
    const Held node{Held::Shape::record, {{"item", "<7>"}, {"next", freed_text}}};
    walk.variables.push_back({.value = node, .node = 1});
    walk.variables.push_back({.value = node, .node = 2, .is_lost = true});
    for (int number = 1; number <= 120; ++number) {
        const std::vector<HeldPart> cells(24, {.text = std::to_string(number * 1001)});
        walk.variables.push_back({.name = "row", .value = {Held::Shape::sequence, cells, 500}});
        walk.steps.push_back({.number = number,
                              .file = "shapes.h",
                              .line = 1 + number % 2,
                              .printed = fmt::format("</pre>{}\n", number),
                              .variables = {0, 1, 2, number + 2}});
    }
    const CriterionResult lost{.id = "all",
                               .status = Status::wrong_answer,
                               .tests = {{walk.test, false, Status::wrong_answer, Failure()}}};
    GradebookLayout layout{.parts = {{"a"}}};
    MarkedWork work{{.parts = {{"a"}}}, {{"shapes.h", "grow(row);\n" + std::string(300, 'w') + "\n"}}};
    StudentScore score = row_with("s1", "Sam Sample", Marks());
    score.parts[0].questions.resize(questions, Marks());
    for (int number = 0; number < questions; ++number) {
        layout.parts[0].questions.push_back({fmt::format("q{}", number), Marks::whole(1)});
        work.result.parts[0].questions.push_back(
            {.id = fmt::format("q{}", number), .criteria = {lost}, .walk = packed_walk(walk)});
    }
    return student_page({layout, score, Audience::student, {{.work = &work}}});
}

/// With as many columns as an adopted suite may have.
ClassSummary many_questions() {
    ClassSummary summary{.layout = {.parts = {{"a"}}},
                         .rows = {row_with("someone@example.org", "Sam Sample", Marks())}};
    for (int number = 0; number < 16; ++number)
        summary.layout.parts[0].questions.push_back(
            {fmt::format("aQuestionWithALongName{}", number), Marks::whole(10)});
    summary.rows[0].parts[0].questions.resize(16, Marks::nearest(7.5));
    return summary;
}

}  // namespace

class StaticPages : public testing::Test {
protected:
    void SetUp() override {
        browser = Browser::start();
        if (!browser)
            SKIP_OUTSIDE_CI("no chromium and chromedriver that can start; set CHROMIUM and CHROMEDRIVER");
    }

    void show(const std::string& page) {
        const fs::path file = folder.path() / fmt::format("{}.html", ++pages);
        write_file(file, page);
        browser->open("file://" + file.string());
    }

    /// The ids in the first and the last row that can be seen.
    std::string ends() const {
        return browser->value_of(
            "(ids => `${ids[0]} ${ids.at(-1)}`)(Array.from(document.querySelectorAll('#students tbody "
            "tr:not([hidden]) a'), a => a.text))");
    }

    ScratchFolder folder;
    int pages = 0;
    std::unique_ptr<Browser> browser;
};

TEST_F(StaticPages, FitAndAreLegibleOnScreensAndOnPaper) {
    constexpr int a4 = 718;  // Pixels, within margins of a centimetre.
    for (const std::string& page :
         {crowded_feedback(), class_page(many_questions()), class_page(thousand_students())}) {
        show(page);
        browser->look_as(a4, true, "print");
        EXPECT_EQ(browser->value_of("Array.from(document.querySelectorAll('details > "
                                    ":not(summary)')).every(it => it.checkVisibility())"),
                  true);
        EXPECT_THAT(browser->flaws(), testing::IsEmpty()) << pages;
        browser->value_of("document.querySelectorAll('details').forEach(it => it.open = true)");
        for (const int width : {1280, 340}) {
            browser->look_as(width, width == 340);
            EXPECT_THAT(browser->flaws(), testing::IsEmpty()) << pages << " at " << width;
        }
    }
    // On the phone, no mark is off to the side and no review is under the fold of a box.
    EXPECT_EQ(browser->value_of("Array.from(document.querySelectorAll('#students tr:nth-child(2) "
                                "td')).every(it => it.getBoundingClientRect().right <= innerWidth)"),
              true);
    EXPECT_EQ(browser->value_of("Array.from(document.querySelectorAll('.queue')).every(it => it.scrollHeight "
                                "<= it.clientHeight)"),
              true);
}

TEST_F(StaticPages, AtALineOfCodeThereIsTheStudentsNameAndAWayBack) {
    browser->look_as(340, false);
    show(feedback_on({.where = Location{"shapes.h", 300}}, std::string(400, '\n')));
    browser->click(".evidence dt a");
    EXPECT_TRUE(browser->shows_whole("li:has(:target), li:target"));
    EXPECT_FALSE(browser->shows_whole("h1"));
    browser->await("nav", "Sam Sample");
    EXPECT_TRUE(browser->shows_whole("nav"));
    browser->click("nav a");
    EXPECT_TRUE(browser->shows_whole("h1"));
}

TEST_F(StaticPages, AGoBoardHasCoordinatesAndStonesAndTellsRightFromWrong) {
    const Board game{"a game", {{"b", "w"}, {".", "."}}, {{0, 0}, {1, 1}}, {{1, 1}}, true};
    show(feedback_on({.boards = {game}, .explanation = Explanation{.problem = "`row` is never set"}}, ""));
    EXPECT_EQ(browser->value_of("document.querySelector('.board table').textContent.replace(/\\s/g, '')"),
              "1212");
    const auto style_of = [&](const char* selector, const char* property) {
        return browser->value_of(
            fmt::format("getComputedStyle(document.querySelector('{}')).{}", selector, property));
    };
    EXPECT_NE(style_of("i.black", "backgroundColor"), style_of("i.white", "backgroundColor"));
    for (const char* property : {"outlineColor", "outlineStyle"})
        EXPECT_NE(style_of(".spot.good", property), style_of(".spot.bad", property));
    browser->await(".criteria", "corners");
    browser->await(".criteria", "row is never set");
}

TEST(FeedbackPage, StaysUnderAMegabyteHoweverManyQuestionsHaveWalks) {
    const std::string page = feedback_with_walks(30);
    EXPECT_THAT(page, testing::HasSubstr("Step through"));
    EXPECT_LT(page.size(), 1'000'000);
}

TEST_F(StaticPages, TheStepperWorksByKeyboardAndOnAPhone) {
    const std::string shown = "input:checked + .step";
    browser->look_as(1280, false);
    show(feedback_with_walks(1));
    browser->value_of("document.querySelector('.stepper summary').focus()");
    browser->type(key::enter + key::tab + key::down + key::down);
    browser->await(shown, "Step 3");
    browser->await(shown + " mark", "</pre>3");
    browser->await(shown + " .cells", "3003");
    EXPECT_EQ(browser->value_of("document.querySelector('" + shown + " svg').textContent"),
              "#1headitem: <7>next: freed memory#2 out of reachitem: <7>next: freed memory");
    EXPECT_THAT(browser->flaws(), testing::IsEmpty());

    browser->look_as(340, true);
    browser->value_of("document.querySelector('" + shown + " label:last-child').click()");
    browser->await(shown, "Step 4");
    EXPECT_THAT(browser->flaws(), testing::IsEmpty());
}

TEST_F(StaticPages, AreSortedAndSearchedFromTheKeyboardAndAfterBack) {
    browser->look_as(1280, false);
    show(class_page(thousand_students()));
    browser->type(key::tab + key::enter + "lukasz odegard");
    EXPECT_EQ(ends(), "s1200 s1200");
    show(crowded_feedback());
    browser->send("back");
    browser->await("#students output", "1 of 1000");

    for (const auto& [typed, id] :
         {std::pair("o'neil", "s1800"), {"oneil sample", "s1800"}, {"Ødegård, Łukasz", "s1200"}}) {
        show(class_page(thousand_students()));
        browser->type(std::string("/") + typed);
        EXPECT_EQ(ends(), fmt::format("{0} {0}", id));
    }
    show(class_page(thousand_students()));
    browser->type("/Mark");
    EXPECT_EQ(ends(), "s1700 s1700");
    show(class_page(thousand_students()));
    browser->type("/" + key::tab + "needs");
    EXPECT_EQ(ends(), "s1500 s1500");
    show(class_page(thousand_students()));
    browser->value_of("document.querySelectorAll('#students th')[2].focus()");
    browser->type(key::enter);
    EXPECT_EQ(ends(), "s1500 s1000");
    browser->type(key::enter);
    EXPECT_EQ(ends(), "s1200 s1000");
    browser->value_of("document.querySelector('#causes details:last-child summary').click()");
    browser->await("#causes", "Sam Sample");
    browser->send("refresh");
    browser->await("#causes details[open] .links", "Sam Sample");
    EXPECT_EQ(ends(), "s1200 s1000");
}

}  // namespace grader
