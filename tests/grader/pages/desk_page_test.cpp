#include "cohort/small_class.h"
#include "pages/browser.h"
#include "skipping.h"
#include "support/text.h"

namespace grader {

/// Runs `grader review` itself, on a small class.
class DeskPage : public SmallClass {
protected:
    void SetUp() override {
        browser = Browser::start();
        if (!browser)
            SKIP_OUTSIDE_CI("no chromium and chromedriver that can start; set CHROMIUM and CHROMEDRIVER");
        add_markers_criterion();
        request.rosters = {
            file("roster.csv", "id,name\nann,Ann Example\nbo,Bo Example\ncy,Łukasz <b>Sample</b>\n")};
        const std::string alike = "10 odd\n<img src=x onerror=\"document.title='broken in'\">\n";
        mark({{"ann/shapes.h", alike}, {"bo/shapes.h", alike}, {"cy/shapes.h", "8\nint side;\n"}});
        browser->look_as(1280, false);
    }

    void mark_another_class(const std::vector<Packed>& files) {
        request.out = scratch.path() / "another";
        mark(files);
    }

    /// It takes the place of the last desk, which is killed.
    void open_desk(const std::string& name, const std::string& option = "") {
        desk.reset();
        std::vector<std::string> command = {
            fs::path(BINARY_DIR) / "bin/grader", "review", request.out, "--no-open", "--marker", name};
        if (!option.empty()) command.push_back(option);
        desk = std::make_unique<Companion>(Launch{.command = command});
        browser->open(desk->line_with("http://127.0.0.1:"));
        browser->await("#marker", name);
    }

    /// Presses a key that opens a dialog, and types into that.
    void answer(const std::string& opener, const std::string& keys) const {
        browser->type(opener);
        browser->await("dialog", "Cancel");
        browser->type(keys);
    }

