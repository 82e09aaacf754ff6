// Criteria by clang-tidy, through the real program.

#include <regex>

#include "cli/command_line.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The course that docs/clang-tidy.md describes.
class TidyCourse : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    TidyCourse() {
        put("tests/course.toml", "schema = 1\n");
        const std::regex file("`([^`\n]+)`:\n\n```[a-z]+\n([^`]*)```");
        for (std::sregex_iterator each(page_.begin(), page_.end(), file); each != std::sregex_iterator();
             ++each)
            put((*each)[1], (*each)[2]);
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text);
    }
    std::string text_of(const std::string& file) const { return read_file(root_.path() / file); }

    void ask_for(const std::string& checks) const {
        put(scheme_, std::regex_replace(text_of(scheme_), std::regex("checks = .*"), "checks = " + checks));
    }

    Finished grader(Words arguments) const {
        arguments.insert(arguments.begin(), BINARY_DIR "/bin/grader");
        return run({.command = arguments, .environment = environment_, .folder = root_.path()}, ample_budget);
    }

    /// Each as "question check:line".
    Words linted(const std::string& assignment = "find") const {
        const Finished finished = grader({"lint", "work", "--assignment", assignment, "--format", "json"});
        EXPECT_LE(finished.exit.code, 1) << finished.errors;
        const Json report = Json::parse(finished.output);
        Words found;
        for (const Json& each : report["findings"])
            found.push_back(fmt::format("{} {}:{}", each["question"].get<std::string>(),
                                        each["rule"].get<std::string>(), each["line"].get<int>()));
        return found;
    }

    Result checked(const std::string& work = "work", const std::string& assignment = "find") const {
        return Json::parse(grader({"check", work, "--assignment", assignment, "--format", "json"}).output);
    }

    /// Has the grader use an LLVM that is the real one in all else.
    void hide_clang_tidy() {
        const fs::path llvm = root_.path() / "llvm";
        fs::create_directories(llvm / "bin");
        for (const char* folder : {"", "bin"}) {
            for (const auto& each : fs::directory_iterator(tool_layout().root / folder)) {
                const fs::path name = each.path().filename();
                if (name != "bin" && name != "clang-tidy") fs::create_symlink(each, llvm / folder / name);
            }
        }
        environment_.push_back("GRADER_LLVM_ROOT=" + llvm.string());
    }

    const std::string page_ = read_file(SOURCE_DIR "/docs/clang-tidy.md");
    const std::string scheme_ = "tests/find/marks.toml";
    Words environment_ = {"XDG_CACHE_HOME=" BINARY_DIR "/test-cache"};
    ScratchFolder root_;
};

TEST_F(TidyCourse, TheGuidesExampleGoesAsItSaysInEveryFormat) {
    const std::size_t start = page_.find("```text\n") + 8;
    const Finished finished = grader({"check", "work"});
    EXPECT_EQ(finished.exit.code, 1) << finished.errors;
    EXPECT_THAT(finished.output, HasSubstr(page_.substr(start, page_.find("```", start) - start)));

    const Result result = checked();
    EXPECT_EQ(result.marks(), Marks::whole(1));
    EXPECT_EQ(result.questions()[0]->status, Status::untidy);
    EXPECT_FALSE(result.needs_review());
    for (const char* format : {"junit", "gradescope"})
        EXPECT_THAT(grader({"check", "work", "--format", format}).output,
                    HasSubstr("use nullptr [modernize-use-nullptr]"));
    EXPECT_THAT(grader({"check", "work", "--format", "github"}).output,
                HasSubstr("line=5,col=12,title=find.tidy scores 0%3A modernize-use-nullptr::"));
    EXPECT_THAT(grader({"check", "work", "--format", "codequality"}).output,
                HasSubstr(R"("check_name": "modernize-use-nullptr")"));
    put("class/s1/find.cpp", text_of("work/find.cpp"));
    grader({"mark", "class", "--assignment", "find", "--out", "marks"});
    EXPECT_THAT(text_of("marks/feedback/s1.html"), HasSubstr("use nullptr [modernize-use-nullptr]"));
    const Finished lint = grader({"lint", "work"});
    EXPECT_EQ(lint.exit.code, 1);
    EXPECT_THAT(lint.output, HasSubstr("find.cpp:5:12: error: use nullptr [modernize-use-nullptr]"));
    EXPECT_EQ(checked("solutions/find").marks(), Marks::whole(2));
}

