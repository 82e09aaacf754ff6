#include "authoring/survey/gathering.h"

#include <ranges>

#include "support/files.h"
#include "support/text.h"

namespace grader {
namespace {

/// In the run's arguments, or in quotes in a source of its program.
bool names_file(const BuildStep& run, const fs::path& file, const OldBuild& build) {
    for (const fs::path& argument : paths_given_to(run)) {
        if ((run.folder / argument).lexically_normal() == file) return true;
    }
    const std::string quoted = '"' + file.lexically_relative(run.folder).string() + '"';
    for (const OldProgram& program : build.programs) {
        if (program.link.program != run.program) continue;
        for (const std::string& source : program.direct_sources()) {
            if (fs::exists(source) && read_input(source).find(quoted) != std::string::npos) return true;
        }
    }
    return false;
}

/// The run that writes one of two files, and which file that is. A recorded run writes nothing, so the file
/// is missing, unless an earlier build left it. Null if nothing shows.
std::pair<const BuildStep*, std::size_t> maker_among(const std::vector<BuildStep>& runs, const Words& files,
                                                     const OldBuild& build) {
    const bool are_both_there = fs::exists(files[0]) && fs::exists(files[1]);
    const std::size_t missing = fs::exists(files[0]) ? 1 : 0;
    for (const BuildStep& run : std::views::reverse(runs)) {
        const auto names = [&](const std::string& file) { return names_file(run, file, build); };
        if (!are_both_there && names(files[missing])) return {&run, missing};
        if (are_both_there && names(files[0]) != names(files[1])) return {&run, names(files[0]) ? 0 : 1};
    }
    return {are_both_there || runs.empty() ? nullptr : &runs.back(), missing};
}

bool is_same_run(const BuildStep& one, const BuildStep& other) {
    return std::tie(one.kind, one.program, one.flags, one.folder) ==
               std::tie(other.kind, other.program, other.flags, other.folder) &&
           read_file(one.input) == read_file(other.input);
}

std::size_t count_of_files(const std::vector<OldComparison>& comparisons) {
    std::set<fs::path> files;
    for (const OldComparison& comparison : comparisons) files.insert(comparison.expected);
    return files.size();
}

}  // namespace

StepGatherer::StepGatherer(OldBuild& build, std::set<fs::path> names_of_course, RunsEnd runs_end)
    : build_(build), runs_end_(runs_end), names_of_course_(std::move(names_of_course)) {}

void StepGatherer::add(const std::string& log, Goal goal) {
    runs_.clear();
    for (const std::string& line : lines_of(log)) {
        const BuildStep step = nlohmann::json::parse(line);
        if (step.kind == BuildStep::Kind::compile) {
            build_.units.insert(build_.units.end(), step.units.begin(), step.units.end());
        } else if (step.kind == BuildStep::Kind::compare) {
            const std::size_t before = build_.comparisons.size();
            add_comparison(step);
            if (build_.comparisons.size() > before)
                build_.comparisons.back().bytes = step.bytes_of(build_.comparisons.back().expected);
        } else if (step.kind == BuildStep::Kind::link) {
            add_program({.link = step, .is_usual = goal == Goal::usual});
        } else {
            add_run(step, goal);
        }
    }
    // A goal that compares a program's runs is there to test it, and so is any valgrind in that goal.
    for (const BuildStep& checked : runs_) {
        const auto is_a_case = [&](const BuildStep& run) {
            return run.program == checked.program && build_.compares(run);
        };
        if (checked.kind == BuildStep::Kind::run_under_valgrind && std::ranges::any_of(runs_, is_a_case))
            latest_called(checked.program)->is_run_under_valgrind = true;
    }
}

void StepGatherer::drop_comparisons_of_code() {
    const std::set<fs::path> code = build_.files_compiled();
    std::erase_if(build_.comparisons,
                  [&](const OldComparison& each) { return code.contains(each.expected); });
}

bool StepGatherer::may_expect_errors() const {
    return std::ranges::any_of(runs_, &BuildStep::is_output_taken);
}

void StepGatherer::add_expected_errors(const std::string& log, const std::string& exit) {
    OldBuild failing{.programs = build_.programs};
    StepGatherer again(failing, names_of_course_, RunsEnd::well);
    again.add(log, Goal::other);
    for (const BuildStep& failed : again.runs_) {
        const auto run =
            std::ranges::find_if(runs_, [&](const BuildStep& each) { return is_same_run(each, failed); });
        if (run == runs_.end()) continue;
        std::vector<OldComparison> more = failing.comparisons_of(failed);
        if (count_of_files(more) <= count_of_files(build_.comparisons_of(*run))) continue;
        std::erase_if(build_.comparisons, [&](const OldComparison& each) { return each.run == run->input; });
        for (OldComparison& comparison : more) {
            comparison.run = run->input;
            build_.comparisons.push_back(comparison);
        }
        build_.expected_exits[run->input] = exit;
    }
}

/// A build may make the same program again between its runs, and so may any goal after the usual ones.
void StepGatherer::add_program(const OldProgram& made) {
    const OldProgram* latest = latest_called(made.link.program);
    const bool is_known = latest != nullptr && (latest->is_usual || !made.is_usual) &&
                          latest->link.units == made.link.units && latest->link.flags == made.link.flags;
    if (!is_known) build_.programs.push_back(made);
}

void StepGatherer::add_run(const BuildStep& run, Goal goal) {
    OldProgram* latest = latest_called(run.program);
    if (latest == nullptr) return;
    runs_.push_back(run);
    build_.time_limit = std::max(build_.time_limit, run.time_limit);
    if (goal == Goal::other && latest->is_usual) {
        latest->other_runs.push_back(run);
        return;
    }
    latest->runs.push_back(run);
    if (run.kind != BuildStep::Kind::run_under_valgrind) return;
    // A script may build the same program again to do this.
    for (OldProgram& twin : build_.programs) {
        if (twin.is_usual == latest->is_usual && twin.direct_sources() == latest->direct_sources())
            twin.is_run_under_valgrind = true;
    }
}

void StepGatherer::add_comparison(const BuildStep& step) {
    Words expected = step.files;
    std::erase_if(expected, [](const std::string& file) { return !fs::exists(file); });
    if (expected.empty()) return;
    OldComparison& comparison =
        build_.comparisons.emplace_back(OldComparison{.expected = expected.back(),
                                                      .run = step.input,
                                                      .part = step.is_of_errors ? ".err" : ".out",
                                                      .options = step.flags});
    if (!step.input.empty() || step.files.size() != 2) return;
    const auto holds_exit_code = [](const std::string& file) {
        return fs::exists(file) && trimmed(read_file(file)) == std::to_string(code_of_failing_run);
    };
    if (runs_end_ == RunsEnd::badly && !runs_.empty() &&
        std::ranges::count_if(step.files, holds_exit_code) == 1 && expected.size() == 2) {
        comparison.expected = *std::ranges::find_if_not(step.files, holds_exit_code);
        comparison.run = runs_.back().input;
        comparison.part = ".exit";
        return;
    }
    const auto [run, made] = maker_among(runs_, step.files, build_);
    if (run == nullptr || !fs::exists(step.files[1 - made]) ||
        !is_named_within(step.files[made], run->folder))
        return;
    // A build also compares files of its own making, to see whether anything has changed.
    if (!names_of_course_.contains(fs::path(step.files[1 - made]).filename())) return;
    comparison.expected = step.files[1 - made];
    comparison.run = run->input;
    comparison.part = ".after" / fs::path(step.files[made]).lexically_relative(run->folder);
}

OldProgram* StepGatherer::latest_called(const std::string& path) {
    for (OldProgram& program : std::views::reverse(build_.programs)) {
        if (program.link.program == path) return &program;
    }
    return nullptr;
}

}  // namespace grader