    std::unique_ptr<Browser> browser;
    std::unique_ptr<Companion> desk;
};

TEST_F(DeskPage, TakesAClassToItsExportByKeyboardThroughAReloadAndAKill) {
    open_desk("Kim");
    browser->await("#decide", "Ann Example");
    browser->await("#code [aria-current]", "it is 10 odd");
    browser->await("#code", "<img src=x");
    browser->type("a");
    answer("z", key::enter);
    browser->await("#toast", "area given 0 for 2 students");
    browser->await("#decide", "Łukasz <b>Sample</b>");
    browser->type("u");
    browser->await("#progress", "5 waiting");
    browser->type("ak");
    browser->await("#progress", "3 waiting");

    browser->type("/lukasz" + key::enter);
    browser->await("#decide", "Łukasz");
    browser->type("1" + key::down);
    answer("c", "Name it bet");
    browser->send("refresh");
    browser->await("#given", "1.5 / 2");
    browser->type(key::down);
    answer("c", "ter" + key::enter);
    browser->await("#code .comment", "Name it better");

    open_desk("Lee");
    browser->await("#progress", "2 waiting");
    answer("r", "1" + key::enter);
    browser->await("#decide", "−1");
    browser->type("c");
    browser->await(".phrases", "Name it better");
    browser->type(key::down + key::enter);
    browser->await("#code .comment", "Lee: Name it better");
    answer("m", "3" + key::enter);
    browser->await("dialog [role=alert]", "from 0 to 2");
    browser->type(key::escape + "2ak");
    browser->await("#empty", "Nothing is waiting");

    answer("e", "");
    const Json input = browser->send("element", {{"using", "css selector"}, {"value", "[type=file]"}});
    browser->send(
        "element/" + input.front().get<std::string>() + "/value",
        {{"text", file("sheet.csv", "Student,ID,SIS User ID,CW (1)\nA,1,ann,\nB,2,bo,\nC,3,cy,\n")}});
    browser->value_of(
        "(document.querySelector('dialog select').value = 'canvas', "
        "document.querySelector('.primary').click())");
    browser->await("dialog", "Save upload.csv");
    EXPECT_THAT(browser->value_of("fetch('upload.csv').then(it => it.text())").get<std::string>(),
                HasSubstr("ann,10\nB,2,bo,10\nC,3,cy,9\n"));
    EXPECT_EQ(browser->value_of("document.title"), "Drawing: the desk");
}

TEST_F(DeskPage, KeysThatAreTypedAheadOfASlowServerDoWhatWasMeant) {
    open_desk("Kim");
    browser->await("#decide", "Ann Example");
    browser->value_of(
        "(real => { window.fetch = (...all) => new Promise(go => setTimeout(go, 150)).then(() => "
        "real(...all)); })(fetch)");
    browser->type("km1" + key::tab + "Too odd" + key::enter + "m1.5" + key::enter);
    browser->await("#toast", "given 1.5");
    EXPECT_THAT(history("bo"), HasSubstr("area given 1 of 12 (Too odd)"));
    EXPECT_THAT(history("ann") + history("bo") + history("cy"),
                AllOf(HasSubstr("area reviewed"), HasSubstr("area.clarity given 1.5")));

    browser->type("/ann" + key::enter + "z" + "One" + key::enter + "/cy" + key::enter + "zTwo" + key::enter);
    browser->await("#toast", "given 0 for Łukasz");
    EXPECT_THAT(history("ann"), AllOf(HasSubstr("(One)"), Not(HasSubstr("(Two)"))));
}

TEST_F(DeskPage, AnAppealStaysWithItsStudentAndReadsAsFromTheMarkThatTheyHad) {
    open_desk("Kim");
    browser->await("#decide", "Ann Example");
    browser->type("a");
    browser->await("#decide", "This also reaches Bo Example");
    answer("z", "so zero" + key::enter);
    browser->await("#toast", "for 2 students");

    browser->type("/example" + key::enter);
    browser->await("#empty", "2 students found");
    browser->await("#entries", "Bo Example bo");
    browser->type("/bo" + key::enter);
    browser->await("#decide", "Bo Example");
    answer("m", "2" + key::enter);
    browser->await("dialog [role=alert]", "needs a reason");
    browser->type(key::tab + "On appeal" + key::enter);
    browser->await("#toast", "given 2 for Bo Example");
    browser->await("#marks", "from 0 to 2");
    answer("h", "Ask Lee" + key::enter);
    browser->await("#decide", "Ask Lee");
    browser->await("#decide", "Keep 2");
    EXPECT_THAT(history("ann"), Not(HasSubstr("given 2")));
}

TEST_F(DeskPage, AColleaguesDecisionsAndCommentsStayTheirs) {
    open_desk("Kim");
    browser->type("/cy" + key::enter);
    browser->await("#given", "– / 2");
    answer("m", "1" + key::tab + "Kim's reason" + key::enter);
    browser->await("#given", "1 / 2");
    answer("c", "Kim's comment" + key::enter);
    browser->await("#code .comment", "Kim's comment");

    open_desk("Lee");
    browser->type("/cy" + key::enter);
    browser->await("#given", "1 / 2");
    answer("c", "Lee's comment" + key::enter);
    browser->await("#code", "Kim: Kim's comment");
    browser->await("#code", "Lee: Lee's comment");
    answer("m", "");
    browser->await("dialog", "Kim has decided this");
    EXPECT_EQ(browser->value_of("document.querySelector('dialog textarea').value"), "");
    browser->type(key::escape + "1");
    browser->await("#toast", "Press the key again");
    browser->type("1");
    browser->await("#given", "1.5 / 2");
    EXPECT_THAT(browser->value_of("document.querySelector('#marks').textContent").get<std::string>(),
                Not(HasSubstr("Kim's reason")));
    browser->type("u");
    browser->await("#decide", "Kim: area.clarity given 1");

    answer("r", key::tab + key::backspace + key::enter);
    browser->await("#toast", "the rubric has changed");
    browser->await("#decide .choice", "Too long");
    EXPECT_EQ(browser->value_of("document.querySelectorAll('#decide .choice').length"), 1);
}

TEST_F(DeskPage, ACauseIsAGroupForACommentAndForAMarkAmongThoseWhoLostTheSame) {
    mark({{"ann/shapes.h", "8\nint a;\n"}, {"bo/shapes.h", "8\n"}, {"cy/shapes.h", "8\n"}});
    open_desk("Kim");
    browser->await("#progress", "3 waiting");
    browser->type("/ann" + key::enter + "k/bo" + key::enter + "k");
    browser->await("#progress", "1 in all");
    browser->type("/" + key::backspace + key::enter);
    browser->await("#decide", "Łukasz");
    browser->value_of(
        "(it => { it.selectedIndex = 1; it.form.dispatchEvent(new Event('input')); "
        "})(document.querySelector('[name=cause]'))");
    browser->await("[name=cause]", "3 students: the same wrong answers");
    browser->await("#decide", "with the same cause");
    browser->value_of("document.querySelector('#entries li').click()");
    browser->await("#decide", "Ann Example");
    browser->type("a");
    browser->await("#decide", "A comment also reaches Łukasz");
    answer("c", "See the lecture" + key::enter);
    browser->await("#toast", "for 3 students");
    answer("m", "11" + key::tab + "Unclear handout" + key::enter);
    browser->await("#toast", "given 11 for 2 students");
    EXPECT_THAT(history("cy"), AllOf(HasSubstr("See the lecture"), Not(HasSubstr("given 11"))));
}

TEST_F(DeskPage, DecidingOneReviewLeavesTheStudentsOthersOpenOrSaysThatItWillNot) {
    mark_another_class({{"ann/shapes.h", "10 odd\n"}, {"ann/Sums.h", "5 odd\n"}});
    open_desk("Kim");
    browser->await("#decide", "it is 10 odd");
    answer("m", "");
    browser->await("dialog", "also settles area.clarity");
    browser->type(key::escape);
    for (const char* left : {"3 waiting", "2 waiting", "1 waiting"}) {
        browser->await("#progress", left);
        browser->type("k");
    }
    browser->await("#empty", "Nothing is waiting");
}

TEST_F(DeskPage, APageAgreesWithTheMarkThatWasGiven) {
    mark_another_class({{"ann/shapes.h", "10\n"}, {"bo/shapes.h", "10 forbidden\n"}});
    open_desk("Kim");
    browser->type("/ann" + key::enter + "12");
    browser->await("#marks", "−2");
    answer("m", "2" + key::tab + "On appeal" + key::enter);
    browser->await("#marks", "On appeal");
    EXPECT_THAT(browser->value_of("document.querySelector('#marks').innerText").get<std::string>(),
                AllOf(HasSubstr("2 / 2"), Not(HasSubstr("−2")), Not(HasSubstr("−0.5"))));

    desk.reset();
    const std::string page = "file://" + (request.out / "feedback/bo.html").string();
    browser->open(page);
    browser->await("#q-area .evidence.bad", "a loop");
    adjust("bo,area,12,The loop is allowed\n");
    browser->open(page);
    browser->await("#q-area .evidence.quiet", "a loop");
    EXPECT_EQ(browser->value_of("document.querySelectorAll('#q-area .bad, .listing .bad').length"), 0);
}

TEST_F(DeskPage, AnonymouslyShowsNoNameOfAnyoneAndKeepsTheEvidenceOfCopying) {
    request.rosters = {file("roster.csv", "id,name\nk1234,Ann Example\nk5678,Bo Sample\nk9,Cy Other\n")};
    const std::string copied = R"(10 odd
        // Ann Example (K1234) wrote this on a rainy day, with the window left wide open.
        int area(int wide, int high) { int cells = 0;
            for (int row = 0; row < high; ++row) for (int at = 0; at < wide; ++at) cells += row % 3 == at % 7 ? 2 : 1;
            while (cells > wide * high) cells -= (cells - wide * high + 1) / 2;
            if (wide < 0 || high < 0) return -area(wide < 0 ? -wide : wide, high < 0 ? -high : high) * 17;
            return cells; })";
    mark_another_class({{"k1234/shapes.h", copied}, {"k5678/shapes.h", copied}, {"k9/shapes.h", "10\n"}});
    const auto names_nobody = [&] {
        const std::string page =
            lower_case(browser->value_of("document.documentElement.outerHTML").get<std::string>());
        for (const char* secret : {"k1234", "k5678", "ann example", "bo sample"})
            EXPECT_THAT(page, Not(HasSubstr(secret)));
    };
    open_desk("Kim", "--anonymous");
    for (const char* left : {"5 waiting", "4 waiting"}) {
        browser->await("#progress", left);
        browser->await("#code", "wrote this on a rainy day");
        names_nobody();
        browser->type("k");
    }
    browser->open(browser->value_of("document.querySelector('#similar').href"));
    browser->value_of("document.querySelectorAll('details').forEach(it => it.open = true)");
    browser->await("main", "wrote this on a rainy day");
    names_nobody();
    browser->look_as(340, false);
    EXPECT_THAT(browser->flaws(), IsEmpty());
    EXPECT_EQ(browser->value_of(
                  "Array.from(document.querySelectorAll('main ol')).every(it => it.clientWidth > 250)"),
              true);
}

