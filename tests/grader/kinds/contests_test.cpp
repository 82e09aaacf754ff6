#include <gmock/gmock.h>

#include "pipeline/bundled.h"
#include "report/formats.h"

namespace grader {
namespace {

using testing::HasSubstr;

Result mark_entry(const std::string& file, const std::string& text) {
    return Grader(assignment_named("golf"), {.hidden_tests = false, .reuse_observations = false})
        .grade({.files = {{file, {file, text}}}});
}

std::string report_on(const std::string& file, const std::string& text) {
    return text_report(mark_entry(file, text), {});
}

TEST(PerlEntry, IsSizedWithoutItsOpening) {
    const Result result = mark_entry("atari.pl", "#!perl -l\n1");
    ASSERT_TRUE(result.entry);
    EXPECT_EQ(result.entry->size, 5);
    EXPECT_EQ(result.entry->language, "Perl");
}

TEST(PerlEntry, RunsWithItsFlags) {
    EXPECT_THAT(report_on("atari.pl", "#!perl -l\nprint'9 9'"), HasSubstr(R"(printed "9 9\n")"));
}

TEST(PerlEntry, MustOpenAsPerl) {
    EXPECT_EQ(mark_entry("atari.pl", "print 1").questions()[0]->status, Status::compile_error);
}

TEST(PerlEntry, LoadsNoModule) {
    EXPECT_THAT(report_on("atari.pl", "#!perl\nuse strict;"), HasSubstr("Can't locate strict.pm"));
}

TEST(PerlEntry, OpensNoFileAndStartsNoProgram) {
    const ScratchFolder outside;
    write_file(outside.path() / "secret", "");
    const std::string entry = fmt::format(
        "#!perl\nprint open(F,'{}/secret')?'read':'shut', defined(fork)?'forked':'alone'; exec $^X,'-v'; "
        "print 'stayed'",
        outside.path().string());
    EXPECT_THAT(report_on("atari.pl", entry), HasSubstr(R"(printed "shutalonestayed")"));
}

TEST(CppEntry, GetsNoImplicitIncludes) {
    EXPECT_THAT(report_on("atari.cpp", "int main(){puts(\"\");}"), HasSubstr("undeclared identifier 'puts'"));
}

TEST(CppEntry, InUtf16IsItsOwnCompileErrorAndNoFault) {
    using namespace std::string_literals;
    EXPECT_EQ(mark_entry("atari.cpp", "\xff\xfe;\0"s).questions()[0]->status, Status::compile_error);
}

TEST(CppEntry, ThatOnlyGccBuildsAsksForReview) {
    EXPECT_THAT(report_on("atari.cpp", "main(){}"),
                HasSubstr("for review: atari.cpp:1: g++ accepts this code"));
    EXPECT_FALSE(mark_entry("atari.cpp", "int main(){return x;}").needs_review());
}

TEST(CppEntry, ThatClaimsItCouldNotBeLoadedIsNoFault) {
    const Result result =
        mark_entry("atari.cpp", "#include<unistd.h>\nint main(){write(4,\"cannot load: x\",14);}");
    EXPECT_EQ(result.questions()[0]->status, Status::crashed);
    EXPECT_FALSE(result.needs_review());
}

TEST(PerlEntry, SeesTheSameAddressesEachTime) {
    if (!addresses_can_be_fixed()) GTEST_SKIP() << "this container keeps addresses random";
    EXPECT_EQ(report_on("atari.pl", "#!perl\nprint 0+[]"), report_on("atari.pl", "#!perl\nprint 0+[]"));
}

TEST(CppEntry, ThatFailsIsShownItsBoards) {
    EXPECT_THAT(
        report_on("atari.cpp", "#include<cstdio>\nint main(){puts(\"1 1\");}"),
        testing::AllOf(HasSubstr("Expected points"), HasSubstr("Your points"), HasSubstr("Size: 41 bytes")));
}

TEST(CppEntry, ThatCrashesIsShownItsLine) {
    EXPECT_THAT(report_on("atari.cpp", "int a[1],i=1;\nint main(){return a[i];}"),
                HasSubstr("at atari.cpp:2"));
}

}  // namespace
}  // namespace grader
