#pragma once

#include <any>
#include <array>

#include "course/table.h"
#include "kinds/program/comparison.h"
#include "model/assignment.h"

namespace grader {

/// What an exit code other than a case's costs.
enum class ExitRule : std::uint8_t {
    compare,
    ignore,  ///< Nothing, in a case that has no NAME.exit.
    review,  ///< The case, but a person is asked if all else was right.
};
inline constexpr std::array exit_rule_names = {"compare", "ignore", "review"};

struct ProgramSettings {
    std::string cases;       ///< Its folder of them, in visible/ and in hidden/.
    std::string driver;      ///< A given source with its main, which goes into no other program.
    std::string started_as;  ///< What it finds in argv[0].
    Tolerance compare;
    bool ignores_printed = false;  ///< Only its exit code and the files that it leaves count.
    ExitRule exit = ExitRule::compare;
    bool merges_errors = false;  ///< Its standard error is part of its output.
    std::string checker;         ///< Within the tests' folder.
    std::vector<std::string> checker_arguments;
    bool is_interactive = false;       ///< The checker talks to the program as it runs.
    bool checker_gives_marks = false;  ///< Its score.txt is the marks that a case earns.
    /// A case is its input and output alone. The output must match byte for byte, with nothing on standard
    /// error.
    bool is_exact = false;
    /// The input is a board, and each line of the output a point on it: "column row" or "row column".
    std::string points;
};

Question read_program_question(const Table& table, const Assignment& so_far);

inline const ProgramSettings& program_of(const Question& question) {
    return std::any_cast<const ProgramSettings&>(question.settings);
}

}  // namespace grader
