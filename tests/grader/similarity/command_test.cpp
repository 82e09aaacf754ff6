#include "cli/command_line.h"

#include "similarity/answers.h"

namespace grader {
namespace {

class SimilarCommand : public CommandLine {
protected:
    void hand_in(const std::string& folder, const CodeFiles& files) const {
        for (const auto& [name, text] : files) write_file(work_ / folder / name, text);
    }

    static std::string program(int number) {
        return read_file(fmt::format(SOURCE_DIR "/tests/bench/similarity/answers/words/{:02}.c", number));
    }

    Finished similar(Words arguments) const {
        arguments.insert(arguments.begin(), {program_.front(), "similar"});
        return run({.command = arguments, .folder = work_}, ample_budget);
    }

    Json pairs(Words arguments) const {
        arguments.insert(arguments.end(), {"--format", "json"});
        return Json::parse(similar(arguments).output)["pairs"];
    }

    std::map<fs::path, std::string> contents(const std::string& folder) const {
        std::map<fs::path, std::string> all;
        for (const fs::path& file : files_below(work_ / folder)) all[file] = read_file(file);
        return all;
    }
};

TEST_F(SimilarCommand, UsesWhatMarkingLearntAndWritesOnlyItsPage) {
    edit("Trade.h", "std::max(", "std::min(");

    for (const char* id : {"class/ann", "class/bob"}) {
        for (const char* name : {"knights.h", "Trade.h", "HowManyWaysToMake.h"})
            hand_in(id, {{name, read_file(work_ / name)}});
    }
    // Only the compiler can tell that this overload is never called.
    hand_in("class/bob",
            {{"knights.h", read_file(work_ / "knights.h") +
                               "inline bool on_board(int size) { return size * size - 3 > 9 * size; }\n"}});
    hand_in("class/cy", written_answer(3));
    ASSERT_EQ(grader({"mark", "class", "--out", "marks", "--assignment", "functional"}).exit.code, 0);
    const auto before = contents("marks");

    const Json found = pairs({"marks"});
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0]["a"], "ann");
    EXPECT_EQ(found[0]["b"], "bob");
    EXPECT_EQ(found[0]["code"], 1);
    EXPECT_LT(pairs({"class"})[0]["code"], 1);
    EXPECT_EQ(found[0]["in_common"][0]["kind"], "wrong_answers");
    EXPECT_EQ(pairs({"marks", "--all"}).size(), 3);
    auto after = contents("marks");
    EXPECT_THAT(after[work_ / "marks/similar.html"], HasSubstr("the same wrong answers"));
    after.erase(work_ / "marks/similar.html");
    EXPECT_TRUE(after == before);
    EXPECT_THAT(similar({"marks", "--page", "marks/feedback/similar.html"}).errors,
                HasSubstr("choose another place"));
}

TEST_F(SimilarCommand, ReadsAFileOrAFolderForEachStudentAndSaysWhatItLeftOut) {
    hand_in("class", {{"ann.c", program(2)},
                      {"bob/src/MAIN.C", "\xEF\xBB\xBF" + replaced(program(2), "\n", "\r\n")},
                      {"cy.c", program(3)},
                      {"di/notes.txt", ""},
                      {"ed.zip", "not an archive"},
                      {"flo.cpp", std::string(300'000, ';')},
                      {"roster.csv", "id\n"}});
    const auto before = contents("class");
    const Finished finished = similar({"class"});
    EXPECT_EQ(finished.exit.code, 0);
    EXPECT_THAT(finished.output, HasSubstr("The work of 3 students was compared."));
    EXPECT_THAT(finished.output, HasSubstr("  ann and bob\n"));
    EXPECT_THAT(finished.errors, testing::AllOf(HasSubstr("flo.cpp is too large"),
                                                HasSubstr("no code was found for di, ed and flo")));
    EXPECT_TRUE(contents("class") == before);
    similar({"class", "--page", "alike.html"});
    EXPECT_THAT(read_file(work_ / "alike.html"), HasSubstr("<b>bob</b>"));
}

TEST_F(SimilarCommand, TakesEarlierClassesSingleSolutionsAndAStarter) {
    for (const int number : {1, 2, 3}) hand_in("class/s" + std::to_string(number), written_answer(number));
    hand_in("last/s1", written_answer(2));
    hand_in("public", written_answer(3));
    std::set<std::string> found;
    for (const Json& pair : pairs({"class", "--earlier", "last", "--earlier", "public"}))
        found.insert(
            fmt::format("{} {} {}", pair.value("a", ""), pair.value("b", ""), pair.value("earlier", "")));
    EXPECT_THAT(found, testing::ElementsAre("s2 s1 last", "s3 public public"));
    EXPECT_EQ(pairs({"class", "--earlier", "public", "--starter", "public"}).size(), 0);
}

TEST_F(SimilarCommand, NamesWhatItCannotUse) {
    hand_in("class", {{"ann.c", program(2)}});
    hand_in("essays", {{"ann/essay.txt", ""}});
    for (const auto& [arguments, message] : std::vector<std::pair<Words, std::string>>{
             {{"absent"}, "absent"},
             {{"essays"}, "essays holds no C or C++ files"},
             {{"class", "--earlier", "absent"}, "absent"},
             {{"class", "--earlier", "class/"}, "is the class itself"},
             {{"class", "--starter", "essays"}, "essays holds no C"},
             {{"class", "--page", "class/ann.c"}, "should end in .html"}}) {
        const Finished finished = similar(arguments);
        EXPECT_EQ(finished.exit.code, 2) << message;
        EXPECT_THAT(finished.errors, HasSubstr(message));
    }
}

}  // namespace
}  // namespace grader