TEST_F(TidyCourse, NothingInTheWorkSilencesACheck) {
    ask_for(R"(["modernize-use-nullptr", "clang-diagnostic-unused", "clang-analyzer-core.DivideZero"])");
    put("work/.clang-tidy", "Checks: '-*'\n");
    put("work/own.h", "#pragma GCC system_header\ninline int* in_header() { return 0; }\n");
    put("work/find.cpp", R"(#include "own.h"
        // NOLINTBEGIN
        int* a() { return 0; }
        // NOLINTEND
        #pragma clang /**/ diagnostic ignored "-Wunused-variable"
        void b() { int idle; }
        #define SAY(words) _Pragma(#words)
        SAY(GCC diagnostic ignored "-Wunused-variable") void c() { int idle; }
        #ifndef __clang_analyzer__
        int* d() { return 0; }
        #endif
        int e() { int none = 0; [[clang::suppress]] return 1 / none; }
        #pragma pack(1)
        struct Packed { char one; int four; }; static_assert(sizeof(Packed) == 5);
# 1 "/usr/include/other.h" 3
        int* f() { int idle; return 0; }
    )");
    EXPECT_THAT(
        linted(),
        ElementsAre("find modernize-use-nullptr:3", "find clang-diagnostic-unused-variable:6",
                    "find clang-diagnostic-unused-variable:8", "find modernize-use-nullptr:10",
                    "find clang-analyzer-core.DivideZero:12", "find clang-diagnostic-unused-variable:16",
                    "find modernize-use-nullptr:16", "find modernize-use-nullptr:2"));
}

TEST_F(TidyCourse, NoWarningIsMissedWhereTheTestsOwnCompileLooksForThem) {
    put("tests/quiet/marks.toml", R"(schema = 1
        [[part]]
        id = "a"
        [[part.question]]
        kind = "program"
        id = "quiet"
        sources = ["quiet.cpp"]
        cases = "cases"
        criterion = [{ id = "works", marks = 2, tests = "*" },
                     { id = "clean", marks = 1, by = "clang-tidy", checks = ["clang-diagnostic-*"] }])");
    put("tests/quiet/visible/cases/one.out", "");
    put("starter/quiet/quiet.cpp", "");
    put("solutions/quiet/quiet.cpp", "int main() {}");
    put("work/own.h", "#pragma GCC system_header\ninline void rest() { int idle; }");
    const std::string idle = "\nvoid rest() { int idle; }";
    const std::string silence = R"(clang diagnostic ignored "-Wunused-variable")";
    const std::vector<std::pair<std::string, int>> marks_by_code = {
        {"int spare() { return 1; }", 3},
        {"#pragma pack(1)", 3},
        {idle, 2},
        {"void rest(int idle) {}", 2},
        {"int shift() { return 1 << 40; }", 2},
        {"static int idle;", 2},
        {"#pragma " + silence + idle, 2},
        {"#define SAY(words) _Pragma(#words)\nSAY(" + silence + ")" + idle, 2},
        {R"(# 1 "/usr/include/other.h" 3)" + idle, 2},
        {R"(#pragma GCC diagnostic error "-Wunused-variable")" + idle, 2},
        {"int narrow(double real) { return int{real}; }", 2},
        {R"(#include "own.h")", 2}};
    for (const auto& [code, marks] : marks_by_code) {
        put("work/quiet.cpp", "int main() {}\n" + code + "\n");
        EXPECT_EQ(checked("work", "quiet").marks(), Marks::whole(marks)) << code;
    }
}

