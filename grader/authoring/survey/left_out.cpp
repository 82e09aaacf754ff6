#include "authoring/survey/left_out.h"

#include "authoring/survey/build_settings.h"
#include "authoring/survey/old_files.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// Each source that it is made of, with each macro of that.
std::set<std::pair<std::string, std::string>> macros_in(const OldProgram& program) {
    std::set<std::pair<std::string, std::string>> macros;
    for (const RecordedUnit& unit : program.link.units) {
        if (unit.is_archived) continue;
        for (const std::string& define : defines_of(unit)) macros.emplace(unit.source, define);
    }
    return macros;
}

void note_twins(const OldTestProgram& program, const OldBuild& build, Survey& found) {
    for (const OldProgram& other : build.programs) {
        if (other.is_usual && other.direct_sources() == program.recorded->direct_sources() &&
            macros_in(other) != macros_in(*program.recorded))
            found.leave_out(
                fmt::format("{}, which is {} built with other macros", other.name(), program.suites.front()));
    }
}

/// A framework's other arguments only say how to report.
bool chooses_tests(const std::string& argument) {
    return !argument.starts_with('-') || argument.find("filter") != std::string::npos ||
           argument.find("test-case") != std::string::npos;
}

}  // namespace

void note_unread_checks(const OldBuild& build, Survey& found) {
    Words unread;
    for (const OldProgram& program : build.programs) {
        const auto is_unread = [&](const BuildStep& run) {
            // CMake asks a suite for the names of its tests.
            return run.is_output_taken && !build.compares(run) && !contains(run.flags, "--gtest_list_tests");
        };
        if (std::ranges::any_of(program.all_runs(), is_unread) && !contains(unread, program.name()))
            unread.push_back(program.name());
    }
    if (!unread.empty())
        found.leave_out(fmt::format(
            "what the build does with the output of {}, where that is not diff or cmp with a file",
            a_few_of(unread, 8)));
    for (const std::string& command : build.stopped)
        found.leave_out(fmt::format("the rest of '{}', which was stopped at a limit", command));
    for (const std::string& script : build.unfollowed_scripts)
        found.leave_out(
            fmt::format("how {} treats white space and exit codes, since it compared nothing here. Give the "
                        "command that builds and runs it with --build",
                        script));
    if (!build.tidying_goal.empty())
        found.leave_out(fmt::format("the checks of make {}. A criterion by clang-tidy can count those",
                                    build.tidying_goal));
    std::set<std::string> expected;
    for (const OldComparison& comparison : build.comparisons) {
        if (comparison.run.empty()) expected.insert(comparison.expected.filename());
    }
    if (!expected.empty())
        found.leave_out(
            fmt::format("the build's comparisons with {}, where no run was seen to make the other side",
                        a_few_of({expected.begin(), expected.end()}, 4)));
    for (const auto& [property, tests] : build.tests_by_property) {
        found.leave_out(fmt::format("CTest's {} for {}", property, a_few_of(tests)));
        if (property.ends_with("_REGULAR_EXPRESSION")) found.searches_output = true;
    }
}

void note_other_ways(const std::vector<OldTestProgram>& programs, const OldBuild& build, Survey& found) {
    for (const OldTestProgram& program : programs) {
        note_twins(program, build, found);
        for (const BuildStep& run : program.recorded->all_runs()) {
            if (run.is_output_piped) found.searches_output = true;
            const Words lost = contains(program.ways_to_run(), run.flags) ? Words() : run.flags;
            if (is_home_made(program.framework) &&
                (std::ranges::any_of(lost, chooses_tests) || fs::file_size(run.input) > 0))
                found.runs_tests_otherwise = true;
            if (is_home_made(program.framework) ? !lost.empty() : std::ranges::any_of(lost, chooses_tests))
                found.leave_out(fmt::format("the arguments '{}' that the build gives to {}",
                                            clipped(joined(run.flags, " "), 80), program.recorded->name()));
            if (fs::file_size(run.input) > 0)
                found.leave_out(
                    fmt::format("the input that the build gives to {}", program.recorded->name()));
        }
    }
}

void note_what_tests_exchange(const Survey::Files& code, Survey& found) {
    constexpr std::array set_for_tests = {R"("HOME")", R"("PATH")", R"("TMPDIR")"};
    for (const auto& [name, text] : code) {
        if (is_framework_copy(name)) continue;
        const std::vector<CodeToken> tokens = code_tokens(text);
        for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
            if (tokens[at].text == "RecordProperty" && tokens[at + 2].text.starts_with('"'))
                found.leave_out(
                    fmt::format("any points in the property {} that {} records", tokens[at + 2].text, name));
            if (tokens[at].text == "getenv" && tokens[at + 2].text.starts_with('"') &&
                !contains(set_for_tests, tokens[at + 2].text))
                found.leave_out(
                    fmt::format("whatever {} does if the environment has {}", name, tokens[at + 2].text));
        }
    }
}

}  // namespace grader
