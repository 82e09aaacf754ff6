#include <fmt/format.h>

#include <algorithm>
#include <regex>
#include <set>

#include "delivery/shell.h"
#include "model/rules.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::HasSubstr;

/// The lines long enough to be worth keeping secret.
std::set<std::string> telling_lines(const std::vector<fs::path>& files) {
    std::set<std::string> lines;
    for (const fs::path& file : files) {
        for (const std::string& line : lines_of(read_file(file))) {
            if (trimmed(line).size() >= 50) lines.insert(trimmed(line));
        }
    }
    return lines;
}

class EachKit : public ShellTest, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        output_of("grader kit --course \"$SOURCE\" --out kit --assignment " + GetParam());
        for (const fs::path& file : files_below(here() / "kit")) {
            everything_ += file.lexically_relative(here()).string() + "\n" + read_file(file);
        }
    }

    static fs::path in_course(const char* folder) { return fs::path(SOURCE_DIR) / folder / GetParam(); }
    bool holds(const std::string& text) const { return everything_.find(text) != std::string::npos; }

private:
    std::string everything_;  ///< Every file's name and text.
};

TEST_P(EachKit, HoldsNoLineOfTheSolutionButThoseGiven) {
    const std::set<std::string> given = telling_lines(files_below(in_course("starter")));
    int searched = 0;
    for (const std::string& line : telling_lines(files_below(in_course("solutions")))) {
        const bool is_given =
            std::ranges::any_of(given, [&](const std::string& each) { return each.starts_with(line); });
        if (is_given || line.starts_with("//")) continue;
        ++searched;
        EXPECT_FALSE(holds(line)) << line;
    }
    EXPECT_GT(searched, 5);
}

TEST_P(EachKit, HoldsNoHiddenTestNotEvenByName) {
    std::vector<std::string> secrets;
    for (const fs::path& file : files_below(in_course("tests") / "hidden")) {
        if (file.extension() == ".in") secrets.insert(secrets.end(), {file.stem(), read_file(file)});
        for (const std::string& line : lines_of(read_file(file))) {
            if (!line.starts_with("TEST(")) continue;
            const std::size_t name = line.find(", ") + 2;
            secrets.push_back(line.substr(name, line.find(')') - name));
        }
    }
    EXPECT_GT(secrets.size(), 10);
    for (const std::string& secret : secrets) EXPECT_FALSE(holds(secret)) << secret;
    for (const char* folder : {"/hidden/", "/wrong/", "/par/", "solutions/"})
        EXPECT_FALSE(holds(folder)) << folder;
}

TEST_P(EachKit, HasTheStarterToWorkInAndCannotMarkAClass) {
    std::set<std::string> expected = {"CMakeLists.txt", "README.md", "check", "handouts"};
    for (const auto& entry : fs::directory_iterator(in_course("starter")))
        expected.insert(entry.path().filename());
    EXPECT_THAT(lines_of(output_of("ls kit")), testing::UnorderedElementsAreArray(expected));
    for (const fs::path& file : files_below(in_course("starter"))) {
        EXPECT_EQ(read_file(here() / "kit" / file.lexically_relative(in_course("starter"))), read_file(file));
    }
    EXPECT_THAT(refusal_of("mkdir -p class/a; cd kit; grader mark ../class --out ../marks"),
                HasSubstr("kit"));
}

TEST_P(EachKit, HasPagesWithOneNameForTheCommandAndNoDeadLink) {
    const std::regex link(R"(\w\]\(([^)#]+))");
    for (const fs::path& page : files_below(here() / "kit")) {
        if (page.extension() != ".md") continue;
        const std::string text = read_file(page);
        EXPECT_THAT(text, testing::Not(testing::ContainsRegex("grader (check|lint|trace|doctor)"))) << page;
        for (std::sregex_iterator each(text.begin(), text.end(), link), end; each != end; ++each)
            EXPECT_TRUE(each->str(1).starts_with("http") || fs::exists(page.parent_path() / each->str(1)))
                << each->str(1);
    }
}

INSTANTIATE_TEST_SUITE_P(Kits, EachKit,
                         testing::Values("functional", "chessboard", "go", "golf", "int_list", "rainfall"),
                         [](const auto& each) { return each.param; });

/// A private copy of one assignment, to spoil.
class KitCommand : public ShellTest {
protected:
    void SetUp() override {
        output_of(R"(mkdir course; (cd "$SOURCE"; cp -r --parents tests/course.toml handouts/functional.md \
                     {starter,solutions,tests}/functional "$HOME/course"))");
    }

    static std::string kit(const std::string& arguments) { return "grader kit --course course " + arguments; }
};

TEST_F(KitCommand, DatesTheHandoutUnderItsTitle) {
    output_of(kit(R"(--out kit --term "$SOURCE/tests/terms/autumn-2016.toml")"));
    const std::vector<std::string> lines = lines_of(read_file(here() / "kit/handouts/functional.md"));
    EXPECT_EQ(lines.at(2), "- **Part a is due on Wednesday 7 December 2016, 23:00 GMT.**");
    EXPECT_EQ(lines.at(3), "- **Part b is due on Wednesday 14 December 2016, 23:00 GMT.**");
}

