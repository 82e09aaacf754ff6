#include "authoring/survey/outer_project.h"

#include "authoring/survey/neighbours.h"
#include "authoring/survey/old_files.h"
#include "course/files.h"
#include "support/text.h"

namespace grader {
namespace {

/// Empty if the folder has none. CMake requires that command at the top of a project.
fs::path whole_build_in(const fs::path& folder) {
    for (const char* name : build_file_names) {
        const fs::path file = folder / name;
        if (folder.empty() || !fs::is_regular_file(file)) continue;
        if (file.filename() != cmake_name || mentions(lower_case(read_input(file)), "cmake_minimum_required"))
            return file;
    }
    return {};
}

fs::path place_within(const fs::path& top, const fs::path& folder) {
    return is_within(folder, top) ? fs::relative(folder, top) : fs::path();
}

std::optional<OuterProject> project_above(const fs::path& work, const fs::path& tests) {
    fs::path top = fs::canonical(work);
    for (int step = 0; step < most_steps_up && top.has_relative_path(); ++step) {
        top = top.parent_path();
        const OuterProject project{whole_build_in(top), place_within(top, work), place_within(top, tests)};
        if (project.build_file.empty()) continue;
        const std::string text = read_input(project.build_file);
        if (text.find("add_subdirectory(${") != std::string::npos) return project;
        for (const fs::path& place : {project.work, project.tests}) {
            if (!place.empty() && mentions(text, place.begin()->string())) return project;
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<OuterProject> projects_around(const OldFolders& folders) {
    if (!fs::is_directory(folders.solution) || !fs::is_directory(folders.tests)) return {};
    bool has_own_cmake = false;
    for (const fs::path& folder : {folders.solution, folders.starter, folders.tests}) {
        const fs::path own = whole_build_in(folder);
        if (own.empty()) continue;
        if (own.filename() != cmake_name) return {};
        has_own_cmake = true;
    }
    if (!folders.is_flat() && is_within(folders.solution, folders.tests)) return {};
    std::vector<OuterProject> projects;
    for (const fs::path& work : {folders.starter, folders.solution}) {
        if (!fs::is_directory(work)) continue;
        const std::optional<OuterProject> project = project_above(work, folders.tests);
        if (project && (!has_own_cmake || project->build_file.filename() == cmake_name))
            projects.push_back(*project);
    }
    return projects;
}

std::map<fs::path, fs::path> rest_of(const OuterProject& project, const OldFolders& folders) {
    const fs::path top = project.build_file.parent_path();
    std::map<fs::path, fs::path> rest;
    std::vector<fs::path> waiting = {top};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        for (const fs::path& entry : fs::directory_iterator(waiting[next])) {
            if (!fs::exists(entry) || entry.filename().string().starts_with('.')) continue;
            const auto holds = [&](const fs::path& given) {
                return !given.empty() && is_within(given, entry);
            };
            const auto is_it = [&](const fs::path& given) { return holds(given) && is_within(entry, given); };
            const std::array given = {folders.solution, folders.starter, folders.tests};
            if (std::ranges::none_of(given, holds)) {
                rest[entry.lexically_relative(top / project.work)] = entry;
            } else if (std::ranges::none_of(given, is_it) && !fs::is_symlink(entry)) {
                waiting.push_back(entry);
            }
        }
    }
    return rest;
}

void keep_own_programs(const OuterProject& project, OldBuild& build) {
    const auto is_own = [&](const fs::path& source) {
        return is_named_within(source, build.work / project.work) ||
               (!project.tests.empty() && is_named_within(source, build.work / project.tests));
    };
    std::erase_if(build.programs, [&](const OldProgram& program) {
        return std::ranges::none_of(program.direct_sources(), is_own);
    });
    std::set<std::string> linked;
    for (const OldProgram& program : build.programs) {
        for (const RecordedUnit& unit : program.link.units) linked.insert(unit.source);
    }
    std::erase_if(build.units, [&](const RecordedUnit& unit) { return !linked.contains(unit.source); });
}

}  // namespace grader
