// How the workbench avoids compiling a unit whose inputs it has seen.

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "compile/workbench.h"
#include "model/compilation_json.h"
#include "model/owner.h"
#include "support/includes.h"
#include "support/text.h"

namespace grader {
namespace {

/// The unit, and each file that has the last name of something that those include.
std::set<std::string> files_in_reach(const std::string& unit, const Texts& files) {
    std::multimap<fs::path, std::string> by_last_name;
    for (const auto& [file, text] : files) by_last_name.emplace(fs::path(file).filename(), file);
    std::set<std::string> reached = {unit};
    for (Words waiting = {unit}; !waiting.empty();) {
        const std::vector<IncludeName> includes = includes_in(files.at(waiting.back()));
        waiting.pop_back();
        for (const IncludeName& include : includes) {
            const auto [first, last] = by_last_name.equal_range(fs::path(include.name).filename());
            for (auto each = first; each != last; ++each) {
                if (reached.insert(each->second).second) waiting.push_back(each->second);
            }
        }
    }
    return reached;
}

std::string settings_of(const Recipe& recipe, std::size_t index) {
    std::string settings =
        fmt::format("{} {} {} {} {} {}", recipe.units.at(index).file, index, recipe.with_prelude,
                    joined(recipe.headers, " "), recipe.before_calls, recipe.check_only);
    for (const Call& call : recipe.calls) settings += call.refusal ? '-' : '+';
    return settings;
}

/// What it took is kept too, since the limits go by that.
std::string packed(const Compiled& compiled) {
    return fmt::format("{} {}\n", compiled.exit.cpu_seconds, compiled.exit.peak_memory_mb) +
           compilation_text(compiled.report) + '\0' + read_file(compiled.object);
}

Compiled unpacked(const std::string& bytes, const fs::path& object) {
    const std::size_t report_start = bytes.find('\n') + 1;
    const std::size_t report_end = bytes.find('\0');
    Compiled compiled{parse_compilation(bytes.substr(report_start, report_end - report_start)).value(),
                      object};
    std::istringstream(bytes.substr(0, report_start)) >> compiled.exit.cpu_seconds >>
        compiled.exit.peak_memory_mb;
    write_file(object, std::string_view(bytes).substr(report_end + 1));
    return compiled;
}

}  // namespace

Compiled Workbench::compile(const Recipe& recipe, std::size_t index) {
    const std::string settings = settings_of(recipe, index);
    const auto is_current = [&](const auto& file) {
        return !recipe.texts.contains(file.first) || recipe.texts.at(file.first) == file.second;
    };
    for (const Remembered& earlier : remembered_) {
        if (earlier.settings == settings && std::ranges::all_of(earlier.read, is_current))
            return earlier.compiled;
    }
    const Compiled compiled = compile_or_recall(recipe, index, analysis_request(assignment_, recipe, index));
    if (!compiled.gave_up.empty()) return compiled;
    Remembered& memory =
        remembered_.emplace_back(Remembered{settings, {}, {compiled.report, compiled.object}});
    for (const std::string& file : compiled.report.files_read) {
        if (recipe.texts.contains(file)) memory.read[file] = recipe.texts.at(file);
    }
    return compiled;
}

CacheKey Workbench::key_of(const Recipe& recipe, const SourceUnit& unit, const std::set<std::string>& read) {
    const Preamble preamble = preamble_of(recipe, unit);
    Words inputs =
        Words{builds_.tools().grader_stamp, builds_.inputs().system_hash, preamble.framework.digest,
              preamble.framework.header, builds_.heeds_zero_fill() ? "either fill" : "pattern"} +
        preamble.flags + preamble.framework.flags + preamble.framework.sanitizer_flags + stage(recipe, unit);
    // A file that is not read can still matter by being there.
    for (const auto& [file, text] : on_disk_) {
        inputs.push_back(file);
        inputs.push_back(read.contains(file) ? text : "");
    }
    return {"unit.o", inputs};
}

/// A suite, or a given source, is the same for all the students who leave its headers alone.
Compiled Workbench::compile_or_recall(const Recipe& recipe, std::size_t index, const AnalysisRequest& asked) {
    const SourceUnit& unit = recipe.units[index];
    if (unit.role == SourceUnit::Role::adapter || !recipe.has_several_units())
        return compile(recipe, index, asked);

    stage(recipe, unit);
    const std::set<std::string> in_reach = files_in_reach(unit.file, on_disk_);
    CacheKey key = key_of(recipe, unit, in_reach);
    key.inputs = std::move(key.inputs) + Words{settings_of(recipe, index), request_text(asked)};
    std::optional<Compiled> fresh;
    const std::string kept = builds_.cache().memo(key, [&] {
        const Compiled& compiled = fresh.emplace(compile(recipe, index, asked));
        const auto is_in_key = [&](const std::string& file) { return in_reach.contains(file); };
        const bool is_clean =
            compiled.report.analysis && compiled.report.errors.empty() && !recipe.check_only;
        if (!is_clean || !std::ranges::all_of(compiled.report.files_read, is_in_key))
            return Memo{.is_repeatable = false};
        return Memo{packed(compiled)};
    });
    if (fresh) return *fresh;
    const Compiled recalled = unpacked(kept, new_output(".o"));
    const Budget budget = tool_budget();
    const bool fits =
        recalled.exit.cpu_seconds <= budget.cpu_seconds && recalled.exit.peak_memory_mb <= budget.memory_mb;
    return fits ? recalled : compile(recipe, index, asked);
}

/// The work is the same for each of a question's test programs, and a suite for all who have the same
/// headers.
std::optional<Finished> Workbench::compile_plainly_or_recall(const Recipe& recipe, const SourceUnit& unit,
                                                             PlainWay way, const fs::path& object) {
    if (unit.role == SourceUnit::Role::adapter || recipe.units.size() == 1) {
        const Finished compiled = compile_plain_unit(recipe, unit, way, object);
        return compiled.succeeded() ? std::nullopt : std::optional(compiled);
    }
    std::optional<Finished> fresh;
    const auto compile_afresh = [&] {
        if (!fresh.emplace(compile_plain_unit(recipe, unit, way, object)).succeeded())
            return Memo{.is_repeatable = false};
        return Memo{read_file(object)};
    };
    const Preamble preamble = preamble_of(recipe, unit);
    Words inputs = Words{builds_.tools().grader_stamp, builds_.inputs().system_hash,
                         std::to_string(static_cast<int>(way)), assignment_.confirm_with.optimisation,
                         preamble.framework.digest} +
                   preamble.flags + preamble.framework.flags + stage(recipe, unit);
    const std::set<std::string> in_reach = files_in_reach(unit.file, on_disk_);
    for (const auto& [file, text] : on_disk_) {
        if (is_test_file(file) && unit.role != SourceUnit::Role::suite) continue;
        const bool is_apart =
            !in_reach.contains(file) && std::ranges::count(recipe.units, file, &SourceUnit::file) > 0;
        inputs.insert(inputs.end(), {file, is_apart ? "" : text});
    }
    const std::string kept = builds_.cache().memo({"plain.o", inputs}, compile_afresh);
    if (!fresh) write_file(object, kept);
    return fresh && !fresh->succeeded() ? fresh : std::nullopt;
}

}  // namespace grader
