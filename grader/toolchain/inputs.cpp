#include "toolchain/inputs.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

/// With -H, the compiler prints each header that it enters, after a dot for each level.
std::vector<std::string> ask_compiler(const Words& command, const fs::path& folder) {
    const Finished finished =
        run({.command = command + Words{"-M", "-MG", "-H"}, .folder = folder}, ample_budget);
    if (finished.exit.signal != 0 || finished.exit.code > 1)
        throw Fault("{} failed with {}", command.front(), finished.exit.text());
    std::set<std::string> files = {folder / command.back()};
    for (const std::string& line : lines_of(finished.errors)) {
        const std::size_t dots = line.find_first_not_of('.');
        if (dots == 0 || dots == std::string::npos || line[dots] != ' ') continue;
        files.insert(folder / replaced(replaced(line.substr(dots + 1), "\\\"", "\""), "\\\\", "\\"));
    }
    // The rule for make also names the headers that were not found, as they were written, and
    // the files that #embed reads.
    std::set<fs::path> known;
    for (const fs::path file : files) known.insert(file.lexically_normal());
    std::istringstream rule(replaced(finished.output.substr(finished.output.find(':') + 1), "\\ ", "\1"));
    for (std::string name; rule >> name;) {
        name = replaced(name, "\1", " ");
        const fs::path file = folder / name;
        const bool is_found = fs::exists(file);
        if (is_found && !known.contains(file.lexically_normal())) files.insert(file);
        if (!is_found && name != "\\" && !name.starts_with('/')) files.insert(file);
    }
    return {files.begin(), files.end()};
}

}  // namespace

Inputs InputsReader::as_they_are_now(const std::vector<std::string>& files) {
    const std::string course_folder = course_ / "";
    Inputs inputs;
    Hash system;
    for (const std::string& file : files) {
        const auto holds_it = [&](const fs::path& folder) { return file.starts_with(folder.native()); };
        const bool is_own =
            file.starts_with(course_folder) ||
            !(file.starts_with("/usr/") || std::ranges::any_of(tool_layout().readable, holds_it));
        if (holds_it(tools_.harness_root)) continue;
        if (is_own && fs::is_regular_file(file)) {
            inputs.own.emplace_back(file);
            continue;
        }
        const auto [known, is_new] = identities_.try_emplace(inputs.others.emplace_back(file));
        if (is_new) known->second = identity_of(file);
        if (known->second.empty()) inputs.missing.emplace_back(file);
        system.add(known->second);
    }
    inputs.digest = digest_of(inputs.own, course_);
    inputs.system_digest = system.hex();
    return inputs;
}

Inputs InputsReader::inputs_of(const Words& command, const fs::path& folder) {
    const CacheKey key{"inputs", command + Words{tools_.stamp, folder, layout_}};
    if (const std::vector<std::string> stored = lines_of(cache_.recall(key).value_or("")); !stored.empty()) {
        Inputs inputs = as_they_are_now({stored.begin() + 1, stored.end()});
        if (inputs.digest + inputs.system_digest == stored.front()) return inputs;
    }
    const std::vector<std::string> files = ask_compiler(command, folder);
    Inputs inputs = as_they_are_now(files);
    cache_.remember(key, inputs.digest + inputs.system_digest + "\n" + joined(files, "\n"));
    return inputs;
}

std::string digest_of(const std::vector<fs::path>& files, const fs::path& course) {
    std::map<std::string, std::string> digests;
    for (const fs::path& file : files)
        digests[file.lexically_normal().lexically_relative(course)] = Hash().add(read_input(file)).hex();
    Hash hash;
    for (const auto& [name, digest] : digests) hash.add(name).add(digest);
    return hash.hex();
}

}  // namespace grader
