#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "compile/workbench.h"
#include "model/result.h"
#include "run/calls/call_worker.h"

namespace grader {

/// Why a CALL cannot be made.
struct Refusal {
    Status status = Status::compile_error;
    CompileError error;
};

struct TestOutcome {
    TestResult result;
    std::optional<CompileError> compile_error;
    std::string doubt;  ///< As in a Death.
    /// The tripwires of the functions that ran, by the name of the CALL; by an empty name, while loading.
    std::map<std::string, std::set<int>> entered;
};

/// By the test's name.
using TestOutcomes = std::map<std::string, TestOutcome>;

struct SuiteTrial {
    const Assignment& assignment;
    const Workbench& bench;
    fs::path suite;
    Loadable code;
    std::map<std::string, Refusal> refusals;  ///< By the CALL's name.
    std::vector<PlannedTest> tests;
};

/// The tests in a suite program, not yet given to criteria.
std::vector<PlannedTest> list_tests(const fs::path& suite, const Assignment& assignment);

/// Runs the tests, each against a fresh worker. Throws Starved if the machine is too busy.
TestOutcomes run_suite(const SuiteTrial& trial, Zygote& zygote);

/// The limits of one test.
Budget budget_of(const PlannedTest& test, const Assignment& assignment);

}  // namespace grader
