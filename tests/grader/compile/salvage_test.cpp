#include <gmock/gmock.h>

#include "compile/small_build.h"

namespace grader {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

using Compiling = SmallBuild;

TEST_F(Compiling, EachSourceIsAUnitUnlessAnotherIncludesIt) {
    build({{"main.cpp", "#include \"inner.cpp\"\nint main() {}\n"},
           {"inner.cpp", "int inner;\n"},
           {"other.cpp", "int other;\n"},
           {"own.h", ""}});
    EXPECT_THAT(salvaged_.built.units,
                ElementsAre(Field(&SourceUnit::file, "main.cpp"), Field(&SourceUnit::file, "other.cpp")));
    EXPECT_THAT(salvaged_.damage, IsEmpty());
}

TEST_F(Compiling, AnErrorTakesOutOnlyItsOwnBodyAndMovesNoLine) {
    const std::string text =
        "int good() { return 1; }\nint bad() {\n    return missing;\n}\nint main() { return good(); }\n";
    const Built built = build({{"main.cpp", text}});
    ASSERT_THAT(built.left_out, ElementsAre(Field(&Lack::first_line, 2)));
    EXPECT_EQ(built.left_out.front().error.where.line, 3);
    EXPECT_EQ(salvaged_.built.texts.at("main.cpp").find("int main"), text.find("int main"));
    ASSERT_EQ(built.facts.asides.size(), 1U);
    EXPECT_EQ(built.facts.asides.front().note.where.value().line, 3);
    EXPECT_FALSE(built.facts.questions.front().refusal);
}

TEST_F(Compiling, ASymbolThatNothingDefinesIsALackAndNoRefusal) {
    const Built built = build({{"main.cpp", "int promised();\nint main() { return promised(); }\n"}});
    EXPECT_THAT(built.missing,
                Contains(Field(&Lack::error, Field(&CompileError::message,
                                                   HasSubstr("'promised()' is declared but never")))));
    EXPECT_FALSE(built.facts.questions.front().refusal);
}

TEST_F(Compiling, ARuleIsFollowedFromUnitToUnit) {
    question().rules = assignment_.rules = {{"no-loops", Effect::zero}};
    const Built built =
        build({{"main.cpp", "void spin();\nint main() { spin(); }\n"},
               {"spin.cpp",
                "void spin() {\n    for (int n = 0; n < 2; ++n) {}\n}\nvoid idle() { while (false) {} }\n"}});
    const auto is_at_line = [](int line) { return Field(&Finding::where, Field(&Location::line, line)); };
    EXPECT_THAT(built.facts.questions.front().findings, ElementsAre(is_at_line(2)));
    EXPECT_THAT(built.facts.findings, ElementsAre(is_at_line(4)));
}

TEST_F(Compiling, AGivenFileIsAMainOnlyIfItDefinesOne) {
    assignment_.given = {"given.cpp"};
    const auto start_with = [&](const std::string& given) {
        write_file(assignment_.starter_folder() / "given.cpp", given);
        return start_of(assignment_, recipe_for(assignment_, assignment_.targets().front(), {}));
    };
    EXPECT_EQ(start_with("// The main helper.\nint help() { return 1; }\n"), CodeStart::main);
    EXPECT_EQ(start_with("int main() {}\n"), CodeStart::everywhere);
}

TEST_F(Compiling, AUnitIsCompiledAgainOnlyIfSomethingThatItMayReadHasChanged) {
    Texts texts = {{"main.cpp", "#include \"outer.h\"\nint main() { return answer; }\n"},
                   {"outer.h", "#include \"inner.h\"\n#if __has_include(\"more.h\")\n#error more\n#endif\n"},
                   {"inner.h", "const int answer = 1;\n"},
                   {"other.cpp", "int other = 1;\n"}};
    const auto compiled = [&] {
        build(texts);
        return Workbench(builds_, {})
            .compile(recipe_for(assignment_, assignment_.targets().front(), texts), 0);
    };
    // What a compile took is kept with it, and is never quite the same twice.
    const double seconds = compiled().exit.cpu_seconds;
    EXPECT_GT(seconds, 0);
    texts["other.cpp"] = "int other = 2;\n";
    EXPECT_EQ(compiled().exit.cpu_seconds, seconds);
    texts["more.h"] = "";
    EXPECT_THAT(compiled().report.errors, Contains(Field(&Diagnostic::message, "more")));
    texts.erase("more.h");
    texts["inner.h"] = "";
    EXPECT_THAT(compiled().report.errors, Contains(Field(&Diagnostic::message, HasSubstr("answer"))));
}

TEST_F(Compiling, AnObjectPastTheLimitIsNamedAsSuchAndNeverReused) {
    const Built built = build({{"main.cpp", "char huge[300 << 20] = {1};\nint main() {}\n"}});
    EXPECT_THAT(built.facts.questions.front().refusal.value().error.message, HasSubstr("larger than 256 MB"));
    EXPECT_FALSE(built.facts.is_repeatable);
}

}  // namespace

}  // namespace grader
