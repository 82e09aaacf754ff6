#include "authoring/new/account.h"

#include <fmt/format.h>

#include "course/test_plan.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// Nothing for an empty list.
std::string row(const std::string& label, const Words& items, std::string_view after = "") {
    constexpr std::size_t most_named = 40;
    return items.empty() ? ""
                         : fmt::format("  {:<16}{}{}\n", label + ":", a_few_of(items, most_named), after);
}

std::string lines_under(const char* heading, const Words& lines) {
    return lines.empty() ? "" : fmt::format("{}\n  {}\n", heading, joined(lines, "\n  "));
}

/// The files of its suites, or the names of its cases, that lie in that folder of the tests.
Words tests_in(const std::string& folder, const Adopted& adopted) {
    std::set<std::string> names;
    for (const DraftQuestion& question : adopted.found.questions) {
        for (const std::string& file : question.suites + question.helpers) {
            if (adopted.found.tests.contains(folder + "/" + file)) names.insert(file);
        }
    }
    for (const PlannedTest& test : adopted.tests) {
        if (test.file.extension() == ".out" && test.hidden == (folder == "hidden")) names.insert(test.name);
    }
    return names.empty() ? Words{"none"} : Words(names.begin(), names.end());
}

/// The tests' headers and data, and any code of theirs that is not built.
Words beside_tests(const Adopted& adopted) {
    std::set<std::string> names;
    const Words suites = tests_in("visible", adopted) + tests_in("hidden", adopted);
    for (const auto& [file, text] : adopted.found.tests) {
        const std::string name = file.substr(file.find('/') + 1);
        if (adopted.found.is_part_of_a_case(file) || contains(suites, name) ||
            contains(adopted.hidden_data, name))
            continue;
        names.insert(file.starts_with("visible/") || file.starts_with("hidden/") ? name : file);
    }
    return {names.begin(), names.end()};
}

std::string roles_of_files(const Adopted& adopted) {
    const Survey& found = adopted.found;
    Words handed_out;
    for (const auto& [name, text] : found.starter) {
        if (!contains(found.sources, name) && !contains(found.given, name)) handed_out.push_back(name);
    }
    const std::string given = found.given.empty()
                                  ? row("They are given", {"nothing that marking uses"})
                                  : row("They are given", found.given, ", of which marking uses your copy");
    return row("Students write", found.sources) + given +
           row("They also get", handed_out, ", which marking does not use") +
           row("Not marked", found.not_marked, ", which no test is built with") +
           row("Not tests", found.own_programs,
               ", which may be the solution's own work. To use one as a test, move it to a folder that holds "
               "only tests") +
           row("Visible tests", tests_in("visible", adopted)) +
           row("Hidden tests", tests_in("hidden", adopted)) + row("Beside them", beside_tests(adopted)) +
           row("Hidden data", adopted.hidden_data, ", which no visible test needs");
}

std::string how_it_is_tested(const DraftQuestion& draft, const Adopted& adopted) {
    const auto count = std::ranges::count_if(adopted.tests, [&](const PlannedTest& test) {
        return test.question == draft.id && !fits_any(test.name, draft.unmarked);
    });
    const Marks marks = adopted.assignment.question(draft.id)->out_of();
    std::string text =
        fmt::format("{} {}{}", count, draft.is_program() ? "case" : "test", count == 1 ? "" : "s");
    if (draft.framework == Framework::lines) {
        text += fmt::format(", which {} the {}{} that it prints,", count == 1 ? "is" : "are",
                            draft.worths.empty() ? "check" : "score", count == 1 ? "" : "s");
    } else if (!draft.is_program()) {
        text += fmt::format(" ({})", name_of(draft.framework));
    }
    text += fmt::format(" for {} mark{}", marks.text(), marks == Marks::whole(1) ? "" : "s");
    if (!draft.criteria.empty() && draft.criteria.back().tests.empty())
        text += ", of which one is for leaving no leak, however many tests have one";
    if (draft.like_diff) text += ". White space counts as it does for " + draft.like_diff->command();
    if (draft.is_program() && !draft.like_diff && draft.checker.empty())
        text += ". No comparison was seen, so spaces at the ends of lines do not count";
    if (draft.ignores_printed)
        text += ". What it prints does not count, since the build compares only other things";
    if (draft.exit == ExitRule::ignore)
        text += ". The exit code does not count, unless a case has a NAME.exit";
    if (draft.exit == ExitRule::review)
        text += ". A wrong exit code alone asks for review, since the build does not fail work for that";
    if (draft.is_program() && draft.exit == ExitRule::compare && draft.checker.empty())
        text += ". The exit code counts";
    if (draft.is_interactive) text += ". The checker talks to the program";
    if (draft.starts_processes) text += ". Its tests may start processes";
    Words scores;
    for (const auto& [name, worth] : draft.worths) {
        if (!fits_any(name, draft.unmarked)) scores.push_back(name);
    }
    text = fmt::format("  {}: {}\n", draft.id, text);
    if (!scores.empty()) text += fmt::format("    Those are {}.\n", a_few_of(scores, 12));
    if (!scores.empty() && !draft.unmarked.empty())
        text += fmt::format("    These would count the same points again, so they are unmarked: {}.\n",
                            a_few_of(draft.unmarked, 12));
    return text;
}

