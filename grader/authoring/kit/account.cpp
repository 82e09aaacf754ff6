#include "authoring/kit/account.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "support/text.h"

namespace grader {
namespace {

/// The heading, and a line for each folder. Nothing if there are no files.
std::string listed_by_folder(const std::string& heading, const std::vector<fs::path>& files) {
    if (files.empty()) return "";
    std::map<fs::path, std::set<std::string>> folders;
    for (const fs::path& file : files) folders[file.parent_path()].insert(file.filename());
    std::string text = heading + ":\n";
    for (const auto& [folder, names] : folders) {
        const std::string line =
            fmt::format("{}/: {}", folder.string(), joined({names.begin(), names.end()}, ", "));
        text += "  " + printable_line(line) + "\n";
    }
    return text;
}

}  // namespace

std::string account_of(const StudentsKit& kit) {
    std::string text = listed_by_folder("Students get these files of the course", kit.taken);
    for (const std::string& remark : kit.remarks) text += remark + "\n";
    text += listed_by_folder("Left out, since no visible test reads them", kit.unread);
    text +=
        listed_by_folder("Left out, since they are compiled and 'given' does not name them", kit.compiled);
    if (!kit.hidden_criteria.empty())
        text += fmt::format("Left out of their marks.toml, since they have no visible test:\n  {}\n",
                            joined(kit.hidden_criteria, ", "));
    return text;
}

}  // namespace grader
