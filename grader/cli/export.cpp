#include "cohort/export/export.h"

#include <memory>

#include "cli/commands.h"
#include "cli/one_submission.h"
#include "support/errors.h"

namespace grader {
namespace {

struct ExportOptions {
    ExportRequest request;
    bool scale = false;
    bool no_scale = false;
};

int run_export(const ExportOptions& options) {
    if (options.scale && options.no_scale) throw InputError("give --scale or --no-scale, and not both");
    ExportRequest request = options.request;
    if (options.scale || options.no_scale) request.scale = options.scale;
    print_report(export_marks(request, tell_user));
    return exit_code::done;
}

}  // namespace

void add_export(Command& root) {
    const auto options = std::make_shared<ExportOptions>();
    ExportRequest& request = options->request;
    Command command =
        root.subcommand("export", "Fill in the grade sheet of Moodle, Canvas or Brightspace",
                        "grader export marks/ --to moodle --template worksheet.csv --out upload.csv");
    command.option("results", "DIR", request.results, "The results folder of grader mark")
        .required()
        .choice("--to", platforms_with_sheets, request.platform, "The platform")
        .required()
        .option("--template", "CSV", request.sheet, "The sheet as it was downloaded from the platform")
        .required()
        .option("--out", "PATH", request.out, "The filled-in sheet; a zip of feedback goes beside it")
        .required()
        .option("--part", "ID", request.part, "Export this part's marks, and not the total")
        .option("--column", "TITLE", request.column, "The assignment's column, if the sheet has several")
        .flag("--scale", options->scale, "Convert the marks to the sheet's maximum, where that is not ours")
        .flag("--no-scale", options->no_scale, "Send the marks as they are, although the maximum is not ours")
        .flag("--allow-open-reviews", request.allow_open_reviews,
              "Go on, and export marks that are still provisional");
    command.runs([options] { return run_export(*options); });
}

}  // namespace grader
