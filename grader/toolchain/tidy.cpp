#include "toolchain/tidy.h"

#include <sys/stat.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "model/location.h"
#include "model/owner.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr const char* guard_check = "grader-guard";
/// clang-tidy looks for NOLINT anywhere in a line. This has the same length and case, so nothing else
/// changes.
constexpr const char* disarmed_nolint = "NOLXNT";

fs::path tidy_guard() { return library_folder() / "tidy-guard.so"; }

/// With this given, clang-tidy looks for no .clang-tidy.
std::string tidy_configuration(const TidySelection& selection, const Words& paths) {
    YAML::Node top;
    top["Checks"] = joined(Words{"-*", guard_check, "clang-diagnostic-*"} + selection.checks, ",");
    top["HeaderFilterRegex"] = ".*";
    for (const auto& [name, value] : selection.options) top["CheckOptions"][name] = value;
    top["CheckOptions"][std::string(guard_check) + ".Files"] = joined(paths, "\n");
    return YAML::Dump(top);
}

std::string advice_in(const YAML::Node& diagnostic, const std::string& check, const std::string& text) {
    constexpr std::size_t longest_edit = 60;
    const YAML::Node message = diagnostic["DiagnosticMessage"];
    if (const YAML::Node edits = message["Replacements"];
        edits && edits.size() == 1 && edits[0]["FilePath"].Scalar() == message["FilePath"].Scalar()) {
        const std::string before =
            trimmed(text.substr(std::min(edits[0]["Offset"].as<std::size_t>(), text.size()),
                                edits[0]["Length"].as<std::size_t>()));
        const std::string after = trimmed(edits[0]["ReplacementText"].Scalar());
        if (const std::string both = before + after;
            !before.empty() && both.size() <= longest_edit && !contains(both, '\n'))
            return after.empty() ? fmt::format("remove '{}'", before)
                                 : fmt::format("write '{}' in place of '{}'", after, before);
    }
    // The analyzer's notes are the steps of a path, and mean little one at a time.
    const YAML::Node notes = diagnostic["Notes"];
    if (!notes || notes.size() == 0 || check.starts_with("clang-analyzer-") ||
        notes[0]["FilePath"].Scalar() != message["FilePath"].Scalar())
        return "";
    const std::string before_note = text.substr(0, notes[0]["FileOffset"].as<std::size_t>());
    return fmt::format("see line {}: {}", std::ranges::count(before_note, '\n') + 1,
                       notes[0]["Message"].Scalar());
}

}  // namespace

std::string tidy_stamp() {
    const ToolLayout& layout = tool_layout();
    if (!fs::exists(layout.tidy))
        throw Fault("{} is missing, and this assignment has a criterion by clang-tidy; {}",
                    layout.tidy.string(), layout.remedy("clang-tidy", "clang-tidy-VERSION"));
    if (!fs::exists(tidy_guard()))
        throw Fault("{} is missing; build or install the grader again", tidy_guard().string());
    Hash stamp;
    for (const fs::path& file : {layout.tidy, layout.compiler, tidy_guard()}) stamp.add(identity_of(file));
    return stamp.add(grader_build()).hex();
}

TidyBench::TidyBench(const Toolchain& tools, Isolation isolation, Budget budget,
                     std::map<std::string, std::string> files)
    : tools_(tools), isolation_(std::move(isolation)), budget_(budget), files_(std::move(files)) {
    for (const fs::path& folder : {folder_, output_}) fs::create_directory(folder);
    if (isolation_.mode == Isolation::Mode::user) chmod(scratch_.path().c_str(), 0711);
    for (const auto& [name, text] : files_) {
        const fs::path path = (folder_ / name).lexically_normal();
        if (!path.string().starts_with(folder_.string() + "/"))
            throw Fault("'{}' lies outside the submission", name);
        write_file(path, replaced(text, "NOLINT", disarmed_nolint));
    }
}

