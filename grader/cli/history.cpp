#include "cohort/export/history.h"

#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"

namespace grader {
namespace {

struct HistoryOptions {
    std::string results;
    std::string id;
};

}  // namespace

void add_history(Command& root) {
    const auto options = std::make_shared<HistoryOptions>();
    Command command = root.subcommand(
        "history", "Show how a student's marks came to be: what changed, when, by whom and why",
        "grader history marks/ k1234567");
    command.option("results", "DIR", options->results, "The results folder of grader mark")
        .required()
        .option("student", "ID", options->id, "The student (default: everyone)");
    command.runs([options] {
        print_report(history_text(ResultsFolder::to_read(options->results, tell_user), options->id));
        return exit_code::done;
    });
}

}  // namespace grader
