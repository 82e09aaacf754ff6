#pragma once

#include <optional>

#include "kinds/program/cases.h"
#include "sandbox/process.h"

// A checker is asked as Kattis asks an output validator: with the input, the expected output, a folder for
// feedback and any arguments of its own. Each function throws Fault if the checker fails.

namespace grader {

struct Checker {
    Words command;  ///< Empty if there is none.
    Words arguments;
};

struct CheckersAnswer {
    bool accepts = false;
    std::string message;
    std::optional<double> multiplier;
    std::optional<double> score;
};

/// "a hidden case", or "the case NAME".
std::string case_for_message(const PlannedTest& test);

/// It reads what the program printed.
CheckersAnswer ask_checker(const Checker& checker, const PlannedTest& test, const ProgramCase& asked,
                           const std::string& output);

struct Conversation {
    CheckersAnswer answer;
    bool checker_ended_first = false;  ///< So the way in which the program ended did not decide its answer.
};

/// It talks to the program that `run_program` runs, on the case with its `pipes` set.
Conversation talk_with_checker(const Checker& checker, const PlannedTest& test, ProgramCase asked,
                               const std::function<void(const ProgramCase&)>& run_program);

}  // namespace grader
