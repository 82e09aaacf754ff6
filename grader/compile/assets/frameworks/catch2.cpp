// Drives Catch2, of version 2 or 3, inside a worker.
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS  // The sanitizers say more about a crash.
#include GRADER_FRAMEWORK_HEADER

#include <cstring>

#include "harness/framework.h"

#if defined(CATCH_VERSION_MAJOR) && CATCH_VERSION_MAJOR >= 3
#define GRADER_CATCH_3
#endif

namespace {

const harness::SuiteEvents* events = nullptr;
std::string wanted;
Catch::Counts endings;  ///< Of the test cases of that name.

#ifdef GRADER_CATCH_3
using ReporterBase = Catch::StreamingReporterBase;
using Handled = void;
const Catch::TestCaseInfo& info_of(const Catch::TestCaseStats& stats) { return *stats.testInfo; }
#else
class Reporter;
using ReporterBase = Catch::StreamingReporterBase<Reporter>;
using Handled = bool;
const Catch::TestCaseInfo& info_of(const Catch::TestCaseStats& stats) { return stats.testInfo; }
#endif

class Reporter : public ReporterBase {
public:
    using ReporterBase::ReporterBase;
    static std::string getDescription() {
        return "Tells the grader";
    }  // NOLINT(readability-identifier-naming)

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
        if (info_of(stats).name == wanted) endings += stats.totals.testCases;
        ReporterBase::testCaseEnded(stats);
    }
};

void list_one(const Catch::TestCaseInfo& test, const harness::SuiteEvents& listener) {
    if (!test.isHidden())
        listener.listed(test.name.c_str(), test.lineInfo.file, static_cast<int>(test.lineInfo.line));
}

void list(const harness::SuiteEvents& listener) {
#ifdef GRADER_CATCH_3
    for (const auto* test : Catch::getRegistryHub().getTestCaseRegistry().getAllInfos())
        list_one(*test, listener);
#else
    for (const auto& test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests())
        list_one(test, listener);
#endif
}

void run(const char* name, const harness::SuiteEvents& listener) {
    events = &listener;
    wanted = name;
    std::string filter = "\"";
    for (const char letter : wanted)
        filter += std::string(std::strchr("\\\",[", letter) != nullptr ? "\\" : "") + letter;
    filter += '"';
    const char* arguments[] = {"suite", filter.c_str(), "--reporter", "grader", "--rng-seed", "1"};
    // It is never destroyed, since that would free the tests, and all that only they refer to would seem to
    // leak.
    static Catch::Session* session = new Catch::Session;
    session->run(6, arguments);
    if (endings.total() == 0) return;
    const bool any_passed = endings.passed + endings.failedButOk > 0;
    listener.ended(endings.failed > 0 ? harness::Ending::failed
                   : any_passed       ? harness::Ending::passed
                                      : harness::Ending::skipped);
}

}  // namespace

CATCH_REGISTER_REPORTER("grader", Reporter)

int main(int argc, char** argv) {
    const harness::Driver driver = {list, run};
    return harness::worker_main(argc, argv, &driver);
}
