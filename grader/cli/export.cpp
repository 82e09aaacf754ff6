#include "cohort/export/export.h"

#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"

namespace grader {

void add_export(Command& root) {
    const auto request = std::make_shared<ExportRequest>();
    Command command =
        root.subcommand("export", "Fill in Moodle's or Canvas's own grade sheet",
                        "grader export marks/ --to moodle --template worksheet.csv --out upload.csv");
    command.option("results", "DIR", request->results, "The results folder of grader mark")
        .required()
        .choice("--to", {"moodle", "canvas"}, request->platform, "The platform")
        .required()
        .option("--template", "CSV", request->sheet, "The sheet as it was downloaded from the platform")
        .required()
        .option("--out", "PATH", request->out, "The filled-in sheet; a zip of feedback goes beside it")
        .required()
        .option("--part", "ID", request->part, "Export this part's marks, and not the total")
        .option("--column", "TITLE", request->column, "Canvas: the assignment's column, if there are several")
        .flag("--allow-open-reviews", request->allow_open_reviews,
              "Go on, and export marks that are still provisional");
    accept_course_options(command);
    command.runs([request] {
        print_report(export_marks(*request, tell_user));
        return exit_code::done;
    });
}

}  // namespace grader
