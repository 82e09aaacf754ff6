#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/rules.h"
#include "model/sighting.h"
#include "model/usage.h"

// What the grader asks of the rules about one translation unit, and what they answer.

namespace grader {

struct QuestionRules {
    std::string id;
    std::string function;  ///< As the adapter spells it; it may name a class. Empty for a suite.
    std::string file;      ///< Where the student was asked to write it.
    std::vector<std::string> builds_on;  ///< Question ids.
    /// The adapter's functions that call the question. With none in the translation unit, the question
    /// is every declaration of its name.
    std::vector<std::string> entries;
    std::vector<RuleSetting> rules;  ///< The assignment's, with the question's own on top.
    CodeStart start = CodeStart::nowhere;
};

struct AnalysisRequest {
    std::string student_folder;            ///< Files beneath it are the student's own code...
    std::vector<std::string> given_files;  ///< ...except these, which the course supplies.
    std::string file;                      ///< The student's file that the adapter includes.
    std::vector<QuestionRules> questions;  ///< Those of `file`, and those that they build on.
    std::vector<RuleSetting> rules;        ///< For code that no question reaches.
    bool has_other_units = false;          ///< What is declared here may be defined in another.
    bool is_whole_files = false;           ///< The question is all the code, and not one function.
    bool is_for_suite = false;             ///< The target is linked with a suite of the course's.
    bool has_libraries = false;            ///< Any of the system's may define what it declares.
    int first_tripwire = 0;                ///< Each unit of a target numbers its own.
    bool explains = true;                  ///< The AST is also searched for facts that decide no mark.
    bool lists_definitions = false;        ///< Each question is to say which definitions it reaches.
    std::optional<ClueSearch> clue_search;
    bool ends_with_report = false;         ///< No object is wanted.
    std::vector<std::string> asked_names;  ///< Of functions that the tests expect the student to write.
    bool can_fill_with_zeros = false;      ///< The code is to heed `zero_fill_symbol`.
    bool tells_failed_reads = false;  ///< It is to tell the worker if a read that it does not check fails.
    bool is_watched = false;          ///< It is to tell the watcher all that it does.
    bool screens_warnings = false;    ///< The report is to say whether the unit is free of them.
};

/// What is found if the function with this tripwire runs, although the graph says that it will not.
struct Tripwire {
    int number = 0;
    std::vector<Finding> findings;
};

/// What a question reaches if it reaches a definition that other units can refer to.
struct Export {
    std::string usr;  ///< Clang's name for the declaration, which is the same in every unit.
    std::vector<Finding> findings;
    std::vector<std::string> needs;
    std::vector<Location> definitions;
    Usage usage;
};

struct QuestionAnalysis {
    std::vector<Location> declarations;  ///< The name in each declaration of it. None if it is absent.
    std::vector<Finding> findings;
    std::vector<Tripwire> tripwires;
    std::vector<std::string> needs;  ///< The USRs of what it reaches and this unit does not define.
    std::vector<Export> exports;
    std::vector<Location> definitions;  ///< If they were asked for, the name in each that it reaches.
    Usage usage;  ///< Where there are other units, must-use is judged only once all have been joined.
};

/// A use of something that is declared and never defined.
struct UndefinedUse {
    std::string name;
    Location declared;  ///< Empty unless the student declared it.
    Location used;      ///< In the student's code, unless `entry` uses it directly.
    std::string entry;
    bool is_from_library = false;  ///< One that workers do not have, such as GoogleTest.

    auto operator<=>(const UndefinedUse&) const = default;
};

/// A variable whose initialiser runs when the code is loaded.
struct StartupCode {
    Location variable;
    std::vector<Location> reaches;
};

struct Analysis {
    std::map<std::string, QuestionAnalysis> questions;  ///< By id.
    /// By entry, the name in each of the student's definitions that it reaches, however far away.
    std::map<std::string, std::vector<Location>> reaches;
    std::vector<StartupCode> startup;
    std::vector<UndefinedUse> undefined;
    std::vector<Finding> unreached;
    std::vector<Tripwire> startup_tripwires;  ///< For functions that run while the code is loaded.
    /// No call can affect a later one. It is known only of a target with one unit.
    bool is_stateless = false;
    bool sets_every_value = false;      ///< So a test that fails would fail whatever unset memory held.
    bool may_vary_by_compiler = false;  ///< So a test that fails might pass if GCC built it.
};

}  // namespace grader
