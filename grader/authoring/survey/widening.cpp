#include "authoring/survey/widening.h"

#include "authoring/survey/arrangement.h"
#include "authoring/survey/old_files.h"
#include "authoring/survey/outer_project.h"
#include "support/file_endings.h"
#include "support/text.h"

namespace grader {
namespace {

bool has_code(const std::pair<const fs::path, fs::path>& neighbour) {
    const fs::path above = neighbour.second.parent_path();
    return std::ranges::any_of(files_through_links(neighbour.second), [&](const fs::path& file) {
        return is_code_file(file) && !is_in_googletest(above, file.lexically_relative(above));
    });
}

/// Then it may be an earlier assignment, with its solution.
bool has_programs(const fs::path& neighbour) {
    if (!fs::is_directory(neighbour)) return false;
    const FolderContents files = files_in(neighbour, "--solution", {});
    return !files_with_main(files).empty() || std::ranges::any_of(files, [](const auto& file) {
        return is_source_file(file.first) && !is_framework_copy(file.first) && has_tests(file.second);
    });
}

/// Nothing if it compiles nothing. The survey says why, if that matters.
std::optional<OldBuild> tried_build(const OldFolders& folders, const SurveyOptions& options) {
    const auto is_enough = [](const OldBuild& tried) { return !tried.programs.empty(); };
    try {
        return ask_old_build(folders, options, is_enough);
    } catch (const NothingCompiled&) {
        return std::nullopt;
    }
}

/// By their paths from the old work.
Survey::Files code_from_neighbours(const OldFolders& folders, const OldBuild& build) {
    const fs::path work = (build.work / folders.inner / "").parent_path();
    Survey::Files code;
    for (const fs::path& file : build.files_compiled()) {
        const auto holds_it = [&](const auto& neighbour) {
            return is_named_within(file, (work / neighbour.first).lexically_normal());
        };
        const fs::path name = file.lexically_relative(work);
        if (std::ranges::any_of(folders.neighbours, holds_it) && !is_in_googletest(work, name))
            code[name] = read_input(file);
    }
    return code;
}

/// Such a solution is built without widening, so that students get no folder with a name like "solution".
bool lies_beside_tests(const OuterProject& project, const OldFolders& folders) {
    const fs::path top = project.build_file.parent_path();
    return !folders.is_flat() && fs::equivalent(top / project.work, folders.solution) &&
           fs::equivalent(top, folders.solution / "..") && fs::equivalent(top, folders.tests / "..");
}

/// Its last steps, such as "week_1/lists".
fs::path end_of(const fs::path& folder, std::ptrdiff_t steps) {
    fs::path end;
    for (fs::path rest = fs::canonical(folder); steps-- > 0; rest = rest.parent_path()) {
        const std::string name = rest.filename();
        const fs::path step = !name.empty() && shell_word(name) == name ? name : "work";
        end = end.empty() ? step : step / end;
    }
    return end;
}

}  // namespace

WidenedFolders::WidenedFolders(const OldFolders& old, const SurveyOptions& options)
    : old_(old), folders_(old) {
    const std::vector<OuterProject> projects =
        options.build.empty() ? projects_around(old) : std::vector<OuterProject>();
    for (const OuterProject& project : projects) {
        if (widen_to_project(project, options)) return;
        folders_ = old;
    }
    if (!projects.empty()) unfollowed_ = projects.front().build_file;
    if (std::ranges::none_of(old.neighbours, has_code)) return;
    const std::optional<OldBuild> build = tried_build(old, options);
    const Survey::Files code = build ? code_from_neighbours(old, *build) : Survey::Files();
    if (code.empty()) return;
    std::ptrdiff_t steps = 0;
    for (const auto& [name, text] : code) steps = std::max(steps, std::ranges::count(fs::path(name), ".."));
    widen(end_of(old.starter.empty() ? old.solution : old.starter, steps));
    borrow(code);
}

bool WidenedFolders::widen_to_project(const OuterProject& project, const SurveyOptions& options) {
    folders_.project = project;
    folders_.neighbours = rest_of(project, old_);
    widen(project.work);
    const std::optional<OldBuild> build = tried_build(folders_, options);
    if (!build) return false;
    const Survey::Files code = code_from_neighbours(folders_, *build);
    if (code.empty() && lies_beside_tests(project, old_)) {
        folders_ = old_;
    } else {
        borrow(code);
    }
    return true;
}

void WidenedFolders::widen(const fs::path& inner) {
    folders_.inner = inner;
    folders_.solution = scratch_.path() / "solution";
    fs::remove_all(folders_.solution);
    lay_over(old_.solution, folders_.solution / inner);
    if (!old_.starter.empty()) {
        if (is_within(old_.starter, old_.solution))
            fs::remove_all(folders_.solution / inner / fs::relative(old_.starter, old_.solution));
        folders_.starter = scratch_.path() / "starter";
        fs::remove_all(folders_.starter);
        lay_over(old_.starter, folders_.starter / inner);
    }
    folders_.tests = old_.is_flat() ? folders_.solution : copy_of(old_.tests);
}

void WidenedFolders::borrow(const Survey::Files& code) {
    for (const auto& [path, text] : code) {
        const std::string name = (folders_.inner / path).lexically_normal();
        write_file(folders_.solution / name, text);
        borrowed_.files[name] = text;
    }
    for (const auto& [path, neighbour] : folders_.neighbours) {
        const fs::path folder = (folders_.inner / path).lexically_normal();
        std::set<std::string> taken;
        for (const auto& [name, text] : borrowed_.files) {
            if (is_named_within(name, folder)) taken.insert(name);
        }
        if (!taken.empty() && has_programs(neighbour)) borrowed_.beside_programs.merge(taken);
    }
}

fs::path WidenedFolders::copy_of(const fs::path& folder) const {
    if (!old_.starter.empty() && is_within(folder, old_.starter))
        return (folders_.starter / folders_.inner / fs::relative(folder, old_.starter)).lexically_normal();
    if (is_within(folder, old_.solution))
        return folders_.solution / folders_.inner / fs::relative(folder, old_.solution);
    return folder;
}

std::string WidenedFolders::in_old_terms(std::string message) const {
    for (const auto& [copy, old] :
         {std::pair("solution", old_.solution), std::pair("starter", old_.starter)}) {
        message = replaced(message, (scratch_.path() / copy / folders_.inner).string(), old.string());
        message = replaced(message, (scratch_.path() / copy).string(), old.string());
    }
    return message;
}

}  // namespace grader
