#include "kinds/program/kit.h"

#include <fmt/format.h>

#include <algorithm>

#include "kinds/program/build.h"
#include "kinds/program/checker.h"
#include "kinds/program/checker_files.h"
#include "kinds/program/scheme.h"
#include "support/text.h"

namespace grader {
namespace {

void add_checker(const Question& question, Context& context, KitNeeds& needs) {
    for (const fs::path& source : checker_sources(question, context.assignment()))
        needs.add_code(source, context);
    for (const fs::path& file : data_of_checker(context, question)) needs.files.push_back({file});
    needs.for_author.push_back(
        fmt::format("They can read the checker {}, which judges the visible cases of {}.",
                    printable_line(program_of(question).checker), question.id));
}

std::string line_for_case(const PlannedTest& test, const Question& question, const Assignment& assignment) {
    const ProgramSettings& settings = program_of(question);
    Words leeway;
    if (settings.compare.whitespace) leeway.emplace_back("WHITESPACE");
    if (settings.compare.letter_case) leeway.emplace_back("CASE");
    if (settings.compare.like_diff) leeway.push_back(settings.compare.like_diff->command());
    if (settings.ignores_printed) leeway.emplace_back("PRINTED");
    if (settings.merges_errors) leeway.emplace_back("MERGE");
    if (settings.exit == ExitRule::ignore) leeway.emplace_back("EXIT");
    if (settings.compare.numbers || !settings.checker.empty()) leeway.emplace_back("GRADER");
    const std::string path = path_in_course(part_of_case(test.file, ""), assignment);
    const std::string arguments = cmake_arguments(read_case(test.file, question).arguments);
    return fmt::format(
        "add_case({})",
        trimmed(cmake_arguments({question.id, test.name, path, joined(leeway, " "), arguments})));
}

}  // namespace

void add_program_to_kit(const Question& question, const std::vector<PlannedTest>& visible, Context& context,
                        KitNeeds& needs) {
    const ProgramSettings& settings = program_of(question);
    std::vector<PlannedTest> cases = visible;
    std::erase_if(cases, [&](const PlannedTest& test) { return test.question != question.id; });
    for (const PlannedTest& test : cases) {
        const auto add_part = [&](const char* part) {
            for (const fs::path& file : files_through_links(part_of_case(test.file, part)))
                needs.files.push_back({file});
        };
        std::ranges::for_each(files_of_a_case, add_part);
        std::ranges::for_each(folders_of_a_case, add_part);
    }
    if (!settings.checker.empty()) add_checker(question, context, needs);

    Words& commands = needs.build_steps.emplace_back(Questions{&question}).commands;
    if (question.takes_one_file) {
        needs.add_script("program/contests.cmake");
        needs.add_asset("program/run_case.cmake");
        commands.push_back(fmt::format(R"(add_visible_cases("{}" "{}" "{}"))", question.id, settings.cases,
                                       joined(question.files, ";")));
        return;
    }
    needs.add_script("program/programs.cmake");
    const Words others = other_drivers(context.assignment(), question);
    const std::string without = others.empty() ? "" : " WITHOUT" + cmake_arguments(others);
    needs.add_asset("program/run_program.cmake");
    commands.push_back(fmt::format(R"(add_program("{}" FILES{}{}))", question.id,
                                   cmake_arguments(question.files + question.objects), without));
    if (settings.is_interactive) {
        needs.for_students.insert("Only the grader can run the cases of a program that a checker talks to.");
        return;
    }
    for (const PlannedTest& test : cases)
        commands.push_back(line_for_case(test, question, context.assignment()));
}

}  // namespace grader
