#include "toolchain/layout/layout.h"

#include <gmock/gmock.h>
#include <sys/utsname.h>

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

class Layouts : public testing::Test {
protected:
    Layouts() { uname(&names_); }

    /// ARCH stands for this machine's architecture.
    fs::path place(std::string path) const {
        if (const std::size_t at = path.find("ARCH"); at != std::string::npos)
            path.replace(at, 4, names_.machine);
        return top_.path() / path;
    }

    ToolLayout with_files(const std::string& root, const std::vector<std::string>& files) const {
        for (const std::string& file : files) write_file(place(file), "");
        return layout_of_tools(place(root), top_.path());
    }

private:
    ScratchFolder top_;
    utsname names_{};
};

TEST_F(Layouts, OfTheRedHatFamilyHasLib64AndNoDebianAdvice) {
    const ToolLayout layout =
        with_files("usr", {"usr/bin/mold", "usr/lib64/libclang-cpp.so.19.1", "usr/lib64/libc_nonshared.a",
                           "usr/lib64/libgtest.so", "usr/lib/gcc/ARCH-redhat-linux/8/libstdc++.so",
                           "usr/lib/gcc/ARCH-redhat-linux/11/libstdc++.so", "usr/lib/gcc/avr/15/cc1plus",
                           "usr/libexec/gcc/ARCH-redhat-linux/11/cc1plus"});
    EXPECT_EQ(layout.gcc, place("usr/libexec/gcc/ARCH-redhat-linux/11/cc1plus"));
    EXPECT_EQ(layout.clang_library, place("usr/lib64/libclang-cpp.so.19.1"));
    EXPECT_EQ(layout.library("c_nonshared"), place("usr/lib64/libc_nonshared.a"));
    EXPECT_EQ(layout.library("gtest"), place("usr/lib64/libgtest.so"));
    EXPECT_THAT(layout.readable, Not(testing::Contains(place("usr"))));
    EXPECT_THAT(layout.remedy("gMock", "libgmock-dev"),
                testing::AllOf(HasSubstr("install gMock"), Not(HasSubstr("libgmock-dev"))));
}

TEST_F(Layouts, OfDebianPrefersArchivesAndNamesItsPackages) {
    const ToolLayout layout =
        with_files("usr/lib/llvm", {"usr/bin/apt-get", "usr/lib/gcc/ARCH-linux-gnu/12/cc1plus",
                                    "usr/lib/ARCH-linux-gnu/libgtest.a", "usr/local/lib/libgtest.so"});
    EXPECT_EQ(layout.library("gtest"), place("usr/lib/ARCH-linux-gnu/libgtest.a"));
    EXPECT_THAT(layout.remedy("Clang", "clang-VERSION"),
                testing::MatchesRegex("install the package clang-[0-9]+"));
}

TEST_F(Layouts, PreferTheArchiveOfALibraryThatAWorkerCanLoad) {
    const ToolLayout layout = with_files("usr", {"usr/lib64/libcheck.a", "usr/lib64/libcheck_pic.a"});
    EXPECT_EQ(layout.linked_library("check"), place("usr/lib64/libcheck_pic.a"));
}

TEST_F(Layouts, OfACondaEnvironmentTakesNothingFromTheSystem) {
    const ToolLayout layout =
        with_files("env", {"usr/bin/apt-get", "usr/bin/mold", "usr/include/gtest/gtest.h",
                           "usr/lib/gcc/ARCH-linux-gnu/14/cc1plus",
                           "env/ARCH-conda-linux-gnu/sysroot/usr/include/stdio.h",
                           "env/lib/gcc/ARCH-conda-linux-gnu/13.4.0/libstdc++.so"});
    EXPECT_EQ(layout.linker, place("env/bin/mold"));
    EXPECT_EQ(layout.gcc_folder.filename(), "13.4.0");
    EXPECT_TRUE(layout.has_header("stdio.h"));
    EXPECT_FALSE(layout.has_header("gtest/gtest.h"));
    EXPECT_THAT(layout.remedy("the linker mold", "mold"), HasSubstr("to the conda environment"));
}

}  // namespace
}  // namespace grader