std::string settings_of(const Adopted& adopted) {
    constexpr std::array faults = {
        "loses a test, and asks for review if a plain build passes it",
        "loses a test, as it does under the course's own sanitizers",
        "costs nothing if a plain build passes the test, since the course has no sanitizer"};
    const DraftSettings& settings = adopted.found.settings;
    Words standards = {settings.c_standard, settings.standard};
    std::erase(standards, "");
    const std::string& asked = adopted.found.asked;
    return (asked.empty() ? "No build of the course's was found, so check these settings.\n"
                          : fmt::format("The settings follow {}.\n", asked)) +
           row("Standard", standards, settings.c_as_cpp ? ", for .c files too" : "") +
           row("Macros", settings.defines) + row("Headers in", settings.include) +
           row("Read first", settings.include_first) + row("Libraries", settings.libraries) +
           row("Time", {fmt::format("{} s a test", adopted.assignment.limits.test_cpu_seconds)},
               settings.least_seconds > 0
                   ? ""
                   : ", going by the solution. Raise that if your course allows slower answers") +
           fmt::format("  Undefined behaviour {}.\n",
                       faults.at(static_cast<std::size_t>(settings.undefined_behaviour))) +
           "  A forgotten standard #include, a missing -lm or a second definition costs nothing, though your "
           "build may refuse it.\n";
}

std::string verdict_of(const Adopted& adopted) {
    if (adopted.found.lacks_a_source)
        return "The course runs a program with compiled code, as listed above, which may hold tests that "
               "were not adopted. Add its source, or move it away, and adopt again.\n";
    if (!adopted.failures.empty()) {
        const char* remedy = std::ranges::all_of(adopted.found.questions, &DraftQuestion::is_program)
                                 ? ". A case may lack its NAME.args or the files of NAME.before. If it "
                                   "expects the wrong output, grader expect --overwrite replaces that"
                                 : ", or they are listed under 'unmarked'";
        std::string text = fmt::format(
            "The solution does not pass these, and grader mark will refuse to run until it does{}:\n  {}\n",
            remedy, joined(adopted.failures, "\n  "));
        if (std::ranges::any_of(adopted.found.questions, &DraftQuestion::goes_by_exit_code))
            text += "If a script of the course's gives a test program arguments, list those under 'runs'.\n";
        if (adopted.leans_on_luck)
            text +=
                "A plain build passes some of them. Mend the solution, or set undefined_behaviour = \"note\" "
                "to forgive all such faults.\n";
        return text;
    }
    const std::string tried =
        adopted.mutants_tried == 0
            ? "the starter"
            : fmt::format("the starter and {} mutants of the solution", adopted.mutants_tried);
    if (!adopted.want_arguments.empty())
        return fmt::format(
            "With {}, no test noticed a fault in {}, so wrong work would get those marks. Each reads its "
            "arguments, and is given none. List your course's under 'runs'.\n",
            tried, a_few_of(adopted.want_arguments));
    if (!adopted.can_fail)
        return fmt::format(
            "These tests cannot fail, as far as {} show, so wrong work would get full marks. If a test "
            "program prints its verdicts or a score, set framework = \"lines\" with the patterns of those "
            "lines.\n",
            tried);
    if (adopted.departs_from_build())
        return "The course gives a test program arguments or input, or looks at what it prints, as listed "
               "above. Marking would not, so its marks may differ from the course's. Make those runs cases "
               "of a program, or set framework = \"lines\".\n";
    std::string text = "The solution passes every test, so grader check and grader mark will work now.\n";
    if (!adopted.never_failed.empty())
        text += fmt::format("With {}, no test noticed a fault in {}. See that those can fail.\n", tried,
                            a_few_of(adopted.never_failed));
    if (!adopted.earned_by_starter.empty())
        text += fmt::format("The starter earns {}, so any student who changes it at all gets those.\n",
                            a_few_of(adopted.earned_by_starter, 8));
    return text;
}

}  // namespace

std::string account_of(const Adopted& adopted) {
    const std::string& id = adopted.assignment.id;
    std::string text = fmt::format("Copied it to starter/{0}, solutions/{0} and tests/{0} in {1}.\n", id,
                                   adopted.assignment.course.root.string());
    text += roles_of_files(adopted);
    text += fmt::format(
        "Students will get the starter, and the visible tests with the files that those read. To hide a test "
        "or to show one, move it with its data between tests/{0}/visible and tests/{0}/hidden.\n",
        id);
    text += settings_of(adopted) + "The questions:\n";
    for (const DraftQuestion& question : adopted.found.questions) text += how_it_is_tested(question, adopted);
    if (adopted.outputs_written > 0)
        text += fmt::format(
            "The expected output of {} of the cases was written from the solution. Read these before you "
            "trust them.\n",
            adopted.outputs_written);
    text += lines_under("These were seen, and not adopted:", adopted.found.not_adopted);
    for (const std::string& remark : adopted.found.remarks) text += remark + "\n";
    if (!adopted.assignment.starter_compiles)
        text +=
            "The starter does not compile until students have added to it. If it should, delete "
            "starter_compiles from marks.toml, and grader verify will say why.\n";
    if (std::ranges::all_of(adopted.tests, &PlannedTest::hidden))
        text += "No test is visible, so add one before you make a kit for students.\n";
    text += verdict_of(adopted);
    return printable(text + fmt::format("The marks are in tests/{0}/marks.toml. To see what is still "
                                        "missing, run from that course: grader verify --assignment {0}\n",
                                        id));
}

}  // namespace grader
