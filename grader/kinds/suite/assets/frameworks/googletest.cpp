// Listens to GoogleTest, and gMock with it.

#include GRADER_FRAMEWORK_HEADER

#include <cstdlib>

#include "harness/framework.h"

namespace grader_driver {

const harness::SuiteEvents* events = nullptr;

std::string name_of(const testing::TestInfo& test) {
    return std::string(test.test_suite_name()) + "." + test.name();
}

class Listener : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override { events->started(name_of(test).c_str()); }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        const bool by_exception = result.file_name() == nullptr && result.fatally_failed();
        if (result.failed())
            events->failed(result.summary(), result.file_name(), result.line_number(), by_exception);
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        if (test.result()->Failed()) return events->ended(harness::Ending::failed);
        events->ended(test.result()->Skipped() ? harness::Ending::skipped : harness::Ending::passed);
    }
};

void listen(const harness::SuiteEvents& worker, const char* wanted) {
    events = &worker;
    // The flags are set here too, since a suite's main need not pass its arguments on.
    if (*wanted != '\0') testing::GTEST_FLAG(filter) = wanted;
    testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
    delete listeners.Release(listeners.default_result_printer());
    listeners.Append(new Listener);
}

void tell_of_tests() {
    const testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    for (int group = 0; group < tests.total_test_suite_count(); ++group) {
        const testing::TestSuite& suite = *tests.GetTestSuite(group);
        for (int index = 0; index < suite.total_test_count(); ++index) {
            const testing::TestInfo& test = *suite.GetTestInfo(index);
            if (test.should_run()) events->listed(name_of(test).c_str(), test.file(), test.line());
        }
    }
}

int list(harness::Main start) {
    testing::GTEST_FLAG(list_tests) = true;
    const char* arguments[] = {"suite", nullptr};
    std::atexit(tell_of_tests);  // A main may end with exit.
    start(1, const_cast<char**>(arguments));
    tell_of_tests();
    return 0;
}

int usual_main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}

}  // namespace grader_driver

extern "C" const harness::Driver harness_driver = {grader_driver::listen, grader_driver::list,
                                                   grader_driver::usual_main};
