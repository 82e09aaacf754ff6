#include "authoring/survey/compared_runs.h"

#include <sstream>

#include "authoring/survey/hidden_tests.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

/// A program may ask for the name of the file that it is to read. No word is taken to mean code or an answer.
std::vector<fs::path> data_named_in_input(const BuildStep& run,
                                          const std::vector<OldComparison>& comparisons) {
    std::set<fs::path> names;
    std::istringstream input(read_file(run.input));
    for (std::string word; input >> word;) {
        if (!fs::path(word).has_extension() || is_code_file(word)) continue;
        const fs::path file = (fs::path(run.folder) / word).lexically_normal();
        std::error_code no_path;
        if (fs::is_regular_file(file, no_path) &&
            std::ranges::count(comparisons, file, &OldComparison::expected) == 0)
            names.insert(word);
    }
    return {names.begin(), names.end()};
}

/// The parts of the case, by their endings, such as ".in". The last names of the old files that they were
/// made of are added to `read`.
Survey::Files case_of(const BuildStep& run, const std::vector<OldComparison>& comparisons,
                      std::set<std::string>& read) {
    Survey::Files parts = {{".out", ""}};
    Words arguments;
    std::ranges::transform(run.flags, std::back_inserter(arguments), shell_word);
    if (!arguments.empty()) parts[".args"] = joined(arguments, " ") + "\n";
    if (fs::file_size(run.input) > 0) parts[".in"] = read_file(run.input);
    std::vector<fs::path> paths = data_named_in_input(run, comparisons);
    std::ranges::copy(paths_given_to(run), std::back_inserter(paths));
    for (const fs::path& argument : paths) {
        const fs::path data = fs::path(run.folder) / argument;
        const bool is_made =
            std::ranges::count(comparisons, argument.lexically_normal(), &OldComparison::made) > 0;
        if (argument.is_absolute() || contains(argument, "..") || is_made || !fs::is_regular_file(data))
            continue;
        parts[(".before" / argument).lexically_normal()] = run.bytes_of(data);
        read.insert(argument.filename());
    }
    for (const OldComparison& comparison : comparisons) {
        parts[comparison.part] = comparison.bytes;
        // The program expects the folder to be there.
        if (comparison.made().has_parent_path())
            parts[".before" / comparison.made().parent_path() / "keep"] = "";
        read.insert(comparison.expected.filename());
    }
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

bool is_hidden_answer(const fs::path& expected, const OldBuild& build, const fs::path& secrecy) {
    const std::string in_tests = build.name_in_tests(expected);
    return is_named_hidden(in_tests.empty() ? fs::path(build.name_in_work(expected)) : secrecy / in_tests);
}

/// Gathers the cases of one program, apart for each way in which they are compared.
class CaseGatherer {
public:
    CaseGatherer(const OldProgram& recorded, const OldBuild& build, const fs::path& secrecy)
        : recorded_(recorded), build_(build), secrecy_(secrecy) {}

    /// Several goals may make the same run, which is then one case, and is compared as it was first.
    void add(const BuildStep& run) {
        const std::vector<OldComparison> own = build_.comparisons_of(run);
        if (own.empty()) return;
        std::set<std::string> read;
        Survey::Files parts = case_of(run, own, read);
        if (build_.expected_exits.contains(run.input))
            parts[".exit"] = build_.expected_exits.at(run.input) + "\n";
        if (!seen_.insert(parts).second) return;

        ComparedProgram& program = program_for(run, own);
        program.read.merge(read);
        program.started_as = fs::path(run.started_as).is_relative()
                                 ? run.started_as
                                 : "./" + fs::path(run.program).lexically_relative(run.folder).string();
        const auto is_hidden = [&](const OldComparison& each) {
            return is_hidden_answer(each.expected, build_, secrecy_);
        };
        const fs::path side =
            std::ranges::any_of(own, is_hidden) || holds_solution(run) ? "hidden" : "visible";
        const std::string start = side / new_name(program.folder, own.front().expected.filename());
        for (const auto& [ending, bytes] : parts) program.cases[start + ending] = bytes;
    }

    const std::vector<ComparedProgram>& programs() const { return programs_; }

private:
    /// As when a program that counts words is tried on its own source.
    bool holds_solution(const BuildStep& run) const {
        std::set<fs::path> code;
        for (const fs::path& argument : paths_given_to(run)) {
            if (is_code_file(argument)) code.insert((run.folder / argument).lexically_normal());
        }
        const auto is_given_to_it = [&](const fs::path& file) { return code.contains(file); };
        return !code.empty() && std::ranges::any_of(build_.files_compiled(), is_given_to_it);
    }

    ComparedProgram& program_for(const BuildStep& run, const std::vector<OldComparison>& comparisons) {
        ComparedProgram way{
            .recorded = &recorded_,
            .folder = own_stem_of(recorded_, build_),
            .diff = options_of(comparisons),
            .ignores_printed = std::ranges::count(comparisons, ".out", &OldComparison::part) == 0,
            .exit = build_.exit};
        way.merges_errors = run.merges_errors && !way.ignores_printed;
        int namesakes = 0;
        for (ComparedProgram& program : programs_) {
            if (program.ignores_printed != way.ignores_printed) continue;
            if (program.diff == way.diff && program.merges_errors == way.merges_errors) return program;
            ++namesakes;
        }
        if (namesakes > 0) way.folder += fmt::format("_{}", namesakes + 1);
        way.folder += way.ignores_printed ? "_files_cases" : "_cases";
        return programs_.emplace_back(std::move(way));
    }

    /// With its folder in front.
    fs::path new_name(const fs::path& folder, const std::string& expected_file) {
        std::string stem = expected_file.substr(0, expected_file.find('.', 1));
        // As in expected.3.
        const std::string rest = expected_file.substr(stem.size());
        if (rest.size() > 1 && std::isdigit(static_cast<unsigned char>(rest[1])) != 0)
            stem += "_" + rest.substr(1, rest.find('.', 1) - 1);
        fs::path name = folder / stem;
        for (int number = 2; !names_.insert(name).second; ++number)
            name = folder / fmt::format("{}_{}", stem, number);
        return name;
    }

    const OldProgram& recorded_;
    const OldBuild& build_;
    const fs::path& secrecy_;
    std::vector<ComparedProgram> programs_;
    std::set<Survey::Files> seen_;
    std::set<fs::path> names_;
};

}  // namespace

DiffOptions options_of(const std::vector<OldComparison>& comparisons) {
    DiffOptions options;
    for (const OldComparison& comparison : comparisons) {
        for (const std::string& option : comparison.options) options.take(option);
    }
    return options;
}

void take_way_of_comparing(const ComparedProgram& program, DraftQuestion& question) {
    question.started_as = program.started_as;
    question.like_diff = program.diff;
    question.ignores_printed = program.ignores_printed;
    question.exit = program.exit;
    question.merges_errors = program.merges_errors;
}

std::vector<ComparedProgram> compared_programs(const OldBuild& build, const fs::path& secrecy) {
    std::vector<ComparedProgram> programs;
    for (const OldProgram& recorded : build.programs) {
        CaseGatherer gatherer(recorded, build, secrecy);
        for (const BuildStep& run : recorded.all_runs()) gatherer.add(run);
        for (const ComparedProgram& program : gatherer.programs()) {
            if (std::ranges::count(programs, program.folder, &ComparedProgram::folder) == 0)
                programs.push_back(program);
        }
    }
    return programs;
}

}  // namespace grader
