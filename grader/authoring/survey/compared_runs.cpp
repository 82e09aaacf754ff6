#include "authoring/survey/compared_runs.h"

#include "authoring/survey/hidden_tests.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// A question has one way to compare, so a run takes the options of all its comparisons.
DiffOptions options_of(const std::vector<OldComparison>& comparisons) {
    DiffOptions options;
    for (const OldComparison& comparison : comparisons) {
        for (const std::string& option : comparison.options) options.take(option);
    }
    return options;
}

/// The parts of the case, by their endings, such as ".in".
Survey::Files case_of(const BuildStep& run, const std::vector<OldComparison>& comparisons,
                      ComparedProgram& program) {
    Survey::Files parts = {{".out", ""}};
    Words arguments;
    std::ranges::transform(run.flags, std::back_inserter(arguments), shell_word);
    if (!arguments.empty()) parts[".args"] = joined(arguments, " ") + "\n";
    if (fs::file_size(run.input) > 0) parts[".in"] = read_file(run.input);
    for (const fs::path& argument : paths_given_to(run)) {
        const fs::path data = fs::path(run.folder) / argument;
        const bool is_made =
            std::ranges::count(comparisons, argument.lexically_normal(), &OldComparison::made) > 0;
        if (argument.is_absolute() || contains(argument, "..") || is_made || !fs::is_regular_file(data))
            continue;
        parts[(".before" / argument).lexically_normal()] = read_file(data);
        program.read.insert(argument.filename());
    }
    for (const OldComparison& comparison : comparisons) {
        parts[comparison.part] = read_file(comparison.expected);
        // The program expects the folder to be there.
        if (comparison.made().has_parent_path())
            parts[".before" / comparison.made().parent_path() / "keep"] = "";
        program.read.insert(comparison.expected.filename());
    }
    program.started_as = "./" + fs::path(run.program).lexically_relative(run.folder).string();
    return parts;
}

/// A script may give all its programs one name, such as a.out. Then a source that only this one has names it.
std::string own_stem_of(const OldProgram& program, const OldBuild& build) {
    std::set<std::string> own = program.direct_sources();
    bool has_namesake = false;
    for (const OldProgram& other : build.programs) {
        if (other.name() != program.name() || other.direct_sources() == program.direct_sources()) continue;
        has_namesake = true;
        for (const std::string& source : other.direct_sources()) own.erase(source);
    }
    return fs::path(has_namesake && !own.empty() ? *own.begin() : program.link.program).stem();
}

/// Gathers the cases of one program. Several goals may make the same run, which is then one case.
class CaseList {
public:
    explicit CaseList(ComparedProgram empty) : program(std::move(empty)) {}

    void add(const BuildStep& run, const std::vector<OldComparison>& comparisons, const std::string& stem,
             bool is_hidden) {
        const Survey::Files parts = case_of(run, comparisons, program);
        if (!seen_.insert(parts).second) return;
        std::string name = stem;
        for (int number = 2; !names_.insert(name).second; ++number) name = fmt::format("{}_{}", stem, number);
        const fs::path start = fs::path(is_hidden ? "hidden" : "visible") / program.folder / name;
        for (const auto& [ending, bytes] : parts) program.cases[start.string() + ending] = bytes;
    }

    ComparedProgram program;

private:
    std::set<Survey::Files> seen_;
    std::set<std::string> names_;
};

bool is_hidden_answer(const fs::path& expected, const OldBuild& build, const fs::path& secrecy) {
    const std::string in_tests = build.name_in_tests(expected);
    return is_named_hidden(in_tests.empty() ? fs::path(build.name_in_work(expected)) : secrecy / in_tests);
}

/// The list for runs that are compared in this way. It is added if there is none.
CaseList& list_for(ComparedProgram way, const std::string& stem, std::vector<CaseList>& lists) {
    int namesakes = 0;
    for (CaseList& list : lists) {
        if (list.program.ignores_printed != way.ignores_printed) continue;
        if (list.program.diff == way.diff && list.program.merges_errors == way.merges_errors) return list;
        ++namesakes;
    }
    way.folder = namesakes == 0 ? stem : fmt::format("{}_{}", stem, namesakes + 1);
    way.folder += way.ignores_printed ? "_files_cases" : "_cases";
    return lists.emplace_back(std::move(way));
}

}  // namespace

void take_way_of_comparing(const ComparedProgram& program, DraftQuestion& question) {
    question.started_as = program.started_as;
    question.like_diff = program.diff;
    question.ignores_printed = program.ignores_printed;
    question.ignores_exit = program.ignores_exit;
    question.merges_errors = program.merges_errors && !program.ignores_printed;
}

std::vector<ComparedProgram> compared_programs(const OldBuild& build, const fs::path& secrecy) {
    std::vector<ComparedProgram> programs;
    for (const OldProgram& recorded : build.programs) {
        std::vector<CaseList> lists;
        std::vector<BuildStep> runs = recorded.runs;
        runs.insert(runs.end(), recorded.other_runs.begin(), recorded.other_runs.end());
        for (const BuildStep& run : runs) {
            std::vector<OldComparison> own = build.comparisons;
            std::erase_if(own, [&](const OldComparison& each) { return each.run != run.input; });
            if (own.empty()) continue;
            const auto is_hidden = [&](const OldComparison& each) {
                return is_hidden_answer(each.expected, build, secrecy);
            };
            const std::string file = own.front().expected.filename();
            const ComparedProgram way{
                .recorded = &recorded,
                .diff = options_of(own),
                .ignores_printed = std::ranges::count(own, ".out", &OldComparison::part) == 0,
                .ignores_exit = build.ignores_exit_codes,
                .merges_errors = run.merges_errors};
            list_for(way, own_stem_of(recorded, build), lists)
                .add(run, own, file.substr(0, file.find('.', 1)), std::ranges::any_of(own, is_hidden));
        }
        for (const CaseList& list : lists) {
            if (std::ranges::count(programs, list.program.folder, &ComparedProgram::folder) == 0)
                programs.push_back(list.program);
        }
    }
    return programs;
}

}  // namespace grader
