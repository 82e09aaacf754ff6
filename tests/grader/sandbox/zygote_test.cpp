#include <gmock/gmock.h>

#include <csignal>

#include "sandbox/zygote_pool.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

class Zygotes : public testing::Test {
protected:
    Zygotes() { write_file(named_file(), "first"); }

    fs::path named_file() const { return folder_.path() / "library"; }
    std::shared_ptr<Zygote> lease() { return pool_.lease({.command = {ECHO_ZYGOTE, named_file()}}); }

    static Finished child_of(Zygote& zygote, const std::string& word) {
        const auto start = [&](const std::vector<int>& descriptors) {
            return zygote.start_child({}, {word}, descriptors);
        };
        return run("echo", start, {.cpu_seconds = 20, .memory_mb = 200});
    }

    static pid_t id_of(Zygote& zygote) { return std::stoi(child_of(zygote, "").errors); }

    ScratchFolder folder_;
    ZygotePool pool_;
};

TEST_F(Zygotes, EveryChildStartsFromTheSameMemory) {
    const auto zygote = lease();
    EXPECT_EQ(child_of(*zygote, "one").output, "one 1");
    EXPECT_EQ(child_of(*zygote, "two").output, "two 1");
}

TEST_F(Zygotes, AChildThatCannotGetReadyIsAFaultAndTheNextStillStarts) {
    const auto zygote = lease();
    EXPECT_THAT([&] { child_of(*zygote, "refuse"); },
                testing::ThrowsMessage<Fault>(testing::HasSubstr("asked to refuse")));
    EXPECT_EQ(child_of(*zygote, "next").output, "next 1");
}

TEST_F(Zygotes, OneIsKeptUntilAFileThatItWasGivenChanges) {
    const pid_t first = id_of(*lease());
    EXPECT_EQ(id_of(*lease()), first);
    write_file(named_file(), "another text");
    EXPECT_NE(id_of(*lease()), first);
}

TEST_F(Zygotes, OneThatWasKilledIsAFaultAndIsReplaced) {
    const auto zygote = lease();
    kill(id_of(*zygote), SIGKILL);
    EXPECT_THAT([&] { child_of(*zygote, "late"); },
                testing::ThrowsMessage<Fault>(testing::HasSubstr("has ended unexpectedly")));
    EXPECT_EQ(child_of(*lease(), "again").output, "again 1");
}

TEST_F(Zygotes, AnotherIsStartedOnlyForACrowd) {
    std::vector<std::shared_ptr<Zygote>> held(20);
    std::ranges::generate(held, [&] { return lease(); });
    EXPECT_EQ(held.front(), held[1]);
    EXPECT_NE(held.front(), held.back());
}

}  // namespace
}  // namespace grader
