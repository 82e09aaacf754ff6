#include "authoring/survey/linking.h"

#include "analysis/outline/outline.h"
#include "authoring/survey/build_settings.h"
#include "authoring/survey/needed_units.h"
#include "authoring/survey/objects.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/roles.h"
#include "authoring/survey/strictness.h"
#include "support/file_endings.h"
#include "support/text.h"
#include "support/tokens.h"
#include "toolchain/toolchain.h"

namespace grader {
namespace {

using Units = std::vector<RecordedUnit>;

void add_unit(Units& units, const RecordedUnit& unit) {
    if (std::ranges::count(units, unit.source, &RecordedUnit::source) == 0) units.push_back(unit);
}

/// The path by which the tests' code starts a program of this name, such as "bin/main" for "./bin/main".
/// Empty if none.
std::string path_that_starts(const std::string& program, const TestSide& tests) {
    if (!starts_processes(tests.files)) return "";
    for (const auto& [name, text] : tests.files) {
        if (!is_code_file(name) || is_framework_copy(name)) continue;
        for (std::size_t at = text.find("/" + program); at != std::string::npos;
             at = text.find("/" + program, at + 1)) {
            const std::size_t end = at + 1 + program.size();
            const std::size_t start = text.find_last_of("\" \n", at) + 1;
            const bool is_whole_word = end < text.size() && contains(std::string_view("\" "), text[end]);
            const fs::path path = fs::path(text.substr(start, end - start)).lexically_normal();
            if (is_whole_word && path.is_relative() && !contains(path, "..")) return path;
        }
    }
    // A helper may put "./" in front.
    const auto quotes_it = [&](const auto& file) {
        return is_code_file(file.first) && has_tests(file.second) &&
               file.second.find('"' + program + '"') != std::string::npos;
    };
    return std::ranges::any_of(tests.files, quotes_it) ? program : "";
}

/// Sorts out what a linker takes for some programs of one build.
class Linker {
public:
    Linker(const OldBuild& build, Survey& found) : build_(build), found_(found), work_(whole_work(found)) {}

    /// Students' files are linked even if the solution's version has nothing that the tests need.
    void add(const Units& units) {
        for (const RecordedUnit& unit : units) {
            const std::string name = build_.name_in_work(unit.source);
            if (is_in_googletest(build_.work, name) || is_framework_copy(name)) continue;
            const bool is_students = is_changed_by_solution(found_, name);
            add_unit(!unit.is_archived || is_students ? linked_ : archived_, unit);
        }
    }

    void link(const std::vector<const OldProgram*>& programs) {
        std::erase_if(archived_, [&](const RecordedUnit& unit) { return is_linked(unit); });
        for (const RecordedUnit& unit : needed_among(archived_, linked_, build_)) linked_.push_back(unit);
        take_settings(build_, linked_, programs, found_);
    }

    /// Those of the units that are linked and belong to the work.
    std::set<std::string> work_among(const Units& units) const {
        std::set<std::string> names;
        for (const RecordedUnit& unit : units) {
            const std::string name = build_.name_in_work(unit.source);
            if (is_linked(unit) && work_.contains(name)) names.insert(name);
        }
        return names;
    }

private:
    bool is_linked(const RecordedUnit& unit) const {
        return std::ranges::count(linked_, unit.source, &RecordedUnit::source) > 0;
    }

