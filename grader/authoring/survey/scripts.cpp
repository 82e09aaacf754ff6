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

std::string made_recordable(const std::string& commands, const fs::path& temporary) {
    static const std::regex tool(
        R"((?:\$[({]\w+[)}]|/[\w.+-]+)(?:/[\w.+-]+)*/bin/((?:gcc|g\+\+|clang\+\+|clang|cc|c\+\+|valgrind|diff|cmp)(?:-\d+)?)(?![\w.+-]))");
    static const std::regex shared_folder(R"((^|[\s"'=<>])/tmp(?=[/\s"']))");
    return std::regex_replace(std::regex_replace(commands, shared_folder, "$01" + temporary.string()), tool,
                              "$1");
}

void make_recordable(const fs::path& copy, const fs::path& temporary) {
    for (const fs::path& file : files_below(copy)) {
        if (!is_build_file(file) && file.extension() != ".sh" && file.extension() != ".config") continue;
        const fs::perms mode = fs::status(file).permissions();
        write_file(file, made_recordable(read_file(file), temporary));
        fs::permissions(file, mode);
    }
}

}  // namespace grader
