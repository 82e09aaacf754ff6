#include <fmt/format.h>

#include <cstdio>
#include <memory>

#include "authoring/kit/account.h"
#include "authoring/kit/dates.h"
#include "authoring/kit/kit.h"
#include "cli/commands.h"
#include "cli/shared_options.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct KitArguments {
    CourseOptions course;
    std::string out;
    std::string destination = "students";
    std::string term;
    std::string grader_url;
    std::string grader_digest;
    std::string grader_package;
};

void refuse_unused_options(const KitArguments& arguments) {
    if (arguments.out.empty()) throw InputError("--out needs a path");
    if (arguments.destination == "gradescope" && !arguments.term.empty()) {
        throw InputError("--term dates the students' handout; Gradescope keeps its own deadlines");
    }
    if (arguments.grader_package.empty()) return;
    if (arguments.destination != "gradescope") {
        throw InputError("--grader-package is for Gradescope's zip; give students --grader-url");
    }
    if (!arguments.grader_url.empty()) throw InputError("give --grader-url or --grader-package, not both");
}

int run_kit(const KitArguments& arguments) {
    refuse_unused_options(arguments);
    const Assignment assignment = arguments.course.choose({});
    KitOptions options{.grader_url = arguments.grader_url,
                       .grader_digest = arguments.grader_digest,
                       .grader_package = arguments.grader_package};
    if (!arguments.term.empty()) options.dates = dates_for_handout(load_term(arguments.term), assignment);

    const std::string out = printable_line(arguments.out);
    const bool for_students = arguments.destination == "students";
    if (for_students) {
        const bool as_zip = lower_case(arguments.out).ends_with(".zip");
        const StudentsKit kit = students_kit(assignment, options);
        (as_zip ? write_kit_zip : write_kit_folder)(kit.files, arguments.out);
        fmt::print("{}", account_of(kit));
        fmt::print("Wrote the students' kit of {} to {}. {}.\n", assignment.id, out,
                   as_zip ? "Hand it out as it is" : "Commit it to a repository, and hand that out");
    } else {
        write_kit_zip(gradescope_kit(assignment, options), arguments.out);
        fmt::print(
            "Wrote the autograder of {} to {}. It holds the solution: upload it, and keep it from "
            "students.\n",
            assignment.id, out);
    }
    if (arguments.grader_url.empty() && arguments.grader_package.empty()) {
        fmt::print(stderr, "grader: warning: without --grader-url, {}\n",
                   for_students
                       ? "its ./check, CI and dev container fetch the grader only where GRADER_URL is set"
                       : "or --grader-package, the image must have the grader already");
    }
    return exit_code::done;
}

}  // namespace

void add_kit(Command& root) {
    const auto arguments = std::make_shared<KitArguments>();
    Command command = root.subcommand(
        "kit", "Write the repository that students are given, or Gradescope's autograder",
        "grader kit --assignment ID --out kit/ --term term.toml --grader-url "
        "https://example.org/grader.tar.gz\n"
        "grader kit --assignment ID --for gradescope --out autograder.zip --grader-package grader.tar.gz");
    command.option("--out", "PATH", arguments->out, "A new folder, or a file that ends in .zip").required();
    command.choice("--for", {"students", "gradescope"}, arguments->destination,
                   "Whom it is for (default: students)");
    command.option("--term", "TOML", arguments->term, "Put this term's deadlines in the handout");
    command.option("--grader-url", "URL", arguments->grader_url,
                   "Where students and CI fetch the grader's bundle");
    command.option("--grader-digest", "SHA256", arguments->grader_digest,
                   "The bundle's digest (default: read from the address with .sha256 added)");
    command.option("--grader-package", "FILE", arguments->grader_package,
                   "Put this bundle in Gradescope's zip");
    arguments->course.add_to(command);
    command.runs([arguments] { return run_kit(*arguments); });
}

}  // namespace grader
