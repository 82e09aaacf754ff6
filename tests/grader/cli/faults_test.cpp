// A broken grader or machine must end in exit 3 and no report, never in a mark.

#include <sys/stat.h>

#include "cli/command_line.h"
#include "sandbox/bubblewrapped.h"
#include "skipping.h"
#include "toolchain/layout/layout.h"

namespace grader {
namespace {

class Faults : public CommandLine {
protected:
    std::string fault_from(const Words& arguments) const {
        const Finished finished = grader(arguments);
        return finished.exit.code == 3 && finished.output.empty() ? finished.errors
                                                                  : "no fault: " + finished.output;
    }

    /// Installs a copy of the grader, and returns its lib/grader.
    fs::path use_a_copy() {
        const fs::path prefix = scratch_.path() / "prefix";
        fs::create_directories(prefix / "bin");
        fs::copy(BINARY_DIR "/bin/grader", prefix / "bin");
        fs::copy(BINARY_DIR "/lib", prefix / "lib", fs::copy_options::recursive);
        fs::create_directory_symlink(BINARY_DIR "/share", prefix / "share");
        program_ = {prefix / "bin/grader"};
        return prefix / "lib/grader";
    }
};

TEST_F(Faults, MissingCompiler) {
    environment_ = {"GRADER_LLVM_ROOT=/no/llvm"};
    EXPECT_THAT(fault_from({"check"}), HasSubstr("/no/llvm/bin/clang++ is missing; install "));
}

TEST_F(Faults, PluginThatDoesNotLoad) {
    write_file(use_a_copy() / "plugin.so", "no library");
    EXPECT_THAT(fault_from({"lint"}), HasSubstr("unable to load plugin"));
}

TEST_F(Faults, RulesThatFindNothing) {
    const fs::path compiler = scratch_.path() / "llvm/bin/clang++";
    write_file(compiler, "#!/bin/sh\necho '{\"analysis\": {}}' > report.json\n");
    chmod(compiler.c_str(), 0755);
    for (const char* name : {"lib", "bin/mold", "bin/addr2line"})
        fs::create_symlink(tool_layout().root / name, scratch_.path() / "llvm" / name);
    if (const fs::path target = tool_layout().sysroot.parent_path(); !target.empty())
        fs::create_symlink(target, scratch_.path() / "llvm" / target.filename());
    environment_ = {"GRADER_LLVM_ROOT=" + (scratch_.path() / "llvm").string()};
    EXPECT_THAT(fault_from({"check", "--no-sandbox"}), HasSubstr("found nothing in a known loop"));
}

TEST_F(Faults, WorkerThatDoesNotStart) {
    write_file(use_a_copy() / "worker", "#!/bin/sh\n");
    EXPECT_THAT(fault_from({"check", "--part", "b"}), HasSubstr("worker has ended unexpectedly"));
}

TEST_F(Faults, NoRoomForTheCompilersOutput) {
    ASSERT_EQ(grader({"check"}).exit.code, 0);
    edit("Trade.h", "", "");
    program_ = {"/bin/sh", "-c", "ulimit -f 24; exec \"$@\"", "sh", program_.front()};
    EXPECT_THAT(fault_from({"check"}), HasSubstr("not the submission"));
}

TEST_F(Faults, ASmallLimitOnTheStackCostsNothing) {
    edit("Trade.h", "if (begin == end) return 0;",
         "static const int deep = [](auto f) { return f(f, 120'000); }([](auto& f, int n) -> int { return n "
         "? 1 + f(f, n - 1) : 0; });\n"
         "if (begin == end) return 0;");
    program_ = {"/bin/sh", "-c", "ulimit -s 8192; exec \"$@\"", "sh", program_.front()};
    EXPECT_EQ(grader({"check", "--part", "b"}).exit.code, 0);
}

TEST_F(Faults, WithoutLandlockAClassIsMarkedUnderBubblewrap) {
    program_.insert(program_.begin(), BINARY_DIR "/test-bin/without_landlock");
    if (!bubblewrap_works()) SKIP_OUTSIDE_CI("this machine allows no user namespace");
    fs::copy(work_, scratch_.path() / "tmp/student");
    const Finished finished = grader({"mark", temporary_, "--out", scratch_.path() / "marks", "--part", "b"});
    ASSERT_EQ(finished.exit.code, 0) << finished.errors;
    const Json result = Json::parse(read_file(scratch_.path() / "marks/results/student.json"));
    EXPECT_EQ(result["setting"]["sandbox"], "bubblewrap");
    EXPECT_EQ(result["marks"], 5);
}

TEST_F(Faults, TheDoctorNamesWhatIsMissingAndWhatToDo) {
    const auto doctor = [&] {
        return run({.command = {program_.front(), "doctor"}, .environment = environment_, .folder = work_},
                   ample_budget);
    };
    EXPECT_THAT(doctor().output, HasSubstr("it builds a trial in the sandbox"));
    environment_ = {"GRADER_LLVM_ROOT=/no/llvm"};
    EXPECT_EQ(doctor().exit.code, 3);
    EXPECT_THAT(doctor().output,
                HasSubstr("✗ Clang: /no/llvm/bin/clang++ is missing\n    To mend it: install "));
}

TEST_F(Faults, WithoutASandboxOnlyAKitGoesOnUnasked) {
    const fs::path kit = scratch_.path() / "kit";
    ASSERT_EQ(grader({"kit", "--assignment", "functional", "--out", kit}).exit.code, 0);
    environment_ = {"GRADER_BUBBLEWRAP=/no/bwrap"};
    program_.insert(program_.begin(), BINARY_DIR "/test-bin/without_landlock");
    fs::copy(work_, scratch_.path() / "tmp/student");
    for (const Words& command : std::vector<Words>{
             {"check"}, {"lint"}, {"verify"}, {"mark", temporary_, "--out", scratch_.path() / "marks"}})
        EXPECT_THAT(fault_from(command), HasSubstr("--no-sandbox")) << command.front();
    const Finished told = grader({"check", "--part", "b", "--format", "json", "--no-sandbox"});
    EXPECT_EQ(Json::parse(told.output)["setting"]["sandbox"], "none");

    Launch in_kit = launch({"lint", "--part", "b"});
    in_kit.command.back() = kit;
    const Finished warned = run(in_kit, ample_budget);
    EXPECT_EQ(warned.exit.code, 0);
    EXPECT_THAT(warned.errors, HasSubstr("warning: running without the sandbox"));
}

TEST_F(Faults, NoRoomForAProgramsFilesIsNoWrongAnswerThenOrLater) {
    const Words check = {"check", "--assignment", "rainfall", "--visible-only"};
    fs::copy(SOURCE_DIR "/solutions/rainfall", work_);
    ASSERT_EQ(grader(check).exit.code, 0);
    edit("rainfall.cpp", "int main(", R"(static const bool has_room = [] {
            if (!(std::ofstream("large") << std::string(9 << 20, 'x'))) std::abort();
            return true;
        }();
        int main()");
    const Words roomy = program_;
    program_ = {"/bin/bash", "-c", "ulimit -f 8000; exec \"$@\"", "bash", program_.front()};
    EXPECT_THAT(fault_from(check), HasSubstr("too little room"));
    program_ = roomy;
    EXPECT_THAT(grader(check).output, Not(HasSubstr("abort")));
}

}  // namespace
}  // namespace grader
