// Tests that may start processes, under Landlock and under bubblewrap.

#include "sandbox/keeper.h"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <fstream>
#include <thread>

#include "sandbox/bubblewrapped.h"
#include "sandbox/process.h"
#include "skipping.h"
#include "support/text.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::Not;

class Kept : public testing::TestWithParam<Isolation::Mode> {
protected:
    void SetUp() override {
        if (GetParam() == Isolation::Mode::bubblewrap && !bubblewrap_works())
            SKIP_OUTSIDE_CI("this machine allows no user namespace");
        fs::create_directory(own_);
        write_file(scratch_.path() / "secret", "the secret");
    }

    Launch launch_of(const std::string& script) const {
        const Isolation isolation = GetParam() == Isolation::Mode::bubblewrap ? bubblewrapped() : Isolation();
        return {.command = {"/bin/bash", "-c", script},
                .folder = own_,
                .policy = Policy{isolation,
                                 Role::parent,
                                 {"/bin", "/usr/bin", "/lib", "/lib64", "/usr/lib", "/usr/lib64"},
                                 {own_}}};
    }

    Finished sh(const std::string& script, Budget budget = {.cpu_seconds = 20, .memory_mb = 200}) const {
        budget.has_keeper = true;
        return run(launch_of(script), budget);
    }

    /// Whether the process whose id is in this file of the test's has gone, or soon does.
    bool has_gone(const std::string& file) const {
        const fs::path status = fs::path("/proc") / trimmed(read_file(own_ / file)) / "cmdline";
        for (int tries = 0; tries < 3000; ++tries) {
            std::string command;
            std::ifstream(status) >> command;
            if (command.empty()) return true;
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        return false;
    }

    ScratchFolder scratch_;
    fs::path own_ = scratch_.path() / "own";
};

INSTANTIATE_TEST_SUITE_P(, Kept, testing::Values(Isolation::Mode::landlock, Isolation::Mode::bubblewrap),
                         [](const auto& each) { return std::string(Isolation{each.param}.name()); });

TEST_P(Kept, RunsProgramsAndEndsAsTheTestDid) {
    const Finished finished = sh("echo b a | tr ' ' '\\n' | sort > list; cat list; exit 7");
    EXPECT_EQ(finished.output, "a\nb\n") << finished.errors;
    EXPECT_EQ(finished.exit.code, 7);
    EXPECT_EQ(sh("kill -ABRT $$").exit.signal, SIGABRT);
    EXPECT_EQ(sh("kill -KILL $$").exit.code, 128 + SIGKILL);
}

TEST_P(Kept, KeepsChildrenInTheSameSandbox) {
    const Finished finished = sh("cat ../secret; (touch ../made); bash -c 'echo > /dev/tcp/127.0.0.1/0'");
    EXPECT_THAT(finished.output, Not(HasSubstr("secret")));
    EXPECT_FALSE(fs::exists(scratch_.path() / "made"));
    EXPECT_THAT(finished.errors, HasSubstr("socket: Operation not permitted"));
}

TEST_P(Kept, LetsSignalsReachOnlyItsOwnProcesses) {
    const Process bystander({.command = {"/bin/sleep", "60"}}, {});
    const Finished finished =
        sh(fmt::format("for target in {0} -{0} $PPID; do kill -0 -- $target && echo reached; done; sleep 60 "
                       "& kill $!; wait $!; echo $?",
                       bystander.id()));
    EXPECT_EQ(finished.output, "143\n");
}

TEST_P(Kept, StopsAForkBomb) {
    const Finished finished = sh("bomb() { bomb | bomb & sleep 9; }; bomb");
    EXPECT_EQ(finished.exit.signal, too_many_processes);
    EXPECT_EQ(sh("for i in {1..100}; do /bin/true; done; echo done").output, "done\n");
}

TEST_P(Kept, ChargesChildrenToTheSameLimits) {
    EXPECT_EQ(sh("(while :; do :; done) & wait", {.cpu_seconds = 0.2, .memory_mb = 200}).overrun,
              Overrun::cpu);
    EXPECT_EQ(sh("while :; do (for i in {1..2000}; do :; done); done", {.cpu_seconds = 0.2, .memory_mb = 200})
                  .overrun,
              Overrun::cpu);
    EXPECT_EQ(sh("head -c 300M /dev/zero | tail", {.cpu_seconds = 20, .memory_mb = 50}).overrun,
              Overrun::memory);
    EXPECT_EQ(sh("sleep 60; true", {.cpu_seconds = 0.2, .memory_mb = 200}).overrun, Overrun::sleep);
}

TEST_P(Kept, LeavesNoChildBehindHoweverItEnds) {
    const std::string stray =
        "setsid bash -c 'echo $$ > draft; mv draft id; exec sleep 600' & until [ -f id ]; do sleep 0.01; "
        "done";
    EXPECT_TRUE(sh(stray).succeeded());
    EXPECT_TRUE(has_gone("id"));

    fs::remove(own_ / "id");
    Process keeper(launch_of(stray + "; wait"), {});
    while (!fs::exists(own_ / "id")) std::this_thread::sleep_for(std::chrono::milliseconds(10));
    kill(keeper.id(), SIGKILL);
    EXPECT_TRUE(has_gone("id"));
}

}  // namespace
}  // namespace grader
