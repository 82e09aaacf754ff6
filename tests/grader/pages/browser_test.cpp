#include <fmt/format.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <cstdlib>

#include "report/html/pages.h"
#include "sandbox/process.h"
#include "support/text.h"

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
    summary.rows[200] = row_with("s1200", "Zoë Example", Marks::whole(20));
    summary.rows[500] = row_with("s1500", "Zoë Example", Marks::nearest(2.5));
    summary.rows[500].reviews = {{"a", "area", std::string(400, 'r')}};
    summary.tests = {{"area", "all", std::string(120, 't'), true, 400, 999}};
    summary.mistakes = {{"area", "Does not compile", 30, {"s1001", "s1002"}}};
    summary.leaderboard = {{"Perl", 1, 90, "s1200", "Zoë Example"}};
    return summary;
}

std::string crowded_feedback() {
    const std::string wide(300, 'w');
    const Location place{"shapes.h", 2, 1, wide};
    const Board board{"a large board", std::vector(19, std::vector<std::string>(19, "12")), {{3, 4}}};
    const Failure failure{wide, wide, wide, wide, wide, wide, place, {board}};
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

/// $CHROMIUM, or one on the PATH. Empty if there is none.
fs::path find_browser() {
    if (const char* chosen = std::getenv("CHROMIUM")) return chosen;
    const char* path = std::getenv("PATH");
    for (const std::string& folder : lines_of(replaced(path != nullptr ? path : "", ":", "\n"))) {
        for (const char* name : {"chromium", "google-chrome"}) {
            if (fs::exists(fs::path(folder) / name) && !folder.starts_with("/snap"))
                return fs::path(folder) / name;
        }
    }
    return {};
}

/// What probe.js sees of both pages at this width. The browser can look up no host.
Finished seen_in_browser(int width, bool dark) {
    const ScratchFolder folder;
    write_file(folder.path() / "class.html", class_page(thousand_students()));
    write_file(folder.path() / "student.html", crowded_feedback());
    write_file(folder.path() / "frames.html",
               fmt::format(
                   "<!doctype html><iframe name=class src=class.html width={0} height=800></iframe>"
                   "<iframe name=student src=student.html width={0} height=800></iframe><script>{1}</script>",
                   width, read_file(SOURCE_DIR "/tests/grader/pages/probe.js")));
    Launch launch{.command = {find_browser(), "--headless", "--disable-gpu", "--disable-quic",
                              "--no-first-run", "--disable-sync", "--disable-background-networking",
                              "--disable-component-update", "--disable-dev-shm-usage",
                              "--host-resolver-rules=MAP * ~NOTFOUND", "--allow-file-access-from-files",
                              "--user-data-dir=" + (folder.path() / "profile").string(),
                              fmt::format("--blink-settings=preferredColorScheme={}", dark ? 0 : 1),
                              "--dump-dom", "file://" + (folder.path() / "frames.html").string()},
                  .environment = {"HOME=" + folder.path().string()}};
    if (geteuid() == 0) launch.command.emplace_back("--no-sandbox");  // As root it will not start otherwise.
    return run(launch, ample_budget);
}

}  // namespace

class InABrowser : public testing::TestWithParam<std::pair<int, bool>> {};

TEST_P(InABrowser, BothPagesFitAreLegibleAndWork) {
    if (find_browser().empty()) GTEST_SKIP() << "no chromium on the PATH; set CHROMIUM to a browser";
    const auto [width, dark] = GetParam();
    const Finished browser = seen_in_browser(width, dark);
    if (browser.errors.find("No usable sandbox") != std::string::npos)
        GTEST_SKIP() << "the browser's own sandbox cannot start here";
    ASSERT_TRUE(browser.succeeded()) << browser.errors;
    const std::vector<std::string> seen = lines_of(browser.output);
    for (const std::string page : {"class.", "student."}) {
        for (const char* fact : {"overflow=false", dark ? "dark=true" : "dark=false", "legible=true",
                                 "loads=0", "deadLinks=0"}) {
            EXPECT_THAT(seen, testing::Contains(page + fact));
        }
    }
    EXPECT_THAT(seen, testing::IsSupersetOf({"class.first=Review queue", "class.rows=1000",
                                             "class.rising=s1500 s1000", "class.falling=s1200 s1000",
                                             "class.found=s1500 s1500", "class.link=staff/s1500.html",
                                             "student.spots=1", "student.annotated=2"}));
}

INSTANTIATE_TEST_SUITE_P(Screens, InABrowser, testing::Values(std::pair(1280, false), std::pair(340, true)));

}  // namespace grader
