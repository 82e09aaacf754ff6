#include "authoring/survey/scripts.h"

#include <fmt/format.h>

#include <regex>

#include "authoring/survey/old_files.h"
#include "course/files.h"
#include "support/text.h"

namespace grader {

std::vector<fs::path> testing_scripts_in(const fs::path& folder) {
    static const std::regex name(R"(.*(test|check|grad(e|ing)).*\.(sh|bash|py|pl|rb)|.*\.bats)",
                                 std::regex::icase);
    std::vector<fs::path> scripts;
    std::error_code no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_folder)) {
        if (entry.is_regular_file() && std::regex_match(entry.path().filename().string(), name))
            scripts.push_back(entry);
    }
    std::ranges::sort(scripts);
    return scripts;
}

void note_scripts(const OldFolders& folders, Survey& found) {
    std::set<std::string> names;
    for (const fs::path& folder : {folders.solution, folders.starter, folders.tests}) {
        if (folder.empty()) continue;
        for (const fs::path& script : testing_scripts_in(folder)) names.insert(script.filename());
        for (const char* name : {".github/classroom/autograding.json", ".github/workflows/classroom.yml"}) {
            if (fs::exists(folder / name)) names.insert(name);
        }
    }
    if (!names.empty())
        found.leave_out(fmt::format("any points or checks in {} that the questions above do not show",
                                    a_few_of({names.begin(), names.end()}, 4)));
}

void drop_paths_of_tools(const fs::path& copy) {
    static const std::regex tool(
        R"((?:\$[({]\w+[)}]|/[\w.+-]+)(?:/[\w.+-]+)*/bin/((?:gcc|g\+\+|clang\+\+|clang|cc|c\+\+|valgrind|diff|cmp)(?:-\d+)?)(?![\w.+-]))");
    for (const fs::path& file : files_below(copy)) {
        if (!is_build_file(file) && file.extension() != ".sh" && file.extension() != ".config") continue;
        const std::string text = read_file(file);
        if (text.find("/bin/") == std::string::npos) continue;
        const fs::perms mode = fs::status(file).permissions();
        write_file(file, std::regex_replace(text, tool, "$1"));
        fs::permissions(file, mode);
    }
}

}  // namespace grader
