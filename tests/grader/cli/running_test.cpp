// What happens to a grader that is still at work.

#include <poll.h>

#include <csignal>
#include <fstream>
#include <functional>

#include "cli/command_line.h"

namespace grader {
namespace {

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code gone;
    for (const auto& thread : fs::directory_iterator(fmt::format("/proc/{}/task", parent), gone)) {
        std::ifstream list(thread.path() / "children");
        for (pid_t child = 0; list >> child;) children.push_back(child);
    }
    return children;
}

std::string status_of(pid_t process) {
    std::string line;
    std::getline(std::ifstream(fmt::format("/proc/{}/stat", process)), line);
    return line;
}

bool has_ended(pid_t process) {
    const std::string status = status_of(process);
    return status.empty() || status.find(") Z") != std::string::npos;
}

class Running : public CommandLine {
protected:
    void start(const Words& arguments) {
        process_.emplace(launch(arguments),
                         std::vector{input_of("").get(), output_.theirs().get(), output_.theirs().get()});
    }

    /// The patience is only there so that a failure ends.
    bool eventually(const std::function<bool()>& holds) {
        for (int waits = 0; waits < 30'000 && !holds(); ++waits) {
            poll(nullptr, 0, 10);
            printed_ += output_.take();
        }
        return holds();
    }

    bool prints(const std::string& text) {
        return eventually([&] { return printed_.find(text) != std::string::npos; });
    }

    /// Starts a check whose worker sleeps in its first call, and returns that worker.
    pid_t start_sleeper() {
        edit("Trade.h", "#include <numeric>", "#include <unistd.h>\nconst int slept = pause();");
        start({"check", "--part", "b", "--jobs", "1"});
        pid_t sleeper = 0;
        eventually([&] {
            for (const pid_t zygote : children_of(process_->id())) {
                for (const pid_t child : children_of(zygote)) {
                    if (status_of(child).find("(worker) S") != std::string::npos) sleeper = child;
                }
            }
            return sleeper != 0;
        });
        return sleeper;
    }

    Exit finish() {
        eventually([&] { return has_ended(process_->id()); });
        printed_ += output_.take();
        return process_->stop();
    }

    Capture output_;
    std::string printed_;
    std::optional<Process> process_;
};

TEST_F(Running, CtrlCLeavesNoProcessAndNoFile) {
    const pid_t worker = start_sleeper();
    ASSERT_GT(worker, 0);
    kill(process_->id(), SIGINT);
    EXPECT_EQ(finish().signal, SIGINT);
    EXPECT_TRUE(eventually([&] { return has_ended(worker); }));
    EXPECT_TRUE(fs::is_empty(temporary_));
}

TEST_F(Running, KillingTheGraderKillsItsWorkers) {
    const pid_t worker = start_sleeper();
    ASSERT_GT(worker, 0);
    process_->stop();
    EXPECT_TRUE(eventually([&] { return has_ended(worker); }));
}

TEST_F(Running, AKilledWorkerIsAFaultAndNoZero) {
    const pid_t worker = start_sleeper();
    ASSERT_GT(worker, 0);
    kill(worker, SIGKILL);
    EXPECT_EQ(finish().code, 3);
    EXPECT_THAT(printed_, Not(HasSubstr("Total")));
}

TEST_F(Running, WatchChecksAgainAfterASaveByRenaming) {
    start({"check", "--watch", "--part", "b"});
    ASSERT_TRUE(prints("5 / 5"));
    edit("Trade.h", "if (begin == end) return 0;", "if (begin == end) return 1;");
    EXPECT_TRUE(prints("4 / 5"));
}

}  // namespace
}  // namespace grader
