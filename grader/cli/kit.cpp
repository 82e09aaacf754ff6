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
    BundleSource bundle;
    std::string package;
};

void refuse_unused_options(const KitArguments& arguments) {
    if (arguments.out.empty()) throw InputError("--out needs a path");
    if (arguments.destination != "students" && !arguments.term.empty())
        throw InputError("--term dates the students' handout, which an autograder does not have");
    const bool has_url = !arguments.bundle.url.empty();
    if (arguments.package.empty()) return;
    if (arguments.destination == "gradescope" && has_url)
        throw InputError("give --grader-url or --grader-package, not both");
    if (arguments.destination != "gradescope" && !has_url)
        throw InputError("only Gradescope's zip can hold the bundle; host it, and give --grader-url too");
}

void write_for_students(const Assignment& assignment, const KitOptions& options, const std::string& out) {
    const bool as_zip = lower_case(out).ends_with(".zip");
    const StudentsKit kit = students_kit(assignment, options);
    (as_zip ? write_kit_zip : write_kit_folder)(kit.files, out);
    fmt::print("{}Wrote the students' kit of {} to {}. {}.\n", account_of(kit), assignment.id,
               printable_line(out),
               as_zip ? "Hand it out as it is" : "Commit it to a repository, and hand that out");
    if (options.bundle.url.empty())
        fmt::print(
            "Where no grader is installed, its ./check and CI run a plain build, which checks no rule and "
            "gives no "
            "marks.\n");
}

void write_for_classroom50(const Assignment& assignment, const KitOptions& options, const std::string& out) {
    const StudentsKit kit = classroom50_kit(assignment, options);
    write_kit_folder(kit.files, out);
    fmt::print(
        "{}Wrote the autograder of {} to {}. Commit it to your classroom50 repository as "
        "CLASSROOM/autograders/ASSIGNMENT.\n"
        "Its scores are hundredths of a mark, for the visible tests. Delete .github/ from the students' kit, "
        "or "
        "each push is checked twice.\n",
        account_of(kit), assignment.id, printable_line(out));
    if (options.bundle.url.empty()) fmt::print("It works only on a runner that has the grader installed.\n");
}

void write_for_gradescope(const Assignment& assignment, const KitOptions& options, const std::string& out) {
    write_kit_zip(gradescope_kit(assignment, options), out);
    fmt::print(
        "Wrote the autograder of {} to {}. It holds the solution: upload it, and keep it from students.\n",
        assignment.id, printable_line(out));
    if (options.bundle.url.empty() && options.bundle.package.empty())
        fmt::print(
            "It works only on an image that has the grader. --grader-package FILE puts the bundle in the "
            "zip.\n");
}

int run_kit(KitArguments arguments) {
    refuse_unused_options(arguments);
    const Assignment assignment = arguments.course.choose({});
    arguments.bundle.package = arguments.package;
    KitOptions options{.bundle = pinned_bundle(arguments.bundle)};
    if (!arguments.term.empty()) options.dates = dates_for_handout(load_term(arguments.term), assignment);

    const bool for_gradescope = arguments.destination == "gradescope";
    if (for_gradescope) {
        write_for_gradescope(assignment, options, arguments.out);
    } else if (arguments.destination == "classroom50") {
        write_for_classroom50(assignment, options, arguments.out);
    } else {
        write_for_students(assignment, options, arguments.out);
    }
    if (!for_gradescope || !options.bundle.url.empty()) fmt::print("{}", how_to_host(options.bundle));
    return exit_code::done;
}

}  // namespace

void add_kit(Command& root) {
    const auto arguments = std::make_shared<KitArguments>();
    Command command = root.subcommand(
        "kit", "Write the repository that students are given, or a platform's autograder",
        "grader kit --assignment ID --out kit/ --term term.toml --grader-url "
        "https://example.org/grader.tar.gz\n"
        "grader kit --assignment ID --for gradescope --out autograder.zip --grader-package grader.tar.gz");
    command.option("--out", "PATH", arguments->out, "A new folder, or a file that ends in .zip").required();
    command.choice("--for", {"students", "classroom50", "gradescope"}, arguments->destination,
                   "Whom it is for (default: students)");
    command.option("--term", "TOML", arguments->term, "Put this term's deadlines in the handout");
    command.option("--grader-url", "URL", arguments->bundle.url,
                   "Where students and CI fetch the grader's bundle");
    command.option("--grader-digest", "SHA256", arguments->bundle.digest,
                   "Accept only the bundle with this digest");
    command.option("--grader-package", "FILE", arguments->package,
                   "The bundle's file, to pin the kit to it, or to put in Gradescope's zip");
    arguments->course.add_to(command);
    command.runs([arguments] { return run_kit(*arguments); });
}

}  // namespace grader
