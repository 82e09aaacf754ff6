#include "toolchain/tidy_checks.h"

#include <fnmatch.h>

#include <algorithm>
#include <set>

#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"
#include "toolchain/tidy.h"
#include "toolchain/tidy_options.h"

namespace grader {
namespace {

Words lines_printed_by(const Words& command) {
    const Finished finished = run({.command = command}, ample_budget);
    if (!finished.succeeded())
        throw Fault("{} failed with {}: {}", command.front(), finished.exit.text(),
                    clipped(finished.errors, 2000));
    return lines_of(finished.output);
}

Words ask_for_check_names() {
    Words names;
    for (const std::string& line :
         lines_printed_by({tool_layout().tidy, "--config={Checks: '*'}", "--list-checks"})) {
        if (line.starts_with(" ")) names.push_back(trimmed(line));
    }
    if (names.empty()) throw Fault("{} lists no checks", tool_layout().tidy.string());
    for (const std::string& line : lines_printed_by({tool_layout().compiler, "--autocomplete=-W"})) {
        const std::string flag = line.substr(0, line.find('\t'));
        if (flag.size() > 2 && !flag.starts_with("-Wno-") && !flag.ends_with(',') && !flag.ends_with('='))
            names.push_back(std::string(warning_prefix) + flag.substr(2));
    }
    return names;
}

bool covers_every_warning(std::string_view glob) {
    return glob.ends_with('*') && warning_prefix.starts_with(glob.substr(0, glob.size() - 1));
}

/// A name may also have been given without its family, or as a flag.
std::string nearest_check(const std::string& glob, const Words& names) {
    const std::string ending = "-" + (glob.starts_with('W') ? glob.substr(1) : glob);
    std::string whole;
    for (const std::string& name : names) {
        if (name.ends_with(ending) && (whole.empty() || name.size() < whole.size())) whole = name;
    }
    if (!whole.empty()) return fmt::format("; did you mean '{}'?", whole);
    std::set<std::string> families;
    for (const std::string& name : names) families.insert(name.substr(0, name.find('-')) + "-*");
    return did_you_mean(glob, names + Words(families.begin(), families.end()));
}

}  // namespace

TidyCatalogue::TidyCatalogue(Cache& cache) : cache_(cache) {
    names_ = lines_of(
        cache.memo({"checks", {tidy_stamp()}}, [] { return Memo{joined(ask_for_check_names(), "\n")}; }));
}

TidySelection TidyCatalogue::select(const Words& patterns, const TidyOptions& options,
                                    const std::string& place) const {
    const Words no_warnings = {"-Wno-everything"};
    std::set<std::string> checks;
    Words warnings = no_warnings;
    for (const std::string& pattern : patterns) {
        const bool excludes = pattern.starts_with('-');
        const std::string glob = pattern.substr(excludes ? 1 : 0);
        // All of them would include those that contradict one another, or forbid anything newer than C++98.
        const bool is_wide = covers_every_warning(glob);
        if (is_wide) warnings = excludes ? no_warnings : Words{"-Wall", "-Wextra"};
        bool matches = is_wide;
        for (const std::string& name : names_) {
            const bool is_warning = name.starts_with(warning_prefix);
            if (is_warning && (is_wide || !glob.starts_with(warning_prefix))) continue;
            if (fnmatch(glob.c_str(), name.c_str(), 0) != 0) continue;
            matches = true;
            if (is_warning) {
                warnings.push_back((excludes ? "-Wno-" : "-W") + name.substr(warning_prefix.size()));
            } else if (excludes) {
                checks.erase(name);
            } else {
                checks.insert(name);
            }
        }
        if (!matches)
            throw InputError("{}: this machine's clang-tidy has no check '{}'{}", place,
                             glob.starts_with('W') ? pattern : glob, nearest_check(glob, names_));
    }
    if (std::ranges::all_of(warnings, [](const std::string& flag) { return flag.starts_with("-Wno-"); }))
        warnings = no_warnings;
    TidySelection selection{Words(checks.begin(), checks.end()), warnings, options};
    if (checks.empty() && !selection.has_warnings())
        throw InputError("{}: 'checks' excludes all that it names, so it could find nothing", place);
    if (const std::string fault = fault_in_options(selection, patterns, cache_); !fault.empty())
        throw InputError("{}: {}", place, printable_line(fault));
    return selection;
}

}  // namespace grader