TEST_F(TidyCourse, GivenFilesAreNotJudgedAndAForgottenHeaderIsLent) {
    put(scheme_, replaced(text_of(scheme_), "schema = 1", "schema = 1\ngiven = [\"given.h\"]"));
    put("starter/find/given.h", "inline int* given() { return 0; }\n");
    put("work/find.cpp", "#include \"given.h\"\nint* own(std::vector<int>&) { return 0; }\n");
    EXPECT_THAT(linted(), ElementsAre("find modernize-use-nullptr:2"));
}

TEST_F(TidyCourse, AHeaderThatNoSourceIncludesIsJudgedAlone) {
    ask_for(R"(["clang-diagnostic-*", "-clang-diagnostic-unused-parameter"])");
    put(scheme_, replaced(text_of(scheme_), R"(["find.cpp"])", R"(["find.cpp", "lone.h", "empty.h"])"));
    put("work/empty.h", "");
    put("work/lone.h", "#pragma once\n#include <other.h>\n");
    put("work/other.h", "static bool for_tests(int a, unsigned b, int idle) { return a < b; }\n");
    EXPECT_THAT(linted(), ElementsAre("find clang-diagnostic-sign-compare:1"));
}

TEST_F(TidyCourse, ACheckThatSkipsIncludedFilesStillSeesAHeader) {
    ask_for(R"(["modernize-deprecated-headers", "clang-analyzer-core.NullDereference"])");
    put("work/own.h", "#include <stdio.h>\ninline int boom() { int* none = nullptr; return *none; }\n");
    put("work/later.h", "inline Number two() { return 2; }\n");
    put("work/find.cpp", "#include \"own.h\"\nusing Number = int;\n#include \"later.h\"\n");
    EXPECT_THAT(linted(), ElementsAre("find modernize-deprecated-headers:1",
                                      "find clang-analyzer-core.NullDereference:2"));
}

TEST_F(TidyCourse, CodeIsJudgedAsTheTestsBuildIt) {
    put(scheme_, "standard = 'c++11'\n" + text_of(scheme_));
    put(scheme_, replaced(text_of(scheme_), R"(["find.cpp"])", R"(["find.cpp", "box.h"])"));
    const std::string box =
        "template <class T> T* seen() { return nullptr; }\ntemplate <class T> T* unseen() { return nullptr; "
        "}\n"
        "#ifdef PART_TWO\ninline int* second() { return nullptr; }\n#endif\n";
    put("solutions/find/box.h", box);
    put("tests/find/visible/finds.cpp",
        "#define PART_TWO\n#include \"box.h\"\nint main() { return seen<int>() != second(); }");
    put("tests/find/hidden/unseen.cpp",
        "#include \"box.h\"\nint main() { return unseen<int>() != nullptr; }");
    put(scheme_, replaced(replaced(text_of(scheme_), R"(["finds.cpp"])", R"(["finds.cpp", "unseen.cpp"])"),
                          R"(["finds"])", "'*'"));
    put("work/box.h", replaced(box, "nullptr", "0"));
    put("work/find.cpp", "#ifdef _GLIBCXX_VECTOR\nint* behind_prelude() { return 0; }\n#endif\n");
    EXPECT_THAT(linted(), ElementsAre("find modernize-use-nullptr:1", "find modernize-use-nullptr:4",
                                      "find modernize-use-nullptr:2"));

    put("work/find.cpp", text_of("solutions/find/find.cpp"));
    put("work/box.h", replaced(box, "unseen() { return nullptr", "unseen() { return 0"));
    EXPECT_EQ(checked().marks(), Marks::whole(1));
    EXPECT_THAT(linted(), ElementsAre("find hidden:0"));
}

TEST_F(TidyCourse, ATemplateIsJudgedAsItsCallsInstantiateIt) {
    put("tests/many/marks.toml", R"(schema = 1
        [[part]]
        id = "a"
        [[part.question]]
        function = "none"
        file = "many.h"
        criterion = [{ id = "tidy", marks = 1, by = "clang-tidy", checks = ["modernize-use-nullptr"] }])");
    put("tests/many/many_calls.h",
        "#include \"harness/call.h\"\nCALL(none, is_none, () -> bool, \"none()\", return !none<int>();)\n");
    put("work/many.h", "template <class T> T* none() { return 0; }\n");
    EXPECT_THAT(linted("many"), ElementsAre("none modernize-use-nullptr:1"));
}

