#include "authoring/survey/compared_runs.h"

#include "authoring/survey/hidden_tests.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// As diff reads its options.
void add_leeway(const Words& options, Tolerance& allowed) {
    for (const std::string& option : options) {
        const bool is_long = option.starts_with("--");
        if (is_long ? option.ends_with("-space") || option.ends_with("-space-change") ||
                          option.ends_with("-blank-lines")
                    : option.find_first_of("wbB") != std::string::npos)
            allowed.whitespace = true;
        if (is_long ? option == "--ignore-case" : contains(option, 'i')) allowed.letter_case = true;
    }
}

void add_case(const BuildStep& run, const BuildStep& comparison, const OldBuild& build,
              const fs::path& secrecy, ComparedProgram& program) {
    const fs::path expected = comparison.program;
    const std::string in_tests = build.name_in_tests(expected);
    const bool is_hidden =
        is_named_hidden(in_tests.empty() ? fs::path(build.name_in_work(expected)) : secrecy / in_tests);
    const std::string file = expected.filename();
    const fs::path folder = fs::path(is_hidden ? "hidden" : "visible") / folder_of_cases(*program.recorded);
    Words arguments;
    std::ranges::transform(run.flags, std::back_inserter(arguments), shell_word);
    const std::string typed = joined(arguments, " ") + "\n";
    const std::string input = read_file(run.input);
    const std::string stem = file.substr(0, file.find('.', 1));
    std::string name = stem;
    const auto part = [&](const char* ending) { return (folder / (name + ending)).string(); };
    const auto text_of = [&](const char* ending) {
        return program.cases.contains(part(ending)) ? program.cases.at(part(ending)) : "";
    };
    const auto is_taken = [&] {
        return std::ranges::any_of(program.cases, [&](const auto& each) {
            return fs::path(each.first).filename() == name + ".out";
        });
    };
    for (int number = 2; is_taken(); ++number) {
        // Several goals may make the same run.
        if (text_of(".in") == input && text_of(".args") == (arguments.empty() ? "" : typed) &&
            text_of(".out") == read_file(expected))
            return;
        name = fmt::format("{}_{}", stem, number);
    }
    program.cases[part(".out")] = read_file(expected);
    program.read.insert(file);
    if (!input.empty()) program.cases[part(".in")] = input;
    if (!arguments.empty()) program.cases[part(".args")] = typed;
    for (const fs::path argument : run.flags) {
        const fs::path data = fs::path(run.folder) / argument;
        if (argument.is_absolute() || contains(argument, "..") || !fs::is_regular_file(data)) continue;
        program.cases[(part(".before") / argument).lexically_normal()] = read_file(data);
        program.read.insert(argument.filename());
    }
    program.started_as = "./" + fs::path(run.program).lexically_relative(run.folder).string();
    add_leeway(comparison.flags, program.compare);
}

}  // namespace

std::string folder_of_cases(const OldProgram& program) {
    return fs::path(program.link.program).stem().string() + "_cases";
}

std::vector<ComparedProgram> compared_programs(const OldBuild& build, const fs::path& secrecy) {
    std::vector<ComparedProgram> programs;
    for (const OldProgram& recorded : build.programs) {
        ComparedProgram program{.recorded = &recorded};
        for (const std::vector<BuildStep>* runs : {&recorded.runs, &recorded.other_runs}) {
            for (const BuildStep& run : *runs) {
                const auto comparison = std::ranges::find(build.comparisons, run.input, &BuildStep::input);
                if (comparison != build.comparisons.end() && fs::exists(comparison->program))
                    add_case(run, *comparison, build, secrecy, program);
            }
        }
        const auto is_twin = [&](const ComparedProgram& other) {
            return folder_of_cases(*other.recorded) == folder_of_cases(recorded);
        };
        if (!program.cases.empty() && std::ranges::none_of(programs, is_twin))
            programs.push_back(std::move(program));
    }
    return programs;
}

}  // namespace grader
