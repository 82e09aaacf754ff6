#include "authoring/survey/neighbours.h"

#include <regex>

#include "authoring/survey/old_files.h"
#include "support/file_endings.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// The text in which a file names others.
std::string references_in(const fs::path& file) {
    if (!fs::is_regular_file(file) || is_framework_copy(file)) return "";
    if (is_build_file(file) || file.extension() == ".sh") return read_input(file);
    std::string names;
    if (!is_code_file(file)) return names;
    for (const IncludeName& include : includes_in(read_input(file))) names += "\n" + include.name + "\n";
    return names;
}

int steps_up_in(const std::string& text) {
    static const std::regex upwards(R"((?:^|[^.\w]|-I)(\.\.(?:/\.\.)*)(?![.\w]))");
    int most = 0;
    for (std::sregex_iterator each(text.begin(), text.end(), upwards), end; each != end; ++each)
        most = std::max(most, static_cast<int>(each->length(1) + 1) / 3);
    return most;
}

/// As in ../harness, $(TOP)/harness or an #include of harness/check.h.
bool leads_to(const std::string& references, const std::string& name) {
    return std::ranges::any_of(std::array{"../", ")/", "}/", ")", "\n"}, [&](const char* before) {
        return references.find(before + name) != std::string::npos && mentions(references, name);
    });
}

void add_neighbours(const fs::path& home, const OldFolders& folders, std::map<fs::path, fs::path>& found) {
    std::string references;
    int steps = 0;
    for (const fs::path& file : files_through_links(home)) {
        const fs::path name = file.lexically_relative(home);
        const std::string text = is_in_googletest(home, name) ? "" : references_in(file);
        const auto depth = static_cast<int>(std::distance(name.begin(), name.end())) - 1;
        steps = std::max(steps, steps_up_in(text) - depth);
        references += text + "\n";
    }
    fs::path above;
    for (int step = 0; step < std::min(steps, most_steps_up); ++step) {
        above /= "..";
        if (fs::equivalent(home / above, "/")) break;
        std::error_code unreadable;
        // A shared makefile names more.
        for (const fs::directory_entry& each : fs::directory_iterator(home / above, unreadable)) {
            if (is_build_file(each.path()) && leads_to(references, each.path().filename()))
                references += references_in(each.path());
        }
        for (const fs::directory_entry& each : fs::directory_iterator(home / above, unreadable)) {
            const fs::path& entry = each.path();
            const auto holds = [&](const fs::path& given) {
                return !given.empty() && is_within(given, entry);
            };
            if (leads_to(references, entry.filename()) && fs::exists(entry) &&
                std::ranges::none_of(std::array{folders.solution, folders.starter, folders.tests}, holds))
                found.emplace(above / entry.filename(), entry);
        }
    }
}

}  // namespace

std::map<fs::path, fs::path> neighbours_of(const OldFolders& folders) {
    std::map<fs::path, fs::path> found;
    if (!fs::is_directory(folders.solution) || !fs::is_directory(folders.tests)) return found;
    add_neighbours(fs::canonical(folders.solution), folders, found);
    if (fs::is_directory(folders.starter)) add_neighbours(fs::canonical(folders.starter), folders, found);
    if (fs::equivalent(folders.tests / "..", folders.solution / "..") && !folders.is_flat())
        add_neighbours(fs::canonical(folders.tests), folders, found);
    return found;
}

}  // namespace grader
