#include "authoring/survey/old_cases.h"

#include <algorithm>
#include <array>
#include <optional>
#include <regex>
#include <set>

#include "authoring/survey/hidden_tests.h"
#include "kinds/program/cases.h"
#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

struct CaseFile {
    bool is_hidden = false;
    std::string name;
    std::string part;  ///< Such as ".out" or ".before/data.txt".
};

/// The extension that a word of a file's name stands for. Empty if none.
std::string part_called(const std::string& word) {
    const auto is_among = [&](std::initializer_list<std::string_view> words) {
        return contains(words, lower_case(word));
    };
    if (is_among({"in", "input", "inputs", "stdin"})) return ".in";
    if (is_among(
            {"out", "output", "outputs", "stdout", "ans", "answer", "answers", "expected", "exp", "correct"}))
        return ".out";
    if (is_among({"args", "arguments"})) return ".args";
    return is_among({"exit"}) ? ".exit" : "";
}

/// The last word that names a part decides. The other words are the case's name.
std::optional<CaseFile> read_loosely(std::string path) {
    if (lower_case(path).ends_with(".txt")) path.resize(path.size() - 4);
    static const std::regex word("[A-Za-z]+");
    std::string part;
    for (std::sregex_iterator each(path.begin(), path.end(), word), end; each != end; ++each) {
        if (!part_called(each->str()).empty()) part = part_called(each->str());
    }
    if (part.empty()) return std::nullopt;
    std::string name;
    for (std::sregex_token_iterator each(path.begin(), path.end(), word, {-1, 0}), end; each != end; ++each) {
        if (part_called(*each) != part) name += *each;
    }
    static const std::regex loose_ends("^[-_. /]+|[-_. /]+$|[-_. /]*(/)[-_. /]*");
    name = std::regex_replace(name, loose_ends, "$1");
    return CaseFile{.name = name.empty() ? "case" : name, .part = part};
}

std::optional<CaseFile> read_name(const fs::path& path, const fs::path& secrecy = {}) {
    constexpr std::array no_part_of_a_name = {"hidden",  "secret", "private", "visible", "sample",
                                              "samples", "public", "data",    "cases"};
    fs::path so_far;
    fs::path rest;
    for (const fs::path& step : path.parent_path()) {
        so_far /= step;
        if (step.extension() == ".before" || step.extension() == ".after") {
            const std::string whole = path;
            return CaseFile{
                .is_hidden = is_named_hidden(secrecy / so_far),
                .name = rest / step.stem(),
                .part = whole.substr(whole.find(step.string() + "/") + step.stem().native().size())};
        }
        if (!contains(no_part_of_a_name, lower_case(step.string()))) rest /= step;
    }
    rest /= path.filename();
    const std::string extension = rest.extension();
    // These two are parts only as extensions, since a case's name may well have such a word.
    if (extension == ".err" || extension == ".rc")
        return CaseFile{.is_hidden = is_named_hidden(secrecy / path),
                        .name = part_of_case(rest, ""),
                        .part = extension == ".rc" ? ".exit" : ".err"};
    // A case such as bad_input.in keeps its whole name, unless it lies in a folder such as inputs/.
    const bool is_plain = !extension.empty() && !part_called(extension.substr(1)).empty() &&
                          part_called(rest.stem().extension().string().erase(0, 1)).empty() &&
                          part_called(rest.parent_path().filename()).empty();
    std::optional<CaseFile> found =
        is_plain ? CaseFile{.name = part_of_case(rest, ""), .part = part_called(extension.substr(1))}
                 : read_loosely(rest);
    if (found) found->is_hidden = is_named_hidden(secrecy / path);
    return found;
}

bool is_about_the_cases(const fs::path& path) {
    const std::string name = lower_case(path.filename().string());
    return name.starts_with("readme") || name == "makefile" || name == "cmakelists.txt" ||
           contains(std::array{".md", ".sh", ".py", ".bat", ".yaml", ".desc", ".hint", ".html", ".css", ".js",
                               ".pdf"},
                    fs::path(name).extension().native());
}

bool is_in_a_cases_folder(const std::optional<CaseFile>& file) { return file && contains(file->part, '/'); }

/// An input and an output that are both alone make a case if no others have their number, as sample-input1
/// and expected-output1 do. The solution must then pass it.
void pair_by_number(std::map<std::string, CaseFile>& files) {
    std::map<std::string, int> count_of_parts;
    for (const auto& [path, file] : files) ++count_of_parts[file.name];
    std::map<std::string, std::vector<CaseFile*>> alone;
    for (auto& [path, file] : files) {
        std::string number = file.name;
        std::erase_if(number, [](unsigned char letter) { return std::isdigit(letter) == 0; });
        if (count_of_parts.at(file.name) == 1 && !number.empty()) alone[number].push_back(&file);
    }
    for (auto& [number, parts] : alone) {
        std::ranges::sort(parts, {}, &CaseFile::part);
        if (parts.size() == 2 && parts[0]->part == ".in" && parts[1]->part == ".out" &&
            parts[0]->is_hidden == parts[1]->is_hidden)
            parts[1]->name = parts[0]->name;
    }
}

}  // namespace

bool is_in_a_case(const std::string& name) {
    return name.find(".before/") != std::string::npos || name.find(".after/") != std::string::npos;
}

bool holds_cases(const FolderContents& files) {
    return std::ranges::any_of(files, [](const auto& file) { return read_name(file.first).has_value(); });
}

bool holds_inputs(const FolderContents& files) {
    return std::ranges::any_of(files, [](const auto& file) {
        const std::optional<CaseFile> part = read_name(file.first);
        return part && (part->part == ".in" || part->part == ".args" || part->part.starts_with(".before"));
    });
}

bool is_named_as_output(const std::string& name) {
    return holds_cases({{name, ""}}) && !holds_inputs({{name, ""}});
}

bool holds_strays(const FolderContents& files) {
    std::set<std::tuple<bool, std::string, std::string>> parts;
    for (const auto& [path, bytes] : files) {
        const std::optional<CaseFile> file = read_name(path);
        if (is_about_the_cases(path) && !is_in_a_cases_folder(file)) continue;
        if (!file || !parts.emplace(file->is_hidden, file->name, file->part).second) return true;
    }
    return false;
}

FolderContents cases_renamed(const FolderContents& files, const fs::path& folder, const fs::path& secrecy) {
    std::map<std::string, CaseFile> named;
    std::set<std::string> visible;
    for (const auto& [path, bytes] : files) {
        const std::optional<CaseFile> file = read_name(path, secrecy);
        if (is_about_the_cases(path) && !is_in_a_cases_folder(file)) continue;
        if (!file)
            throw InputError(
                "{}. If a script of the course's runs these tests and compares with diff or cmp, give its "
                "command with --build. A script that judges in a way of its own cannot be adopted, so write "
                "its tests as cases",
                stray_among_cases(folder / path).what());
        named[path] = *file;
        if (!file->is_hidden) visible.insert(file->name);
    }
    pair_by_number(named);
    FolderContents renamed;
    std::map<std::string, std::string> origins;
    for (const auto& [path, file] : named) {
        std::string place = file.is_hidden ? "hidden/cases/" : "visible/cases/";
        if (file.is_hidden && visible.contains(file.name)) place += "hidden_";
        const std::string name = place + file.name + file.part;
        if (const auto [other, is_first] = origins.emplace(name, path); !is_first)
            throw InputError("{} and {} would both be {}{}; move one of them away",
                             (folder / other->second).string(), path, file.name, file.part);
        renamed[name] = files.at(path);
    }
    return renamed;
}

}  // namespace grader