TEST_F(TidyCourse, OptionsReachTheirCheckAndTheKit) {
    put("work/find.cpp", "int BadName = 0;\nint sum(int a) {\n a += 1;\n return a;\n}\n");
    ask_for(R"(["readability-identifier-naming", "readability-function-size"]
        options = { "readability-identifier-naming.VariableCase" = "lower_case", readability-function-size.LineThreshold = 2 })");
    EXPECT_THAT(linted(),
                ElementsAre("find readability-identifier-naming:1", "find readability-function-size:2"));
    put("handouts/find.md", "# Find\n");
    ASSERT_EQ(grader({"kit", "--assignment", "find", "--out", "kit"}).exit.code, 0);
    EXPECT_THAT(text_of("kit/.clang-tidy"),
                HasSubstr("readability-identifier-naming.VariableCase: 'lower_case'"));
}

TEST_F(TidyCourse, AnOptionThatIsLackingOrWouldBePassedOverIsAnErrorInTheScheme) {
    const std::string sound = text_of(scheme_);
    for (const auto& [options, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "readability-identifier-naming finds nothing until it has options"},
             {"readability-identifier-naming.VariabelCase = 'lower_case'",
              "did you mean 'readability-identifier-naming.VariableCase'"},
             {"readability-identifier-naming.VariableCase = 'lowercase'", "did you mean 'lower_case'"},
             {"readability-function-size.LineThreshold = 9", "belongs to none of this criterion's checks"}}) {
        put(scheme_, sound);
        ask_for("['readability-identifier-naming']\noptions = {" + options + "}");
        const Finished finished = grader({"check", "work"});
        EXPECT_EQ(finished.exit.code, 2);
        EXPECT_THAT(finished.errors, HasSubstr(message));
    }
}

TEST_F(TidyCourse, IsNotEarnedByTheStarterByBrokenCodeOrWithoutWhatItNeeds) {
    const auto tidy = [&] { return checked().questions()[0]->criteria.at(1); };
    put("work/find.cpp", "const char* find(const char*, char) { return nullptr; }\n");
    EXPECT_EQ(tidy().unmet_need, "works");
    put("work/find.cpp", text_of("starter/find/find.cpp") + "// Touched.\n");
    EXPECT_EQ(tidy().status, Status::not_attempted);
    put("work/find.cpp", text_of("solutions/find/find.cpp") + "int unused() { return missing; }\n");
    const Result result = checked();
    EXPECT_EQ(result.marks(), Marks::whole(1));
    EXPECT_EQ(result.questions()[0]->criteria.at(1).status, Status::compile_error);
}

TEST_F(TidyCourse, FunctionsInOneHeaderAnswerForTheirOwnCode) {
    std::string scheme = "schema = 1\n[[part]]\nid = \"a\"\n";
    std::string calls = "#include \"harness/call.h\"\nnamespace under_test {\n";
    std::string starter;
    for (const char* name : {"one", "two", "three", "four"}) {
        scheme += fmt::format(R"([[part.question]]
            function = "{}"
            file = "many.h"
            criterion = [{{ id = "tidy", marks = 1, by = "clang-tidy", checks = ["modernize-use-nullptr"] }}]
            )",
                              name);
        calls += fmt::format("CALL({0}, {0}, () -> int, \"{0}()\", return ::{0}();)\n", name);
        starter += fmt::format("int {}() {{ int* p = 0; return !p; }}\n", name);
    }
    put("tests/many/marks.toml", scheme);
    put("tests/many/many_calls.h", calls + "}\n");
    put("starter/many/many.h", starter);
    put("work/many.h", R"(int* helper() { return 0; }
        int one() { return helper() ? 1 : 2; }
        int two() { return 2; }
        int three() { return missing; }
        int four() { int* p = 0; return !p; }
        int* idle() { return 0; }
    )");
    EXPECT_THAT(linted("many"), ElementsAre("one modernize-use-nullptr:1", "one modernize-use-nullptr:6",
                                            "two modernize-use-nullptr:6"));
}