TEST_F(DeskPage, CanBeWorkedByItsButtonsOnAShortScreenAndOnAPhone) {
    open_desk("Kim");
    browser->resize(1280, 600);
    browser->await("#decide", "Ann Example");
    browser->type("a");
    browser->await("#decide", "This also reaches");
    for (const char* key : {"k", "z", "m", "h", "b", "u"})
        EXPECT_TRUE(browser->shows_whole(fmt::format("#decide [data-key={}]", key))) << key;

    browser->resize(340, 640);
    browser->click("#entries li:last-child");
    browser->await("#decide", "Łukasz");
    EXPECT_TRUE(browser->shows_whole("#decide h2"));
    browser->click("#decide [data-key=b]");
    browser->await("#decide", "Bo Example");
    browser->click("#decide [data-key='1']");
    browser->await("#given", "1.5 / 2");
    browser->click("#decide [data-key=w]");
    browser->await("#given", "– / 2");
    browser->click("#decide [data-key=u]");
    browser->await("#given", "1.5 / 2");
}

TEST_F(DeskPage, KeepsAGivenMarkThatARegradeHasSentBack) {
    adjust("ann,area,4,Nearly\n");
    change_tests([](QuestionResult& question) { question.test_marks = Marks::whole(1); });
    mark_again();
    open_desk("Kim");
    browser->type("/ann" + key::enter);
    browser->await("#decide", "has moved since it was given 4");
    browser->type("k");
    browser->await("#toast", "area given 4");
}

