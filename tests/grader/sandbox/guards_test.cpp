// Every guard, for each role, under bubblewrap and under each version of Landlock that this kernel can play.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>

#include <climits>
#include <csignal>

#include "sandbox/bubblewrapped.h"
#include "sandbox/confinement.h"
#include "sandbox/landlock.h"
#include "sandbox/process.h"
#include "skipping.h"

namespace {
long latest_landlock = LONG_MAX;
}

// The linker sends this program's uses of `syscall` here. A kernel enforces only the rights that it is asked
// to, so one that claims an earlier version of Landlock behaves as that version does.
extern "C" long real_syscall(long number, ...) asm("__real_syscall");
extern "C" long aged_syscall(long number, long first, long second, long third, long fourth, long fifth,
                             long sixth) asm("__wrap_syscall");

long aged_syscall(long number, long first, long second, long third, long fourth, long fifth, long sixth) {
    constexpr long create_ruleset = 444;
    const long result = real_syscall(number, first, second, third, fourth, fifth, sixth);
    return number == create_ruleset && first == 0 ? std::min(result, latest_landlock) : result;
}

namespace grader {
namespace {

/// 0 stands for bubblewrap.
class Guards : public testing::TestWithParam<int> {
protected:
    using Attempt = std::function<long()>;

    void SetUp() override {
        if (GetParam() == 0 && !bubblewrap_works()) SKIP_OUTSIDE_CI("this machine allows no user namespace");
        if (GetParam() > landlock_version()) GTEST_SKIP() << "this kernel's Landlock is older";
        if (GetParam() > 0) latest_landlock = GetParam();
        for (const fs::path& folder : {own_, lent_, secret_}) write_file(folder / "file", "kept");
        for (const fs::path& folder : {lent_, secret_}) fs::create_directory(folder / "empty");
    }

    void TearDown() override { latest_landlock = LONG_MAX; }

    /// Whether the system call goes through.
    bool allows(Role role, const Attempt& attempt) const {
        Policy policy{GetParam() == 0 ? bubblewrapped() : Isolation(), role, {lent_}};
        if (role == Role::tool || policy.is_for_a_test()) policy.writable = {own_};
        Confinement confinement(policy, file_view_for(policy));
        const pid_t parent = getpid();
        const pid_t child = fork();
        if (child == 0) {
            std::signal(SIGSYS, [](int /*signal*/) { _exit(1); });
            if (confinement.enter(parent) != nullptr) _exit(2);
            _exit(attempt() >= 0 ? 0 : 1);
        }
        int status = -1;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFEXITED(status) && WEXITSTATUS(status) < 2) << status;
        return status == 0;
    }

    void expect_refused(const std::map<std::string, Attempt>& attempts) const {
        for (const Role role : {Role::tool, Role::program, Role::worker, Role::test, Role::plain}) {
            for (const auto& [name, attempt] : attempts)
                EXPECT_FALSE(allows(role, attempt)) << name << ", in role " << static_cast<int>(role);
        }
    }

