#include "sandbox/process.h"

#include <gmock/gmock.h>

#include <csignal>

#include "sandbox/bubblewrapped.h"
#include "sandbox/confinement.h"
#include "skipping.h"
#include "support/errors.h"

namespace grader {
namespace {

using testing::HasSubstr;

constexpr Budget roomy{.cpu_seconds = 20, .memory_mb = 200};

Launch confined_shell(const std::string& script, std::vector<fs::path> writable = {},
                      const Isolation& isolation = {}) {
    return {.command = {"/bin/sh", "-c", script},
            .policy = Policy{isolation,
                             Role::tool,
                             {"/usr/lib", "/usr/lib64", "/lib", "/lib64", "/bin/sh"},
                             std::move(writable)}};
}

TEST(Run, GivesInputAndKeepsOutputErrorsAndExitCodeApart) {
    const Finished finished =
        run(confined_shell("read word; echo $word; echo oops >&2; exit 7"), roomy, "hello\n");
    EXPECT_EQ(finished.output, "hello\n");
    EXPECT_EQ(finished.errors, "oops\n");
    EXPECT_EQ(finished.exit.code, 7);
}

TEST(Run, PassesOnNoneOfTheGradersEnvironment) {
    setenv("PRIVATE_TOKEN", "x", 1);
    EXPECT_EQ(run(confined_shell("echo \"[$PRIVATE_TOKEN]\""), roomy).output, "[]\n");
}

TEST(Run, KeepsBothEndsOfAFlood) {
    const Finished finished = run({.command = {"/usr/bin/seq", "2000000"}}, roomy);
    EXPECT_THAT(finished.output,
                testing::AllOf(testing::StartsWith("1\n2\n"), testing::EndsWith("\n2000000\n"),
                               testing::SizeIs(testing::Lt(3U << 20))));
}

TEST(Run, NamesEachOverrun) {
    EXPECT_EQ(run(confined_shell("while :; do :; done"), {0.1, 200}).overrun, Overrun::cpu);
    EXPECT_EQ(run({.command = {"/bin/sleep", "600"}}, {0.1, 200}).overrun, Overrun::sleep);
    EXPECT_EQ(run(confined_shell("x=1; while :; do x=$x$x; done"), {20, 50}).overrun, Overrun::memory);
}

TEST(Supervisor, ChargesARenewedBudgetNothingOfTheOldOne) {
    Process spinner({.command = {"/bin/sh", "-c", "while :; do :; done"}}, {});
    Supervisor earlier(spinner.id(), {0.3, 200}, {});
    earlier.wait_for_end();
    Supervisor later(spinner.id(), {}, {});
    later.renew({0.3, 200});
    later.wait_for_end();
    EXPECT_EQ(later.overrun(), Overrun::cpu);
    EXPECT_GT(spinner.stop().cpu_seconds, 0.6);
}

TEST(Run, TakesAMissingProgramForAFault) {
    EXPECT_THAT([] { run({.command = {"/no/such/program"}}, roomy); },
                testing::ThrowsMessage<Fault>(
                    "cannot run /no/such/program: failed to start it: No such file or directory"));
}

TEST(Run, TakesAKillFromOutsideForAFault) {
    EXPECT_THAT([] { run({.command = {"/bin/sh", "-c", "kill -KILL $$"}}, roomy); },
                testing::ThrowsMessage<Fault>(HasSubstr("SIGKILL")));
}

class Confined : public testing::TestWithParam<Isolation> {
protected:
    void SetUp() override {
        if (GetParam().mode == Isolation::Mode::bubblewrap && !bubblewrap_works())
            SKIP_OUTSIDE_CI("this machine allows no user namespace");
    }

    static Launch shell(const std::string& script, std::vector<fs::path> writable = {}) {
        return confined_shell(script, std::move(writable), GetParam());
    }
};

INSTANTIATE_TEST_SUITE_P(, Confined, testing::Values(Isolation(), bubblewrapped()),
                         [](const auto& each) { return std::string(each.param.name()); });

TEST_P(Confined, ProcessStartsWhileTheGraderHoldsManyDescriptors) {
    std::vector<Descriptor> held;
    while (held.size() < 600) held.push_back(input_of(""));
    EXPECT_EQ(run(shell("echo started"), roomy).output, "started\n");
}

TEST_P(Confined, ToolWritesOnlyWhereItMay) {
    const ScratchFolder allowed;
    const ScratchFolder other;
    run(shell(
            fmt::format("echo a > {}/file; echo b > {}/file", allowed.path().string(), other.path().string()),
            {allowed.path()}),
        roomy);
    EXPECT_EQ(read_file(allowed.path() / "file"), "a\n");
    EXPECT_TRUE(fs::is_empty(other.path()));
}

TEST_P(Confined, ProcessReadsOnlyWhatIsListed) {
    const ScratchFolder folder;
    write_file(folder.path() / "listed", "");
    write_file(folder.path() / "secret", "");
    const Policy policy{.isolation = GetParam(), .readable = {folder.path() / "listed"}};
    EXPECT_TRUE(can_read_under(policy, folder.path() / "listed"));
    EXPECT_FALSE(can_read_under(policy, folder.path() / "secret"));
}

TEST_P(Confined, ToolChangesNothingThatItMayOnlyRead) {
    const ScratchFolder folder;
    write_file(folder.path() / "listed", "kept");
    Launch launch =
        shell(fmt::format("echo b > {0}/listed; echo b > {0}/new; echo b > {0}.beside || echo refused",
                          folder.path().string()));
    launch.policy->readable.push_back(folder.path());
    EXPECT_EQ(run(launch, roomy).output, "refused\n");
    EXPECT_THAT(files_below(folder.path()), testing::SizeIs(1));
    EXPECT_EQ(read_file(folder.path() / "listed"), "kept");
}

TEST_P(Confined, ProcessStartsNoOther) {
    EXPECT_EQ(run(shell("(echo forked); echo no"), roomy).output.find("forked"), std::string::npos);
    EXPECT_EQ(run(shell("exec /bin/sh -c 'echo replaced'"), roomy).output, "");
}

TEST_P(Confined, ProcessSignalsNoOther) {
    Process bystander({.command = {"/bin/sleep", "600"}}, {});
    EXPECT_FALSE(run(shell(fmt::format("kill -TERM {}", bystander.id())), roomy).succeeded());
    EXPECT_EQ(bystander.stop().signal, SIGKILL);
}

TEST(OtherUser, IsKeptFromPrivateFiles) {
    if (geteuid() != 0) GTEST_SKIP() << "only root can change user";
    const ScratchFolder folder;
    write_file(folder.path() / "secret", "");
    const Policy policy{.isolation = {Isolation::Mode::user, "nobody"}};
    EXPECT_FALSE(can_read_under(policy, folder.path() / "secret"));
    EXPECT_TRUE(can_read_under(policy, "/bin/sh"));
}

}  // namespace
}  // namespace grader
