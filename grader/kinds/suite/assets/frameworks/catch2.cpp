// Drives Catch2, of version 2 or 3, inside a worker.
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS  // The sanitizers say more about a crash.
#include GRADER_FRAMEWORK_HEADER

#include "harness/framework.h"

#if defined(CATCH_VERSION_MAJOR) && CATCH_VERSION_MAJOR >= 3
#define GRADER_CATCH_3
#endif

namespace {

const harness::SuiteEvents* events = nullptr;
Catch::Counts endings;  ///< Of the test cases of that name.

#ifdef GRADER_CATCH_3
using Base = Catch::StreamingReporterBase;
using Handled = void;
std::vector<Catch::TestCaseInfo*> all_tests() {
    return Catch::getRegistryHub().getTestCaseRegistry().getAllInfos();
}
void add_tag(Catch::TestCaseInfo& test, const char* tag) { test.tags.emplace_back(tag); }
#else
class Reporter;
using Base = Catch::StreamingReporterBase<Reporter>;
using Handled = bool;
std::vector<Catch::TestCaseInfo*> all_tests() {
    std::vector<Catch::TestCaseInfo*> tests;
    for (const Catch::TestCase& test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests())
        tests.push_back(const_cast<Catch::TestCase*>(&test));
    return tests;
}
void add_tag(Catch::TestCaseInfo& test, const char* tag) { test.lcaseTags.emplace_back(tag); }
#endif

class Reporter : public Base {
public:
    using Base::Base;
    // NOLINTNEXTLINE(readability-identifier-naming)
    static std::string getDescription() { return "Tells the grader"; }

    void assertionStarting(const Catch::AssertionInfo& /*assertion*/) override {}

    Handled assertionEnded(const Catch::AssertionStats& stats) override {
        const Catch::AssertionResult& result = stats.assertionResult;
        if (result.isOk()) return Handled(true);
        std::string message;
        for (std::size_t depth = 1; depth < m_sectionStack.size(); ++depth)
            message += "in the section " + m_sectionStack[depth].name + "\n";
        const bool by_exception = result.getResultType() == Catch::ResultWas::ThrewException;
        if (result.hasExpression() && !result.getTestMacroName().empty())
            message += result.getExpressionInMacro() + "\n";
        if (result.hasExpandedExpression())
            message += "with the values " + result.getExpandedExpression() + "\n";
        if (result.getResultType() == Catch::ResultWas::DidntThrowException)
            message += "nothing was thrown\n";
        if (by_exception) message += "an exception was not expected: ";
        for (const Catch::MessageInfo& info : stats.infoMessages) message += info.message + "\n";
        events->failed(message.c_str(), result.getSourceInfo().file,
                       static_cast<int>(result.getSourceInfo().line), by_exception);
        return Handled(true);
    }

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        endings += stats.totals.testCases;
        Base::testCaseEnded(stats);
    }
};

void list(const harness::SuiteEvents& listener) {
    for (const Catch::TestCaseInfo* test : all_tests()) {
        if (!test->isHidden())
            listener.listed(test->name.c_str(), test->lineInfo.file, static_cast<int>(test->lineInfo.line));
    }
}

void run(const char* name, const harness::SuiteEvents& listener) {
    events = &listener;
    // No filter selects exactly one name: "operator*" would be a pattern.
    for (Catch::TestCaseInfo* test : all_tests()) {
        if (test->name == name) add_tag(*test, "grader-wanted");
    }
    const char* arguments[] = {"suite", "[grader-wanted]", "--reporter", "grader", "--rng-seed", "1"};
    // It is never destroyed, since that would free the tests, and all that only they refer to would seem to
    // leak.
    static Catch::Session* session = new Catch::Session;
    session->run(6, arguments);
    if (endings.total() == 0) return;
    const bool any_passed = endings.passed + endings.failedButOk > 0;
    if (endings.failed > 0) return listener.ended(harness::Ending::failed);
    listener.ended(any_passed ? harness::Ending::passed : harness::Ending::skipped);
}

}  // namespace

CATCH_REGISTER_REPORTER("grader", Reporter)

int main(int argc, char** argv) {
    const harness::Driver driver = {list, run};
    return harness::worker_main(argc, argv, &driver);
}