    ScratchFolder scratch_;
    fs::path own_ = scratch_.path() / "own";
    fs::path lent_ = scratch_.path() / "lent";
    fs::path secret_ = scratch_.path() / "secret";
};

INSTANTIATE_TEST_SUITE_P(, Guards, testing::Range(0, 8), [](const auto& each) {
    return each.param == 0 ? "bubblewrap" : "landlock" + std::to_string(each.param);
});

TEST_P(Guards, LetATestUseItsOwnFolderAndReadWhatIsLent) {
    const fs::path own = own_ / "file";
    const fs::path lent = lent_ / "file";
    EXPECT_TRUE(allows(Role::test, [&] { return open(own.c_str(), O_WRONLY | O_TRUNC); }));
    EXPECT_EQ(read_file(own), "");
    EXPECT_TRUE(allows(Role::test, [&] { return open(own.c_str(), O_RDWR | O_CREAT | O_TRUNC, 0600); }));
    EXPECT_TRUE(allows(Role::test, [&] { return open("/dev/null", O_WRONLY | O_CREAT | O_TRUNC, 0600); }));
    EXPECT_TRUE(allows(Role::worker, [&] { return open(lent.c_str(), O_RDONLY); }));
}

TEST_P(Guards, LetNothingElseBeChanged) {
    const fs::path own = own_ / "taken";
    for (const fs::path& folder : {lent_, secret_}) {
        const fs::path file = folder / "file";
        const fs::path fresh = folder / "new";
        const fs::path empty = folder / "empty";
        std::map<std::string, Attempt> attempts = {
            {"create", [&] { return open(fresh.c_str(), O_RDONLY | O_CREAT, 0600); }},
            {"create unnamed", [&] { return open(folder.c_str(), O_WRONLY | O_TMPFILE, 0600); }},
            {"truncate", [&] { return truncate(file.c_str(), 0); }},
            {"ftruncate", [&] { return ftruncate(open(file.c_str(), O_RDONLY), 0); }},
            {"unlink", [&] { return unlink(file.c_str()); }},
            {"rename", [&] { return rename(file.c_str(), fresh.c_str()); }},
            {"take", [&] { return rename(file.c_str(), own.c_str()); }},
            {"link", [&] { return link(file.c_str(), own.c_str()); }},
            {"symlink", [&] { return symlink(own.c_str(), fresh.c_str()); }},
            {"write through a link",
             [&] {
                 const fs::path link = own_ / ("to_" + folder.filename().string());
                 if (symlink(file.c_str(), link.c_str()) != 0 && errno != EEXIST) return -1;
                 return open(link.c_str(), O_WRONLY);
             }},
            {"mkdir", [&] { return mkdir(fresh.c_str(), 0700); }},
            {"mkfifo", [&] { return mkfifo(fresh.c_str(), 0600); }},
            {"rmdir", [&] { return rmdir(empty.c_str()); }},
            {"chmod", [&] { return chmod(file.c_str(), 0); }},
            {"chown", [&] { return chown(file.c_str(), getuid(), getgid()); }},
            {"utimensat", [&] { return utimensat(AT_FDCWD, file.c_str(), nullptr, 0); }},
            {"setxattr", [&] { return setxattr(file.c_str(), "user.mark", "x", 1, 0); }}};
        for (const int flags :
             {O_WRONLY, O_RDWR, O_WRONLY | O_APPEND, O_RDONLY | O_TRUNC, O_ACCMODE, O_ACCMODE | O_TRUNC}) {
            attempts[fmt::format("openat {:#o}", flags)] = [&, flags] { return open(file.c_str(), flags); };
#ifdef SYS_open
            attempts[fmt::format("open {:#o}", flags)] = [&, flags] {
                return real_syscall(SYS_open, file.c_str(), flags);
            };
#endif
        }
        expect_refused(attempts);
        EXPECT_THAT(files_below(folder), testing::ElementsAre(file));
        EXPECT_EQ(read_file(file), "kept");
    }
}

TEST_P(Guards, LetNothingElseBeRead) {
    const fs::path file = secret_ / "file";
    expect_refused({{"file", [&] { return open(file.c_str(), O_RDONLY); }},
                    {"folder", [&] { return open(secret_.c_str(), O_RDONLY | O_DIRECTORY); }}});
}

TEST_P(Guards, LetNoOtherProcessBeStartedOrReached) {
    Process bystander({.command = {"/bin/sleep", "600"}}, {});
    const pid_t other = bystander.id();
    const std::string memory = fmt::format("/proc/{}/mem", other);
    expect_refused({{"fork", [] { return real_syscall(SYS_clone, SIGCHLD, 0, 0, 0, 0); }},
                    {"exec", [] { return execl("/bin/true", "true", nullptr); }},
                    {"socket", [] { return socket(AF_UNIX, SOCK_STREAM, 0); }},
                    {"kill", [&] { return kill(other, SIGTERM); }},
                    {"tgkill", [&] { return real_syscall(SYS_tgkill, other, other, SIGABRT); }},
                    {"ptrace", [&] { return ptrace(PTRACE_SEIZE, other, nullptr, nullptr); }},
                    {"memory", [&] { return open(memory.c_str(), O_RDONLY); }}});
    EXPECT_EQ(bystander.stop().signal, SIGKILL);
}

}  // namespace
}  // namespace grader
