// The main program of a suite that the grader runs. With --list it only names its tests.

#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/codec.h"
#include "harness/relay.h"
#include "harness/session.h"

namespace harness {
namespace {

template <typename... Fields>
void tell_grader(SuiteMessage kind, const Fields&... fields) {
    Writer out;
    encode(out, kind);
    (encode(out, fields), ...);
    if (!send_frame(relay_descriptor, out.bytes())) std::_Exit(EXIT_FAILURE);
}

std::string full_name(const testing::TestInfo& test) {
    return std::string(test.test_suite_name()) + "." + test.name();
}

class Reporter : public testing::EmptyTestEventListener {
    void OnTestStart(const testing::TestInfo& test) override {
        Session::current() = Session();
        tell_grader(SuiteMessage::started, full_name(test));
    }

    void OnTestPartResult(const testing::TestPartResult& result) override {
        if (result.failed())
            tell_grader(SuiteMessage::failed, Session::current().take_evidence(result.summary()));
    }

    void OnTestEnd(const testing::TestInfo& test) override {
        try {
            if (!test.result()->Failed()) Session::current().call(end_of_test, {.shown = "the destructor"});
        } catch (...) {
            tell_grader(SuiteMessage::failed, Session::current().take_evidence(""));
        }
        tell_grader(SuiteMessage::ended, test.result()->Skipped());
    }
};

void list_tests(const testing::UnitTest& tests) {
    for (int group = 0; group < tests.total_test_suite_count(); ++group) {
        const testing::TestSuite& suite = *tests.GetTestSuite(group);
        for (int index = 0; index < suite.total_test_count(); ++index) {
            const testing::TestInfo& test = *suite.GetTestInfo(index);
            tell_grader(SuiteMessage::listed, full_name(test), std::string(test.file()), test.line());
        }
    }
}

}  // namespace

Reply send_call(const char* name, const std::string& arguments) {
    tell_grader(SuiteMessage::call, std::string(name), arguments);
    const std::optional<std::string> reply = receive_frame(relay_descriptor);
    if (!reply) std::_Exit(EXIT_FAILURE);
    return decode_reply(*reply);
}

void announce_shrinking() { tell_grader(SuiteMessage::shrinking); }

}  // namespace harness

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest& tests = *testing::UnitTest::GetInstance();
    if (argc > 1 && std::string_view(argv[1]) == "--list") {
        harness::list_tests(tests);
        return EXIT_SUCCESS;
    }
    delete tests.listeners().Release(tests.listeners().default_result_printer());
    tests.listeners().Append(new harness::Reporter);
    [[maybe_unused]] const int failed = RUN_ALL_TESTS();  // The grader has been told which.
    return EXIT_SUCCESS;
}