TEST_F(KitCommand, GivesTheGuideTheRulesThatAreOnAndNoOthers) {
    output_of(kit("--out kit"));
    const std::string guide = read_file(here() / "kit/handouts/guide/students.md");
    EXPECT_THAT(guide,
                HasSubstr("In `first_tour`, **a breach scores 0.** You may use `for` and `range-for`."));
    EXPECT_THAT(guide, testing::Not(HasSubstr("no-globals")));
    const std::string wording =
        read_file(SOURCE_DIR "/grader/authoring/kit/templates/students/guide.md.mustache");
    for (const std::string_view rule : rule_names)
        EXPECT_THAT(wording, HasSubstr(fmt::format("<%#{}%>", rule)));
}

TEST_F(KitCommand, GivesClassroom50NothingOfTheCourseThatStudentsLack) {
    output_of(kit("--out kit; ") + kit("--for classroom50 --out public"));
    const std::vector<fs::path> files = files_below(here() / "public/course");
    EXPECT_THAT(files, testing::Contains(here() / "public/course/tests/functional/marks.toml"));
    for (const fs::path& file : files)
        EXPECT_EQ(read_file(file),
                  read_file(here() / "kit/.kit" / file.lexically_relative(here() / "public/course")));
}

TEST_F(KitCommand, AKitThatHasTheCourseInItsTopFolderIsStillChecked) {
    output_of(kit(
        "--out kit; cd kit; mv .kit/{starter,tests} .; rm -r .kit; cp ../course/solutions/functional/*.h ."));
    EXPECT_THAT(output_of("grader check --part b", "kit"), HasSubstr("5 / 5"));
}

TEST_F(KitCommand, OverwritesNothing) {
    write_file(here() / "kit/knights.h", "my work");
    EXPECT_THAT(refusal_of(kit("--out kit")), HasSubstr("already holds knights.h"));
    EXPECT_THAT(refusal_of(kit("--out kit/knights.h")), HasSubstr("needs a folder"));
    EXPECT_THAT(refusal_of(kit("--out kit/knights.h --for gradescope")), HasSubstr("not a zip"));
    EXPECT_EQ(read_file(here() / "kit/knights.h"), "my work");
    output_of("git init -q empty; " + kit("--out empty"));
}

TEST_F(KitCommand, RefusesAStarterThatIsTheSolution) {
    output_of("cp course/solutions/functional/Trade.h course/starter/functional/");
    EXPECT_THAT(refusal_of(kit("--out kit")), HasSubstr("would give away"));
    EXPECT_FALSE(fs::exists(here() / "kit"));
}

TEST_F(KitCommand, TakesAHiddenTestsNameOutOfTheSchemeAndRefusesItElsewhere) {
    output_of(
        R"(sed -i 's/"FindsTour.\*"/&, "FindsTour.FromTheBottomRightCorner"/' course/tests/functional/marks.toml)");
    output_of(kit("--out kit; ! grep -r FromTheBottomRightCorner kit"));
    output_of("echo FindsTour.FromTheBottomRightCorner >>course/handouts/functional.md");
    EXPECT_THAT(refusal_of(kit("--out other")), HasSubstr("would name the hidden test"));
}

TEST_F(KitCommand, LeavesOutNotesAndEditorsCopies) {
    output_of(
        "cd course; touch tests/functional/answers.md tests/functional/visible/old.cpp~ "
        "starter/functional/.DS_Store");
    EXPECT_EQ(
        output_of(kit("--out kit >/dev/null; find kit -name answers.md -o -name '*~' -o -name .DS_Store")),
        "");
}

TEST_F(KitCommand, TakesOnlyAnAddressThatAScriptCanHold) {
    for (const char* url : {"grader.tar.gz", "https://example.org/g.deb", "https://example.org/a b.tar.gz",
                            "https://example.org/$(id)"}) {
        EXPECT_THAT(refusal_of(kit(fmt::format("--out kit --grader-url '{}'", url))),
                    HasSubstr("--grader-url must be"));
    }
    output_of(kit("--out kit --grader-url 'https://example.org/g.tar.gz?a=1&b=%20'"));
    EXPECT_THAT(read_file(here() / "kit/.kit/install-grader"),
                HasSubstr("'https://example.org/g.tar.gz?a=1&b=%20'"));
}

TEST_F(KitCommand, WritesScriptsThatShellcheckPasses) {
    output_of(kit("--for gradescope --out a.zip; cmake -E tar xf a.zip; ") + kit("--out kit"));
    EXPECT_EQ(output_of("shellcheck setup.sh run_autograder install-grader kit/check "
                        "kit/.kit/{check,plain-build,set-up-machine}"),
              "");
}

TEST_F(KitCommand, GivesClangTidyTheRulesAndTheirExemption) {
    output_of(kit("--out kit"));
    write_file(here() / "kit/knights.h", "void moves() { for (;;) {} }\nvoid first_tour() { for (;;) {} }\n");
    const std::string report =
        sh(R"("$LLVM/bin/clang-tidy" --load="$BUILD/lib/grader/tidy-module.so" knights.h -- -xc++ -std=c++20 | grep no-loops)",
           "kit")
            .output;
    EXPECT_THAT(lines_of(report), testing::ElementsAre(HasSubstr("knights.h:1:")));
}

}  // namespace
}  // namespace grader
