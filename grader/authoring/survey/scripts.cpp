#include "authoring/survey/scripts.h"

#include <fmt/format.h>

#include <regex>

#include "authoring/survey/old_files.h"
#include "course/files.h"
#include "support/text.h"

namespace grader {
namespace {

Words names_of_scripts(const OldFolders& folders) {
    std::set<std::string> names;
    for (const fs::path& folder : {folders.solution, folders.starter, folders.tests}) {
        for (const fs::path& script : testing_scripts_in(folder)) names.insert(script.filename());
    }
    return {names.begin(), names.end()};
}

}  // namespace

std::vector<fs::path> testing_scripts_in(const fs::path& folder) {
    static const std::regex name(R"(.*(test|check|grad(e|ing)).*|.*\.bats)", std::regex::icase);
    static const std::regex ending(R"(\.(sh|bash|py|pl|rb|bats))", std::regex::icase);
    std::vector<fs::path> scripts;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
        if (!entry.is_regular_file() || !std::regex_match(entry.path().filename().string(), name)) continue;
        if (std::regex_match(entry.path().extension().string(), ending) ||
            read_input(entry).starts_with("#!"))
            scripts.push_back(entry);
    }
    std::ranges::sort(scripts);
    return scripts;
}

bool is_shell_script(const fs::path& file) {
    static const std::regex start(R"(^#!.*\b(ba)?sh\b)");
    if (file.extension() == ".sh" || file.extension() == ".bash") return true;
    return !file.has_extension() && std::regex_search(read_input(file).substr(0, 100), start);
}

void note_scripts(const OldFolders& folders, Survey& found) {
    Words names = names_of_scripts(folders);
    for (const char* name : {".github/classroom/autograding.json", ".github/workflows/classroom.yml"}) {
        const auto has_it = [&](const fs::path& folder) {
            return !folder.empty() && fs::exists(folder / name);
        };
        if (has_it(folders.solution) || has_it(folders.starter) || has_it(folders.tests))
            names.insert(names.begin(), name);
    }
    if (!names.empty())
        found.leave_out(fmt::format("any points or checks in {} that the questions above do not show",
                                    a_few_of(names, 4)));
}

std::string hint_about_scripts(const OldFolders& folders) {
    const Words names = names_of_scripts(folders);
    if (names.empty()) return "";
    return fmt::format(
        ".\nThe course may mark with {}. Of what a script does, only a run whose output goes unchanged to "
        "diff or cmp can be adopted",
        a_few_of(names, 4));
}

std::string made_recordable(const std::string& commands, const fs::path& temporary) {
    static const std::regex tool(
        R"((?:\$[({]\w+[)}]|/[\w.+-]{1,40})(?:/[\w.+-]{1,40}){0,6}/bin/((?:gcc|g\+\+|clang\+\+|clang|cc|c\+\+|valgrind|diff|cmp)(?:-\d+)?)(?![\w.+-]))");
    static const std::regex shared_folder(R"((^|[\s"'=<>])/tmp(?=[/\s"']))");
    return std::regex_replace(std::regex_replace(commands, shared_folder, "$01" + temporary.string()), tool,
                              "$1");
}

void make_recordable(const fs::path& copy, const fs::path& temporary) {
    for (const fs::path& file : files_below(copy)) {
        if (!is_build_file(file) && !is_shell_script(file) && file.extension() != ".config") continue;
        const fs::perms mode = fs::status(file).permissions();
        write_file(file, made_recordable(with_line_feeds(read_file(file)), temporary));
        fs::permissions(file, mode);
    }
}

}  // namespace grader