TEST_F(DeskPage, KeepingAClashKeepsAMarkThatSomeoneGave) {
    open_desk("Kim");
    browser->type("/cy" + key::enter);
    browser->await("#given", "– / 2");
    answer("m", "1");
    adjust("cy,area.clarity,0,From a sheet\n");
    browser->type(key::enter);
    browser->await("#decide", "markers disagree");
    browser->await("#decide [data-key=k]", "Keep 1");
    browser->type("k");
    browser->await("#state", "decided");
    browser->await("#given", "1 / 2");
}

TEST_F(DeskPage, FitsEveryScreenAndShowsAClashWithAnotherMarker) {
    open_desk("Kim");
    browser->await("#decide", "Ann Example");
    for (const int width : {340, 1280}) {
        browser->look_as(width, width == 340);
        EXPECT_THAT(browser->flaws(), IsEmpty()) << width;
    }
    browser->look_as(340, false);
    EXPECT_EQ(browser->value_of("document.querySelector('#entries').getBoundingClientRect().top < 400"),
              true);
    browser->look_as(1280, false);
    answer("m", "4");
    adjust("ann,area,7,From a sheet\n");
    browser->type(key::enter);
    browser->await("#decide", "markers disagree");
    answer("t", key::enter);
    browser->await("#toast", "settled");
    browser->open(browser->value_of("new URL('index.html', location).href"));
    browser->type("/ann");
    browser->await("#students output", "1 of 3");
    browser->await("#students td.sum", "7");
}

}  // namespace grader
