#include "intake/handing_in.h"
#include "support/text.h"

namespace grader {

/// The assignment asks for f.cpp, which defines f, and for the programs one.cpp and two.cpp.
class UnmarkedSources : public HandingIn {
protected:
    UnmarkedSources() {
        assignment.parts[0].questions = {{.file = "f.cpp", .files = {"f.cpp"}},
                                         {.file = "one.cpp", .files = {"one.cpp"}, .start = CodeStart::main},
                                         {.file = "two.cpp", .files = {"two.cpp"}, .start = CodeStart::main}};
        write_file(assignment.starter_folder() / "f.cpp", stub);
    }

    /// Of each source that was not marked and may replace a file, "SOURCE: FILES".
    std::vector<std::string> replacements_in(const std::vector<Packed>& files) {
        fs::remove_all(work);
        std::vector<std::string> found;
        for (const UnusedSource& source : folder_of(files).unused) {
            if (!source.may_replace.empty())
                found.push_back(source.origin + ": " + joined(source.may_replace, " "));
        }
        return found;
    }

    const std::string stub = "int f(int x) { return 0; }\n";
    const std::string right = "int f(int x) { return 2 * x; }\n";
    const std::string wrong = "int f(int x) { return 3 * x; }\n";
    const std::string program = "int main() { return 1; }\n";
};

TEST_F(UnmarkedSources, MayReplaceAFileWhoseFunctionTheyDefine) {
    for (const std::string path : {"answer.cpp", "build/f_v2.cpp", "build-final/src/answer.cpp"}) {
        EXPECT_THAT(replacements_in({{path, right}}), ElementsAre(path + ": f.cpp"));
        for (const std::string& marked : {stub, wrong})
            EXPECT_THAT(replacements_in({{"f.cpp", marked}, {path, right}}), ElementsAre(path + ": f.cpp"));
    }
    EXPECT_THAT(replacements_in({{"f.cpp", wrong}, {"build/f.cpp", right}}),
                ElementsAre("build/f.cpp: f.cpp"));
}

TEST_F(UnmarkedSources, TheSolutionNamesTheFunctionsIfTheStarterIsEmpty) {
    write_file(assignment.starter_folder() / "f.cpp", "// Write your answer here.\n");
    write_file(assignment.solution_folder() / "f.cpp", right);
    EXPECT_THAT(replacements_in({{"answer.cpp", right}}), ElementsAre("answer.cpp: f.cpp"));
}

TEST_F(UnmarkedSources, AStubWithACommentDoesNotHideTheRealFile) {
    EXPECT_THAT(kinds_of(folder_of({{"f.cpp", "// Ada\n" + stub}, {"build/f.cpp", right}})),
                ElementsAre("ambiguous!"));
    EXPECT_THAT(replacements_in({{"f.cpp", "// Ada\n" + stub}, {"build/f.cpp", right}}), IsEmpty());
}

TEST_F(UnmarkedSources, LitterDriversLibrariesAndCopiesReplaceNothing) {
    EXPECT_THAT(replacements_in({{"f.cpp", wrong},
                                 {"one.cpp", "int main() {}"},
                                 {"two.cpp", "int main() { }"},
                                 {"f.cpp~", right},
                                 {".history/f_2031.cpp", right},
                                 {"build/CMakeFiles/3.25/CMakeCXXCompilerId.cpp", program},
                                 {"build/_deps/library/a.cpp", right},
                                 {"library.hpp", right + std::string(200'000, '\n')},
                                 {"my_tests.cpp", "int f(int); int main() { return f(1) != 2; }"},
                                 {"original.cpp", "// As it came.\n" + stub},
                                 {"spare.cpp", "// A copy.\n" + wrong}}),
                IsEmpty());
}

TEST_F(UnmarkedSources, AProgramMayReplaceAnyThatItIsNotNamedApartFrom) {
    EXPECT_THAT(
        replacements_in({{"one.cpp", "int main() {}"}, {"answer.cpp", program}, {"one_v2.cpp", program}}),
        ElementsAre("answer.cpp: one.cpp two.cpp", "one_v2.cpp: one.cpp"));
}

TEST_F(UnmarkedSources, OneThatCannotBeReadMayReplaceWhatIsNotWritten) {
    EXPECT_THAT(
        replacements_in({{"one.cpp", program}, {"two.cpp", program}, {"answer.cpp", "{\\rtf1 int f();}"}}),
        ElementsAre("answer.cpp: f.cpp"));
}

}  // namespace grader