    const OldBuild& build_;
    Survey& found_;
    Survey::Files work_;
    Units linked_;
    Units archived_;
};

/// For tests that the build does not make: their sources, and as an archive all the work that has no main.
Units units_for(const OldTestProgram& program, const OldBuild& build, const Survey& found) {
    const Survey::Files work = whole_work(found);
    const std::set<std::string> mains = files_with_main(work);
    const auto is_students = [&](const RecordedUnit& unit) {
        return is_written_by_students(found, build.name_in_work(unit.source));
    };
    const auto model = std::ranges::find_if(build.units, is_students);
    const Words usual_flags = (model != build.units.end() ? *model : build.units.front()).flags;
    Units units;
    for (const std::string& name : program.suites + program.helpers) {
        // A framework's runner may have been found in the work.
        const fs::path folder = fs::exists(build.tests / name) ? build.tests : build.work;
        units.push_back({.source = (folder / name).lexically_normal(), .flags = usual_flags});
        for (const auto& [file, text] : work) {
            const std::string flag = "-I" + (build.work / file).parent_path().string();
            if (is_code_file(file) && is_written_by_students(found, file) &&
                !contains(units.back().flags, flag))
                units.back().flags.push_back(flag);
        }
    }
    for (const auto& [name, text] : work) {
        if (!is_source_file(name) || mains.contains(name)) continue;
        const std::string source = (build.work / name).lexically_normal();
        const auto recorded = std::ranges::find(build.units, source, &RecordedUnit::source);
        units.push_back({.source = source,
                         .flags = recorded != build.units.end() ? recorded->flags : usual_flags,
                         .is_archived = true});
    }
    return units;
}

/// Each has its class or namespace in front.
Words functions_of(const std::string& text) {
    Words names;
    for (const Piece& piece : outline_of_text("", with_line_feeds(text))) {
        if (piece.body) names.push_back(piece.scope + "::" + piece.name);
    }
    return names;
}

/// Whether only the solution has this source, and most of its functions are also in one that the starter has.
bool is_spare_copy(const std::string& name, const std::string& text, const Survey& found) {
    if (found.starter.contains(name)) return false;
    const Words functions = functions_of(text);
    return std::ranges::any_of(found.solution, [&](const auto& file) {
        if (!is_source_file(file.first) || !found.starter.contains(file.first)) return false;
        const Words others = functions_of(file.second);
        const auto shared =
            std::ranges::count_if(functions, [&](const std::string& each) { return contains(others, each); });
        return 2 * shared > std::ssize(functions);
    });
}

/// Cases that are only files have no arguments.
void note_arguments_of(const OldProgram& program, Survey& found) {
    const std::vector<BuildStep> runs = program.all_runs();
    const auto run = std::ranges::find_if(runs, [](const BuildStep& each) { return !each.flags.empty(); });
    if (run == runs.end()) return;
    found.leave_out(
        fmt::format("the arguments '{}' that the build gives to {}. A case has only those in its NAME.args",
                    clipped(joined(run->flags, " "), 80), program.name()));
}

/// A program of the students' own tests is no test of the course's.
bool has_runs_left(const OldProgram& program, const OldBuild& build) {
    const auto is_left = [&](const BuildStep& run) { return !run.is_output_taken && !build.compares(run); };
    return program.is_usual && !is_named_as_test(program.name()) &&
           std::ranges::any_of(program.runs, is_left);
}

}  // namespace

DrivenPrograms link_as_built(std::vector<OldTestProgram>& programs, std::vector<ComparedProgram>& compared,
                             const TestSide& tests, const OldBuild& build, Survey& found) {
    Linker linker(build, found);
    std::vector<Units> units;
    std::vector<const OldProgram*> recorded;
    for (const OldTestProgram& program : programs) {
        units.push_back(program.recorded != nullptr ? program.recorded->link.units
                                                    : units_for(program, build, found));
        linker.add(units.back());
        if (program.recorded != nullptr) recorded.push_back(program.recorded);
    }
    for (const ComparedProgram& program : compared) {
        linker.add(program.recorded->link.units);
        recorded.push_back(program.recorded);
    }
    const bool builds_tests = !recorded.empty();
    std::map<std::string, const OldProgram*> started;
    for (const OldProgram& program : build.programs) {
        const auto is_tests = [&](const RecordedUnit& unit) {
            return !test_name_of(unit.source, tests, build).empty();
        };
        if (std::ranges::any_of(program.link.units, is_tests)) continue;
        if (!builds_tests && program.is_usual) recorded.push_back(&program);
        if (const std::string path = path_that_starts(program.name(), tests); !path.empty()) {
            if (started.emplace(path, &program).second) linker.add(program.link.units);
        } else if (has_runs_left(program, build)) {
            found.leave_out(fmt::format("each run of {} whose output the build does not compare with a file",
                                        program.name()));
        }
    }
    linker.link(recorded);
    for (std::size_t index = 0; index < programs.size(); ++index)
        programs[index].work = linker.work_among(units[index]);
    for (ComparedProgram& program : compared) program.work = linker.work_among(program.recorded->link.units);
    DrivenPrograms driven;
    for (const auto& [path, program] : started) driven[path] = linker.work_among(program->link.units);
    return driven;
}

DrivenPrograms link_by_text(std::vector<OldTestProgram>& programs, const TestSide& tests,
                            const Survey& found) {
    const Survey::Files work = whole_work(found);
    std::set<std::string> drivers = files_with_main(work);
    // A source that has a header has more in it than a main.
    std::erase_if(drivers, [&](const fs::path& name) {
        return std::ranges::any_of(work, [&](const auto& other) {
            return is_code_file(other.first) && !is_source_file(other.first) &&
                   fs::path(other.first).stem() == name.stem();
        });
    });
    std::set<std::string> sources;
    for (const auto& [name, text] : work) {
        if (is_source_file(name) && !drivers.contains(name) && !is_spare_copy(name, text, found))
            sources.insert(name);
    }
    for (OldTestProgram& program : programs) program.work = sources;
    DrivenPrograms driven;
    for (const std::string& name : drivers) {
        const std::string path = path_that_starts(fs::path(name).stem(), tests);
        if (path.empty()) continue;
        driven[path] = sources;
        driven[path].insert(name);
    }
    return driven;
}

std::vector<WorkProgram> link_work_programs(const OldBuild& build, const OldFolders& folders, Survey& found) {
    const std::set<std::string> mains = files_with_main(whole_work(found));
    std::map<std::string, const OldProgram*> by_main;
    for (const OldProgram& program : build.programs) {
        const auto is_students = [&](const RecordedUnit& unit) {
            return is_written_by_students(found, build.name_in_work(unit.source));
        };
        const bool is_displaced =
            !program.is_usual && std::ranges::any_of(build.programs, &OldProgram::is_usual);
        if (is_displaced || std::ranges::none_of(program.link.units, is_students)) continue;
        for (const RecordedUnit& unit : program.link.units) {
            if (const std::string name = build.name_in_work(unit.source);
                mains.contains(name) && !unit.is_archived)
                by_main.emplace(name, &program);
        }
        // Its main may have come compiled.
        if (mains.empty() && !program.link.files.empty()) by_main.emplace(program.name(), &program);
    }
    if (by_main.empty()) return {};
    if (build.comparisons.empty()) {
        for (const auto& [main, program] : by_main) note_arguments_of(*program, found);
    }
    Linker linker(build, found);
    std::vector<const OldProgram*> recorded;
    for (const auto& [main, program] : by_main) {
        linker.add(program->link.units);
        recorded.push_back(program);
    }
    linker.link(recorded);
    std::vector<WorkProgram> programs;
    for (const auto& [main, program] : by_main)
        programs.push_back({main, linker.work_among(program->link.units),
                            give_objects(*program, build, folders, found), checks_memory(*program)});
    return programs;
}

std::vector<WorkProgram> work_programs_by_text(const Survey& found) {
    const Survey::Files work = whole_work(found);
    const std::set<std::string> mains = files_with_main(work);
    WorkProgram shared;
    for (const auto& [name, text] : work) {
        if (is_source_file(name) && !mains.contains(name)) shared.sources.insert(name);
    }
    std::vector<WorkProgram> programs;
    for (const std::string& main : mains) {
        programs.push_back({main, shared.sources});
        programs.back().sources.insert(main);
    }
    return programs.empty() ? std::vector{shared} : programs;
}

}  // namespace grader
