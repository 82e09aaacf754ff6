// Listens to Catch, of version 1, 2 or 3.

#ifndef CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_RUNNER
#endif
#include GRADER_FRAMEWORK_HEADER

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "harness/framework.h"

#if defined(CATCH_VERSION_MAJOR) && CATCH_VERSION_MAJOR >= 3
#define GRADER_CATCH_3
#endif

namespace grader_driver {

const harness::SuiteEvents* events = nullptr;
/// What the framework prints while it lists the tests. Null at any other time.
std::stringstream* printed = nullptr;

#ifdef GRADER_CATCH_3
using Base = Catch::EventListenerBase;
using Handled = void;
#else
using Base = Catch::TestEventListenerBase;
using Handled = bool;
#endif

void tell_listed(const Catch::TestCaseInfo& test) {
    events->listed(test.name.c_str(), std::string(test.lineInfo.file).c_str(),
                   static_cast<int>(test.lineInfo.line));
}

class Listener : public Base {
public:
    using Base::Base;

#ifdef GRADER_CATCH_3
    void listTests(const std::vector<Catch::TestCaseHandle>& tests) override {
        for (const Catch::TestCaseHandle& test : tests) tell_listed(test.getTestCaseInfo());
    }
#endif

    void testCaseStarting(const Catch::TestCaseInfo& test) override {
        // A main that does not pass its arguments on runs the tests when it is asked to list them.
        if (printed != nullptr) tell_listed(test);
        events->started(test.name.c_str());
    }

    void sectionStarting(const Catch::SectionInfo& section) override { sections_.push_back(section.name); }

    void sectionEnded(const Catch::SectionStats& /*stats*/) override {
        if (!sections_.empty()) sections_.pop_back();
    }

    Handled assertionEnded(const Catch::AssertionStats& stats) override {
        const Catch::AssertionResult& result = stats.assertionResult;
        if (result.isOk()) return Handled(true);
        std::string message;
        for (std::size_t depth = 1; depth < sections_.size(); ++depth)
            message += "in the section " + sections_[depth] + "\n";
        const bool by_exception = result.getResultType() == Catch::ResultWas::ThrewException;
        if (result.hasExpression() && !std::string(result.getTestMacroName()).empty())
            message += result.getExpressionInMacro() + "\n";
        if (result.hasExpandedExpression())
            message += "with the values " + result.getExpandedExpression() + "\n";
        if (result.getResultType() == Catch::ResultWas::DidntThrowException)
            message += "nothing was thrown\n";
        if (by_exception) message += "an exception was not expected: ";
        for (const Catch::MessageInfo& info : stats.infoMessages) message += info.message + "\n";
        // Later versions no longer count the assertion's own message among those.
        const std::string own = std::string(result.getMessage());
        if (message.find(own) == std::string::npos) message += own + "\n";
        events->failed(message.c_str(), std::string(result.getSourceInfo().file).c_str(),
                       static_cast<int>(result.getSourceInfo().line), by_exception);
        return Handled(true);
    }

    void testCaseEnded(const Catch::TestCaseStats& stats) override {
        const Catch::Counts& counts = stats.totals.testCases;
        if (counts.failed > 0) return events->ended(harness::Ending::failed);
        events->ended(counts.passed + counts.failedButOk > 0 ? harness::Ending::passed
                                                             : harness::Ending::skipped);
    }

private:
    std::vector<std::string> sections_;
};

#ifdef CATCH_REGISTER_LISTENER
CATCH_REGISTER_LISTENER(Listener)
#else
INTERNAL_CATCH_REGISTER_LISTENER(Listener)
#endif

void listen(const harness::SuiteEvents& worker, const char* /*wanted*/) { events = &worker; }

/// In version 2, a listener is not told of the list. Each line of it is NAME, a tab, and @FILE:LINE.
void tell_of_printed_list() {
    for (std::string line; std::getline(*printed, line);) {
        const std::size_t place = line.rfind("\t@");
        const std::size_t colon = line.rfind(':');
        if (place == std::string::npos || colon == std::string::npos || colon < place) continue;
        const bool is_quoted = line.compare(0, 2, "\"#") == 0;
        const std::string name = is_quoted ? line.substr(1, place - 2) : line.substr(0, place);
        events->listed(name.c_str(), line.substr(place + 2, colon - place - 2).c_str(),
                       std::atoi(line.c_str() + colon + 1));
    }
}

#ifdef CATCH_NULL  // Only version 1 has it, whose early releases cannot print where a test is.
int list(harness::Main /*start*/) {
    for (const Catch::TestCase& test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
        if (!test.isHidden()) tell_listed(test);
    }
    return 0;
}
#else
int list(harness::Main start) {
#ifdef GRADER_CATCH_3
    std::vector<const char*> arguments = {"suite", "~[.]",  "--list-tests", "--order",
                                          "decl",  "--out", "/dev/null"};
#else
    std::vector<const char*> arguments = {"suite", "~[.]", "--list-test-names-only", "--verbosity", "high"};
#endif
    arguments.push_back(nullptr);
    printed = new std::stringstream;
    std::cout.rdbuf(printed->rdbuf());
    std::atexit(tell_of_printed_list);  // A main may end with exit.
    start(static_cast<int>(arguments.size()) - 1, const_cast<char**>(arguments.data()));
    tell_of_printed_list();
    return 0;
}
#endif

int usual_main(int argc, char** argv) { return Catch::Session().run(argc, argv); }

}  // namespace grader_driver

extern "C" const harness::Driver harness_driver = {grader_driver::listen, grader_driver::list,
                                                   grader_driver::usual_main};
