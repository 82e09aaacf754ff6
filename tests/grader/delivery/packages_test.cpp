#include "delivery/shell.h"

namespace grader {
namespace {

using Packages = ShellTest;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

TEST_F(Packages, APlainInstallHoldsNoCourse) {
    output_of(R"(cmake --install "$BUILD" --prefix prefix)");
    EXPECT_THAT(refusal_of("prefix/bin/grader check --assignment functional"), HasSubstr("no course found"));
}

TEST_F(Packages, OnlyTheStaffsHoldsTheCourseAndTheStudentsNeedsNoLlvmHeaders) {
    if (!tool_layout().sysroot.empty())
        GTEST_SKIP() << "only a build with the system's packages can be packaged";
    output_of(R"(cpack --config "$BUILD/CPackConfig.cmake" -B . -D CPACK_DEBIAN_COMPRESSION_TYPE=zstd
                 dpkg-deb -x grader_*.deb root)");
    EXPECT_EQ(sh("grep -rlE 'most_awkward_first|FromTheBottomRightCorner' root").exit.code, 1);
    EXPECT_FALSE(fs::exists(here() / "root/usr/share/grader/course"));

    const std::string depends = output_of("dpkg-deb --field grader_*.deb Depends");
    for (const char* needed : {"clang-", "libclang-rt-", "libgtest-dev", "mold", "libseccomp2"}) {
        EXPECT_THAT(depends, HasSubstr(needed));
    }
    EXPECT_THAT(depends, Not(ContainsRegex("llvm-[0-9]+-dev|libclang-[0-9]+-dev")));

    EXPECT_THAT(
        output_of(
            R"(dpkg-deb -x grader-staff_*.deb root; cp -r "$SOURCE/solutions/golf" work; root/usr/bin/grader check work)"),
        HasSubstr("Visible and hidden tests ran"));
}

}  // namespace
}  // namespace grader
