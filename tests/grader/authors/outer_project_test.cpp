// A course that has one build for all its assignments.

#include "authoring/survey/survey.h"
#include "authors/new_course.h"

namespace grader {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

class OneBuildForAll : public NewCourse {
protected:
    OneBuildForAll() {
        put("common/limit.h", "#define LIMIT 9");
        for (const std::string lab : {"one", "two"}) {
            put(lab + "/" + lab + ".h", "int clamp(int);");
            put(lab + "/clamp.c", "#include \"limit.h\"\nint clamp(int n) { return n > LIMIT ? LIMIT : n; }");
            put(lab + "/tests/test_" + lab + ".c",
                "#include \"" + lab + "/" + lab + ".h\"\nint main() { return clamp(50) != 9; }");
            put(lab + "/CMakeLists.txt",
                fmt::format("add_executable({0} clamp.c tests/test_{0}.c)\nadd_test({0} {0})", lab));
        }
        put("CMakeLists.txt", top_);
    }

    fs::path old(const std::string& name) const { return old_.path() / name; }
    void put(const std::string& file, const std::string& text) const {
        write_file(old("course/" + file), text);
    }
    Survey surveyed() const {
        return survey({.solution = old("course/one"), .tests = old("course/one/tests")});
    }

    const std::string top_ = R"(cmake_minimum_required(VERSION 3.20)
        project(course C)
        enable_testing()
        add_compile_options(-std=c99)
        include_directories(. common)
        add_subdirectory(one)
        add_subdirectory(two))";

private:
    ScratchFolder old_;
};

TEST_F(OneBuildForAll, ItGivesTheSettingsAndNothingOfAnotherAssignment) {
    const Survey found = surveyed();
    EXPECT_EQ(found.settings.c_standard, "c99");
    EXPECT_THAT(found.sources, Contains("one/clamp.c"));
    EXPECT_THAT(found.given, ElementsAre("common/limit.h"));
    EXPECT_THAT(found.starter, Each(Key(Not(HasSubstr("two")))));
    EXPECT_THAT(found.tests, ElementsAre(Key("visible/one/tests/test_one.c")));
}

TEST_F(OneBuildForAll, TheSolutionMayLieOutsideItAndHandInItsFilesAlone) {
    write_file(old("answer/clamp.c"), read_file(old("course/one/clamp.c")));
    put("one/clamp.c", "int clamp(int n) { return 0; }");
    const Finished adopted = run_grader({"new", "clamp", "--solution", old("answer"), "--starter",
                                         old("course/one"), "--tests", old("course/one/tests")});
    ASSERT_TRUE(adopted.succeeded()) << adopted.output << adopted.errors;
    EXPECT_TRUE(run_grader({"check", old("answer"), "--assignment", "clamp"}).succeeded());
}

TEST_F(OneBuildForAll, ItMayBeAMakefileWithTheTestsInAFolderOfTheirOwn) {
    fs::remove(old("course/CMakeLists.txt"));
    put("checks/one/big.c", "int clamp(int);\nint main() { return clamp(50) != 9; }");
    put("Makefile", "big: one/clamp.c checks/one/big.c\n\tgcc -std=c11 -Icommon $^ -o $@\n");
    fs::remove_all(old("course/one/tests"));
    const Survey found = survey({.solution = old("course/one"), .tests = old("course/checks/one")});
    EXPECT_EQ(found.settings.c_standard, "c11");
    EXPECT_THAT(found.tests, ElementsAre(Key("visible/checks/one/big.c")));
}

TEST_F(OneBuildForAll, ASolutionBesideItsTestsKeepsItsFolderOnlyIfItNeedsCodeFromOutside) {
    write_file(old("lab/tests/big.c"), "int clamp(int);\nint main() { return clamp(50) != 9; }");
    write_file(old("lab/include/limit.h"), "#define LIMIT 9");
    write_file(old("lab/Makefile"), "big: src/clamp.c tests/big.c\n\tgcc -Iinclude $^ -o $@\n");
    const auto sources_with = [&](const std::string& code) {
        write_file(old("lab/src/clamp.c"), code);
        return survey({.solution = old("lab/src"), .tests = old("lab/tests")}).sources;
    };
    EXPECT_THAT(sources_with("int clamp(int n) { return 9; }"), ElementsAre("clamp.c"));
    EXPECT_THAT(sources_with(read_file(old("course/one/clamp.c"))), ElementsAre("src/clamp.c"));
}

TEST_F(OneBuildForAll, ItIsFollowedThoughTheAssignmentCouldStandAloneAndALibraryHasOnlyHeaders) {
    put("CMakeLists.txt", replaced(top_, "add_subdirectory(one)", "set(lab o)\nadd_subdirectory(${lab}ne)"));
    put("one/CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.20)\nproject(one C)\n" +
            read_file(old("course/one/CMakeLists.txt")) +
            "\nadd_library(bare SHARED one.h)\nset_target_properties(bare PROPERTIES LINKER_LANGUAGE C)\n"
            "target_link_libraries(one bare)");
    const Survey found = surveyed();
    EXPECT_EQ(found.settings.c_standard, "c99");
    EXPECT_THAT(found.settings.libraries, testing::IsEmpty());
}

TEST_F(OneBuildForAll, OneThatFailsHereIsNamed) {
    put("CMakeLists.txt", top_ + "\nfind_package(Nowhere REQUIRED)");
    const Survey found = surveyed();
    EXPECT_THAT(found.sources, Contains("clamp.c"));
    EXPECT_THAT(found.remarks,
                Contains(AllOf(HasSubstr("course/CMakeLists.txt"), HasSubstr("not followed"))));
}

}  // namespace
}  // namespace grader