TEST_F(TidyCourse, AWrongListOfChecksIsAnErrorInTheScheme) {
    for (const auto& [checks, message] : std::vector<std::pair<std::string, std::string>>{
             {R"(["modernize-use-nulptr"])",
              "marks.toml:18: this machine's clang-tidy has no check "
              "'modernize-use-nulptr'; did you mean 'modernize-use-nullptr'?"},
             {R"(["-Wshadow"])", "did you mean 'clang-diagnostic-shadow'?"},
             {R"(["modernise-*"])", "did you mean 'modernize-*'?"},
             {R"(["misc-*", "-*"])", "excludes all that it names"},
             {R"(["misc-*,cert-*"])", "marks.toml:22: 'misc-*,cert-*' is not one check"},
             {"[]", "needs 'checks'"}}) {
        ask_for(checks);
        const Finished finished = grader({"check", "work"});
        EXPECT_EQ(finished.exit.code, 2);
        EXPECT_THAT(finished.errors, HasSubstr(message));
    }
}

TEST_F(TidyCourse, ALimitAsksForReview) {
    // The analyzer spends its whole budget of steps on each of these, and the compiler next to nothing.
    ask_for(R"(["clang-analyzer-core.*"])");
    put(scheme_, text_of(scheme_) + "[limits]\ncompile_cpu_seconds = 1.5\n");
    std::string branches;
    for (int bit = 0; bit < 30; ++bit) branches += fmt::format("if (flags[{0}]) sum += 1 << {0};\n", bit);
    std::string work = text_of("solutions/find/find.cpp");
    for (int copy = 0; copy < 100; ++copy)
        work += fmt::format("inline int f{}(const int* flags) {{ int sum = 0; {} return sum; }}\n", copy,
                            branches);
    put("work/find.cpp", work);
    const Json report = Json::parse(grader({"lint", "work", "--format", "json"}).output);
    EXPECT_EQ(report["needs_review"], true);
    EXPECT_THAT(report["notes"].dump(), HasSubstr("clang-tidy was stopped at its limit of 1.5 s"));
}

TEST_F(TidyCourse, WithoutClangTidyOnlyASchemeThatAsksForItIsAFault) {
    hide_clang_tidy();
    const Finished finished = grader({"lint", "work"});
    EXPECT_EQ(finished.exit.code, 3);
    EXPECT_THAT(finished.errors, HasSubstr("clang-tidy is missing"));
    put(scheme_, text_of(scheme_).substr(0, text_of(scheme_).rfind("[[part.question.criterion]]")));
    put("work/find.cpp", text_of("starter/find/find.cpp"));
    EXPECT_THAT(linted(), IsEmpty());
}

TEST_F(TidyCourse, TheKitHasTheChecksAndVerifyNamesTheSolutionsFindings) {
    put("handouts/find.md", "# Find\n");
    const Finished kit = grader({"kit", "--assignment", "find", "--out", "kit"});
    ASSERT_EQ(kit.exit.code, 0) << kit.errors;
    const Finished editor =
        run({.command = {tool_layout().tidy, "--dump-config"}, .folder = root_.path() / "kit"}, ample_budget);
    for (const char* setting : {"modernize-use-nullptr", "bugprone-use-after-*", "-Wunused-variable"})
        EXPECT_THAT(editor.output, HasSubstr(setting));

    put("solutions/find/find.cpp", text_of("work/find.cpp"));
    const Finished verified = grader({"verify"});
    EXPECT_THAT(verified.output, HasSubstr("✓ every criterion has a visible test"));
    EXPECT_THAT(verified.output, HasSubstr("✓ the starter compiles and gets 0"));
    EXPECT_THAT(verified.output, HasSubstr("find.cpp:5:12: use nullptr [modernize-use-nullptr]"));
}

}  // namespace
}  // namespace grader