TidyOutcome TidyBench::check(const std::string& file, const TidySelection& selection, const Words& flags,
                             std::vector<fs::path> also_readable) const {
    const fs::path configuration = scratch_.path() / "configuration.yaml";
    const fs::path report = output_ / "report.yaml";
    Words paths;
    for (const auto& entry : files_) paths.push_back(folder_ / entry.first);
    write_file(configuration, tidy_configuration(selection, paths));
    fs::remove(report);

    // The code is to see the same macros as when it is built, so that it cannot tell this from that.
    Words compile = tools_.sanitized_compile();
    std::erase_if(compile, [&](const std::string& word) {
        return word == tools_.compiler.native() || word == "-w" || word == "-Wno-everything";
    });
    const Words command = Words{tools_.tidy,
                                "--quiet",
                                "--load=" + tidy_guard().string(),
                                "--config-file=" + configuration.string(),
                                "--export-fixes=" + report.string(),
                                folder_ / file,
                                "--",
                                "-resource-dir=" + tools_.sanitizers.parent_path().string(),
                                "-U__clang_analyzer__",
                                "-ferror-limit=0",
                                "-fno-spell-checking",
                                "-Xclang",
                                "-disable-pragma-debug-crash"} +
                          compile + selection.warnings + flags;
    also_readable.insert(also_readable.end(),
                         {scratch_.path(), tidy_guard(), tools_.harness_root, tools_.prelude});
    const Finished finished = run_confined(command, isolation_, std::move(also_readable), output_, budget_);
    if (finished.overrun != Overrun::none)
        return {.gave_up = stopped_at_limit("clang-tidy", finished.overrun, budget_), .exit = finished.exit};
    if (finished.exit.signal != 0) {
        require_fit_machine(output_);
        return {.gave_up = "clang-tidy crashed", .exit = finished.exit};
    }
    // A report that a full disk has cut short would seem to have fewer findings.
    const std::string text = fs::exists(report) ? read_file(report) : "";
    TidyOutcome outcome = text.ends_with("\n...\n") ? read_report(text) : TidyOutcome();
    if (!outcome.files_read.contains(file) || finished.exit.code > 1) {
        require_fit_machine(output_);
        const bool may_quote_a_test = is_hidden_file(file);
        throw Fault("clang-tidy or its guard failed, with {}: {}", finished.exit.text(),
                    may_quote_a_test
                        ? file
                        : trimmed(clipped(outcome.error ? outcome.error->text : finished.errors, 2000)));
    }
    outcome.exit = finished.exit;
    return outcome;
}

TidyOutcome TidyBench::read_report(const std::string& yaml) const try {
    const YAML::Node diagnostics = YAML::Load(yaml)["Diagnostics"];
    TidyOutcome outcome;
    std::map<std::string, std::string> files_by_path;
    for (const YAML::Node& diagnostic : diagnostics) {
        if (diagnostic["DiagnosticName"].Scalar() != guard_check) continue;
        const YAML::Node said = diagnostic["DiagnosticMessage"];
        const std::string& message = said["Message"].Scalar();
        const std::string& file = std::next(files_.begin(), std::stoi(message))->first;
        if (message.ends_with("skips")) outcome.read_in_part.insert(file);
        if (message.ends_with("template")) outcome.with_templates.insert(file);
        files_by_path[said["FilePath"].Scalar()] = file;
        outcome.files_read.insert(file);
    }
    for (const YAML::Node& diagnostic : diagnostics) {
        const YAML::Node said = diagnostic["DiagnosticMessage"];
        TidyMessage message{.check = diagnostic["DiagnosticName"].Scalar(),
                            .text = replaced(said["Message"].Scalar(), disarmed_nolint, "NOLINT"),
                            .file = files_by_path[said["FilePath"].Scalar()],
                            .offset = said["FileOffset"].as<std::size_t>(0)};
        if (message.check == "clang-diagnostic-error") {
            if (!outcome.error) outcome.error = message;
        } else if (message.check != guard_check && !message.file.empty()) {
            message.advice = advice_in(diagnostic, message.check, files_.at(message.file));
            outcome.findings.push_back(std::move(message));
        }
    }
    return outcome;
} catch (const YAML::Exception& failure) {
    throw Fault("clang-tidy's report cannot be read: {}", failure.what());
}

void check_tidy_works(const Toolchain& tools, const Isolation& isolation) {
    const TidyBench bench(tools, isolation, ample_budget,
                          {{"known.cpp",
                            "#pragma GCC diagnostic ignored \"-Wunused-parameter\"\n"
                            "int* none(int unused) { return 0; }  // NOLINT\n"}});
    const TidyOutcome outcome =
        bench.check("known.cpp", {{"modernize-use-nullptr"}, {"-Wno-everything", "-Wunused-parameter"}}, {});
    if (outcome.findings.size() != 2)
        throw Fault("{} does not find two known faults{}", tools.tidy.string(),
                    outcome.gave_up.empty() ? "" : ": " + outcome.gave_up);
}

}  // namespace grader
