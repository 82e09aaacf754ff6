#include "authoring/survey/arrangement.h"

#include <array>
#include <chrono>
#include <set>

#include "authoring/recorder/record.h"
#include "authoring/survey/old_cases.h"
#include "authoring/survey/old_files.h"
#include "intake/entries/compiled.h"
#include "support/file_endings.h"
#include "support/litter.h"
#include "support/text.h"

namespace grader {
namespace {

fs::path own_name(const fs::path& folder) { return fs::canonical(folder).filename(); }

/// A build may take the names of its files from that of its folder.
fs::path name_of_project(const OldFolders& folders, const Arrangement& arrangement) {
    fs::path old = folders.starter.empty() ? folders.solution : folders.starter;
    if (!arrangement.work.empty()) old = arrangement.parent.empty() ? folders.tests : arrangement.parent;
    const std::string name = own_name(old);
    // Many a Makefile fails in a folder whose name needs quotes.
    return shell_word(name) == name ? name : "project";
}

/// The folders of the solution below which it has a source of the tests, under the same name and with the
/// same code.
std::set<fs::path> places_of_copies(const OldFolders& folders) {
    std::set<fs::path> places;
    if (!fs::is_directory(folders.solution) || !fs::is_directory(folders.tests)) return places;
    const std::vector<fs::path> work = files_through_links(folders.solution);
    for (const fs::path& test : files_through_links(folders.tests)) {
        if (!is_source_file(test)) continue;
        const std::string end = "/" + test.lexically_relative(folders.tests).string();
        for (const fs::path& file : work) {
            const std::string name = file.lexically_relative(folders.solution);
            if (name.ends_with(end) && fs::exists(file) &&
                are_alike(name, read_input(file), read_input(test)))
                places.insert(name.substr(0, name.size() - end.size()));
        }
    }
    return places;
}

std::set<fs::path> stems_of_sources_in(const fs::path& project) {
    std::set<fs::path> stems;
    for (const fs::path& file : files_below(project)) {
        if (is_source_file(file)) stems.insert(file.stem());
    }
    return stems;
}

/// For the objects and archives that are named after no source, and are no case's data. Each is older than
/// any source, so a build that has a rule for it makes it again.
void add_placeholders(const fs::path& old, const fs::path& copy, const std::set<fs::path>& sources) {
    if (!fs::is_directory(old)) return;
    for (const fs::path& file : files_through_links(old)) {
        const fs::path name = file.lexically_relative(old);
        if (!is_object_file(name) || sources.contains(name.stem()) || fs::exists(copy / name) ||
            is_litter_or_built((name.parent_path() / "").string()))
            continue;
        write_file(copy / name, prebuilt_placeholder);
        fs::last_write_time(copy / name, fs::file_time_type::clock::now() - std::chrono::hours(1));
    }
}

/// CMake leaves a Makefile beside its cache.
bool is_handwritten_build(const fs::path& file) {
    return contains(build_file_names, file.filename().string()) && fs::is_regular_file(file) &&
           !fs::exists(file.parent_path() / "CMakeCache.txt") &&
           !fs::exists(file.parent_path() / "CMakeFiles");
}

bool is_makefile(const fs::path& build_file) { return build_file.filename() != cmake_name; }

/// Those of the folders in the solution, or of the folders in those. All their Makefiles are one build.
std::vector<BuildFiles> builds_of_parts(const fs::path& solution, const fs::path& copy) {
    constexpr int most_steps_down = 2;
    constexpr std::size_t most_parts = 12;
    BuildFiles files;
    std::error_code unreadable;
    for (fs::recursive_directory_iterator each(solution, unreadable), end; each != end;
         each.increment(unreadable)) {
        const fs::path folder = each->path().lexically_relative(solution);
        const bool is_foreign = is_litter((folder / "").string()) || is_third_party((folder / "").string());
        const std::size_t before = files.size();
        for (const char* name : build_file_names) {
            if (!is_foreign && is_handwritten_build(each->path() / name))
                files.push_back(copy / folder / name);
        }
        if (is_foreign || files.size() > before || each.depth() + 1 == most_steps_down)
            each.disable_recursion_pending();
    }
    if (files.size() > most_parts) return {};
    std::ranges::sort(files);
    const auto makefiles = std::ranges::stable_partition(files, std::not_fn(is_makefile));
    std::vector<BuildFiles> builds;
    // CMake is followed only if it builds the one part that there is.
    if (files.size() == makefiles.size() + 1 && files.back().parent_path() == files.front().parent_path())
        builds.push_back({files.front()});
    if (!makefiles.empty()) builds.emplace_back(makefiles.begin(), makefiles.end());
    return builds;
}

/// A build may write its outputs there.
void add_empty_folders(const fs::path& old, const fs::path& copy) {
    for (const auto& entry :
         fs::recursive_directory_iterator(old, fs::directory_options::skip_permission_denied)) {
        const fs::path name = entry.path().lexically_relative(old);
        std::error_code in_the_way;
        if (entry.is_directory() && fs::is_empty(entry, in_the_way) &&
            !is_litter_or_built((name.parent_path() / "").string()))
            fs::create_directories(copy / name, in_the_way);
    }
}

}  // namespace

void lay_over(const fs::path& old, const fs::path& copy) {
    constexpr std::uintmax_t largest_needed = 16 << 20;
    fs::create_directories(copy);
    if (fs::is_directory(old)) add_empty_folders(old, copy);
    for (const fs::path& file : files_through_links(old)) {
        const fs::path name = file == old ? file.filename() : file.lexically_relative(old);
        if (!fs::exists(file) || fs::file_size(file) > largest_needed ||
            (is_litter_or_built(name.string()) && !is_handwritten_build(file)) || name.extension() == ".d" ||
            name.filename() == "CMakeCache.txt")
            continue;
        const std::string bytes = read_input(file);
        // No build here makes an .obj, and a course on machine code has them as data.
        const bool is_built =
            name.extension() != ".obj" && is_compiled(name.string(), bytes) && !holds_inputs({{name, ""}});
        if (is_built || fs::is_directory(copy / name)) continue;
        write_file(copy / name, bytes);
        if (bytes.starts_with("#!"))
            fs::permissions(copy / name, fs::perms::owner_exec, fs::perm_options::add);
    }
}

std::vector<Arrangement> arrangements_of(const OldFolders& folders) {
    const fs::path inside = folders.tests_within_work();
    if (folders.tests_share_a_folder() || !inside.empty()) return {{.tests = inside}};
    if (folders.project && !folders.project->tests.empty()) return {{.tests = folders.project->tests}};
    if (is_within(folders.solution, folders.tests)) {
        const fs::path work = fs::relative(folders.solution, folders.tests);
        return {{.work = fs::is_directory(folders.solution) ? work : work.parent_path()}};
    }
    std::vector<Arrangement> all = {{.tests = folders.inner / own_name(folders.tests)},
                                    {.tests = folders.inner}};
    if (!folders.inner.empty())
        all.push_back({.tests = folders.inner.parent_path() / own_name(folders.tests)});
    const fs::path parent = fs::canonical(folders.tests).parent_path();
    if (fs::is_directory(folders.solution) && parent == fs::canonical(folders.solution).parent_path())
        all.push_back(
            {.work = own_name(folders.solution), .tests = own_name(folders.tests), .parent = parent});
    for (const fs::path& place : places_of_copies(folders)) {
        if (place != all.front().tests) all.push_back({.tests = place});
    }
    return all;
}

std::vector<BuildFiles> builds_of(const OldFolders& folders, const Arrangement& arrangement) {
    if (folders.project) return {{folders.project->build_file.filename()}};
    const fs::path work = arrangement.work / folders.inner;
    const std::array<std::pair<fs::path, fs::path>, 4> places = {
        {{arrangement.parent, ""},
         {folders.solution / folders.inner, work},
         {folders.starter.empty() ? "" : folders.starter / folders.inner, work},
         {folders.tests, arrangement.tests}}};
    std::vector<fs::path> files;
    for (const auto& [old, copy] : places) {
        for (const char* name : build_file_names) {
            if (!old.empty() && fs::is_regular_file(old / name) && !contains(files, copy / name))
                files.push_back(copy / name);
        }
    }
    if (files.empty()) return builds_of_parts(folders.solution / folders.inner, work);
    std::vector<BuildFiles> builds;
    for (const fs::path& file : files) {
        const fs::path& first = files.front();
        const bool follows_first =
            first.parent_path() != file.parent_path() && is_makefile(first) && is_makefile(file);
        builds.push_back(follows_first ? BuildFiles{first, file} : BuildFiles{file});
    }
    return builds;
}

fs::path lay_out_project(const OldFolders& folders, const Arrangement& arrangement, const fs::path& parent) {
    const fs::path project = parent / name_of_project(folders, arrangement);
    for (const auto& [name, old] : folders.neighbours) {
        const fs::path copy = (project / arrangement.work / folders.inner / name).lexically_normal();
        lay_over(old, fs::is_directory(old) ? copy : copy.parent_path());
    }
    if (!folders.starter.empty()) lay_over(folders.starter, project / arrangement.work);
    lay_over(folders.solution, project / arrangement.work);
    if (!folders.tests_share_a_folder()) lay_over(folders.tests, project / arrangement.tests);
    const std::set<fs::path> sources = stems_of_sources_in(project);
    add_placeholders(folders.starter, project / arrangement.work, sources);
    add_placeholders(folders.solution, project / arrangement.work, sources);
    add_placeholders(folders.tests, project / arrangement.tests, sources);
    std::error_code no_parent;
    for (const auto& each : fs::directory_iterator(arrangement.parent, no_parent)) {
        if (is_build_file(each.path())) lay_over(each.path(), project);
    }
    return project;
}

}  // namespace grader
