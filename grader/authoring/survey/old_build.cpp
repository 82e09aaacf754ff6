#include "authoring/survey/old_build.h"

#include <regex>

#include "authoring/survey/recording.h"
#include "course/files.h"
#include "support/includes.h"
#include "support/text.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

std::size_t count_of_steps(const OldBuild& build) {
    std::size_t count = build.comparisons.size();
    for (const OldProgram& program : build.programs) count += 1 + program.all_runs().size();
    return count;
}

/// The last names of the programs whose runs it compares.
Words names_of_compared(const OldBuild& build) {
    Words names;
    for (const OldProgram& program : build.programs) {
        const auto is_compared = [&](const BuildStep& run) { return build.compares(run); };
        if (std::ranges::any_of(program.all_runs(), is_compared)) names.push_back(program.name());
    }
    return names;
}

/// One way to lay the folders out and build them.
struct Attempt {
    Arrangement arrangement;
    BuildFiles files;
};

std::vector<Attempt> attempts_for(const OldFolders& folders, const SurveyOptions& options) {
    std::vector<Attempt> attempts;
    for (const Arrangement& arrangement : arrangements_of(folders)) {
        const std::vector<BuildFiles> builds =
            options.build.empty() ? builds_of(folders, arrangement) : std::vector<BuildFiles>(1);
        for (const BuildFiles& files : builds) attempts.push_back({arrangement, files});
    }
    return attempts;
}

/// The greater is the better.
struct Merit {
    bool is_enough = false;
    bool is_whole = false;  ///< It is enough, and no link lacks an object.
    std::size_t units = 0;  ///< Of one that is not enough.

    auto operator<=>(const Merit&) const = default;
};

Merit merit_of(const OldBuild& build, const IsEnough& is_enough) {
    if (!is_enough(build)) return {.units = build.units.size()};
    const auto lacks_nothing = [](const OldProgram& program) { return program.link.lacking.empty(); };
    return {.is_enough = true, .is_whole = std::ranges::all_of(build.programs, lacks_nothing)};
}

/// It records the build twice more, differing only in how the compared runs end. A build that judges both
/// alike ignores exit codes. If it only says something else, that may be a notice or a lost mark.
OldBuild with_rule_for_exits(OldBuild usual, const Attempt& attempt, const OldFolders& folders,
                             const SurveyOptions& options) {
    const Words compared = names_of_compared(usual);
    if (compared.empty()) return usual;
    const RecordedBuild passing = record_build(folders, attempt.arrangement, options, attempt.files, Words());
    RecordedBuild failing = record_build(folders, attempt.arrangement, options, attempt.files, compared);
    const std::vector<OldComparison>& comparisons = failing.build.comparisons;
    if (comparisons.size() != passing.build.comparisons.size() || failing.failures != passing.failures)
        return usual;
    usual.exit = ExitRule::review;
    if (failing.printed != passing.printed || comparisons.empty()) return usual;
    // Only the recording in which runs fail can have seen their codes compared with files.
    if (count_of_steps(failing.build) == count_of_steps(usual)) {
        failing.build.exit = ExitRule::ignore;
        return failing.build;
    }
    if (std::ranges::count(comparisons, ".exit", &OldComparison::part) == 0) usual.exit = ExitRule::ignore;
    return usual;
}

std::string name_within(const fs::path& file, const fs::path& folder) {
    return is_named_within(file, folder)
               ? file.lexically_normal().lexically_relative((folder / "").lexically_normal())
               : "";
}

}  // namespace

std::vector<fs::path> paths_given_to(const BuildStep& run) {
    static const std::regex value("=([^=;,]+)");
    std::vector<fs::path> paths;
    for (const std::string& argument : run.flags) {
        paths.emplace_back(argument);
        const std::string start = argument.substr(0, 1000);
        for (std::sregex_iterator each(start.begin(), start.end(), value), end; each != end; ++each)
            paths.emplace_back(each->str(1));
    }
    return paths;
}

std::set<fs::path> files_included_by(const fs::path& file, const RecordedUnit& unit) {
    std::set<fs::path> included;
    if (!fs::exists(file)) return included;
    std::vector<fs::path> searched = {file.parent_path()};
    for (const std::string& flag : unit.flags) {
        if (flag.starts_with("-I")) searched.emplace_back(flag.substr(2));
    }
    for (const IncludeName& include : includes_in(read_input(file))) {
        const auto home = std::ranges::find_if(
            searched, [&](const fs::path& folder) { return fs::is_regular_file(folder / include.name); });
        if (home != searched.end()) included.insert((*home / include.name).lexically_normal());
    }
    return included;
}

fs::path OldComparison::made() const {
    return part.starts_with(".after/") ? fs::path(part).lexically_relative(".after") : fs::path();
}

std::vector<BuildStep> OldProgram::all_runs() const {
    std::vector<BuildStep> all = runs;
    all.insert(all.end(), other_runs.begin(), other_runs.end());
    return all;
}

std::set<std::string> OldProgram::direct_sources() const {
    std::set<std::string> sources;
    for (const RecordedUnit& unit : link.units) {
        if (!unit.is_archived) sources.insert(unit.source);
    }
    return sources;
}

std::vector<OldComparison> OldBuild::comparisons_of(const BuildStep& run) const {
    std::vector<OldComparison> own;
    std::ranges::copy_if(comparisons, std::back_inserter(own),
                         [&](const OldComparison& each) { return each.run == run.input; });
    return own;
}

std::set<fs::path> OldBuild::files_compiled() const {
    std::set<fs::path> all;
    std::set<std::pair<fs::path, Words>> seen;
    for (const RecordedUnit& unit : units) {
        Words searched = unit.flags;
        std::erase_if(searched, [](const std::string& flag) { return !flag.starts_with("-I"); });
        for (std::vector<fs::path> waiting = {unit.source}; !waiting.empty();) {
            const fs::path file = waiting.back();
            waiting.pop_back();
            if (!seen.emplace(file, searched).second) continue;
            all.insert(file);
            std::ranges::copy(files_included_by(file, unit), std::back_inserter(waiting));
        }
    }
    return all;
}

std::string OldBuild::name_in_work(const fs::path& file) const { return name_within(file, work); }

std::string OldBuild::name_in_tests(const fs::path& file) const { return name_within(file, tests); }

std::optional<OldBuild> ask_old_build(const OldFolders& folders, const SurveyOptions& options,
                                      const IsEnough& is_enough) {
    std::optional<std::pair<Attempt, OldBuild>> best;
    Merit best_merit;
    std::string complaint;
    for (const Attempt& attempt : attempts_for(folders, options)) {
        const RecordedBuild recorded = record_build(folders, attempt.arrangement, options, attempt.files);
        if (complaint.empty()) complaint = recorded.complaint;
        const Merit merit = merit_of(recorded.build, is_enough);
        if (merit <= best_merit) continue;
        best = {attempt, recorded.build};
        best_merit = merit;
        if (merit.is_whole) break;
    }
    if (best) return with_rule_for_exits(best->second, best->first, folders, options);
    if (complaint.empty()) return std::nullopt;
    throw NothingCompiled(
        "the course's own build compiled nothing, so nothing was written. Give the command that builds it "
        "with --build, or --build true to go by the files alone. {}",
        printable(complaint));
}

}  // namespace grader
