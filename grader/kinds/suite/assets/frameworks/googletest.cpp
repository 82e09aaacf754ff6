// Drives GoogleTest, and gMock with it, inside a worker.
#include GRADER_FRAMEWORK_HEADER

#include <cstdlib>
#include <cstring>

#include "harness/framework.h"

namespace {

class Reporter : public testing::EmptyTestEventListener {
public:
    explicit Reporter(const harness::SuiteEvents& events) : events_(events) {}

    const testing::TestInfo* ended = nullptr;

private:
    void OnTestPartResult(const testing::TestPartResult& result) override {
        const bool by_exception = result.file_name() == nullptr && result.fatally_failed();
        if (result.failed())
            events_.failed(result.summary(), result.file_name(), result.line_number(), by_exception);
    }
    void OnTestEnd(const testing::TestInfo& test) override { ended = &test; }

    const harness::SuiteEvents& events_;
};

void list(const harness::SuiteEvents& events) {
    testing::InitGoogleTest();
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    for (int group = 0; group < tests.total_test_suite_count(); ++group) {
        const testing::TestSuite& suite = *tests.GetTestSuite(group);
        for (int index = 0; index < suite.total_test_count(); ++index) {
            const testing::TestInfo& test = *suite.GetTestInfo(index);
            const std::string name = std::string(suite.name()) + "." + test.name();
            const bool is_disabled = name.rfind("DISABLED_", 0) == 0 ||
                                     name.find(".DISABLED_") != std::string::npos ||
                                     name.find("/DISABLED_") != std::string::npos;
            if (!is_disabled) events.listed(name.c_str(), test.file(), test.line());
        }
    }
}

void run(const char* name, const harness::SuiteEvents& events) {
    testing::InitGoogleTest();
    testing::GTEST_FLAG(filter) = name;
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    Reporter* reporter = new Reporter(events);
    listeners.Append(reporter);
    const bool failed = RUN_ALL_TESTS() != 0;
    if (reporter->ended == nullptr) return;
    if (failed) return events.ended(harness::Ending::failed);
    events.ended(reporter->ended->result()->Skipped() ? harness::Ending::skipped : harness::Ending::passed);
}

}  // namespace

/// CaptureStdout and its relatives insist on /tmp, and a test may write only in its own folder.
extern "C" int mkstemp(char* pattern) {
    if (std::strncmp(pattern, "/tmp/", 5) == 0) std::memcpy(pattern, ".////", 5);
    return mkostemp(pattern, 0);
}

int main(int argc, char** argv) {
    const harness::Driver driver = {list, run};
    return harness::worker_main(argc, argv, &driver);
}
