#include "compile/tidy.h"

#include <algorithm>

#include "compile/salvage/blanking.h"
#include "explain/messages.h"
#include "support/text.h"
#include "toolchain/tidy.h"

namespace grader {
namespace {

constexpr std::size_t longest_tidy_message = 400;
constexpr std::string_view includer_prefix = "<includer>";

Location place_of_message(const TidyMessage& message, const Texts& texts) {
    const std::string_view before = std::string_view(texts.at(message.file)).substr(0, message.offset);
    return {message.file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
}

/// Sources come first, so that a header is read alone only if none of them includes it.
Words files_to_tidy(const Assignment& assignment, const Recipe& recipe) {
    Words files;
    for (const SourceUnit& unit : recipe.units) files.push_back(unit.file);
    std::ranges::copy_if(recipe.target.files, std::back_inserter(files), std::not_fn(is_source_file));
    files = files + recipe.target.files;
    std::erase_if(files, [&](const std::string& file) {
        return contains(assignment.given, file) || !recipe.texts.contains(file);
    });
    return files;
}

/// What a header offers is there for the tests to use, and they are not in sight.
Words lone_header_flags() {
    return {"-xc++-header",       "-Wno-unused-function",        "-Wno-unused-const-variable",
            "-Wno-unused-macros", "-Wno-unused-member-function", "-Wno-unused-template"};
}

/// One pass over all the files.
class TidyPass {
public:
    TidyPass(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe)
        : builds_(builds),
          recipe_(recipe),
          texts_(with_given_files(recipe.texts)),
          bench_(builds.tools(), isolation,
                 {assignment_.limits.compile_cpu_seconds, assignment_.limits.compile_memory_mb}, texts_) {}

    /// With `may_borrow`, a file that does not compile is tried again behind the prelude, which is slower.
    Tidied run(const TidySelection& selection, bool may_borrow) {
        std::set<std::string> read;
        for (const std::string& file : files_to_tidy(assignment_, recipe_)) {
            if (read.contains(file)) continue;
            TidyOutcome outcome = check(file, selection, {});
            if (outcome.error && may_borrow)
                outcome = check(file, selection, {"-include", builds_.tools().prelude});
            if (!outcome.gave_up.empty())
                return {.error = CompileError{{file}, outcome.gave_up}, .is_in_doubt = true};
            if (const auto& error = outcome.error)
                return {.error = CompileError{
                            error->file.empty() ? Location{file} : place_of_message(*error, texts_),
                            plain(error->text)}};
            read.merge(outcome.files_read);
            for (const TidyMessage& message : outcome.findings) add(message);
        }
        const auto identity = [](const Finding& it) { return std::tie(it.where, it.rule, it.message); };
        std::vector<Finding>& findings = tidied_.findings;
        std::ranges::stable_sort(findings, {}, identity);
        findings.erase(std::ranges::unique(findings, {}, identity).begin(), findings.end());
        return tidied_;
    }

private:
    Texts with_given_files(Texts texts) const {
        for (const std::string& name : assignment_.given)
            texts.try_emplace(name, read_input(assignment_.starter_folder() / name));
        return texts;
    }

    TidyOutcome check(const std::string& file, const TidySelection& selection, Words flags) {
        const bool is_behind_calls =
            recipe_.target.kind == QuestionKind::function && file == recipe_.target.file;
        flags = flags + language_flags(assignment_, is_behind_calls ? adapter_standard : 0) +
                include_flags(assignment_, bench_.folder()) +
                (is_source_file(file) ? Words{"-xc++"} : lone_header_flags());
        for (const std::string& header : recipe_.headers) flags = flags + Words{"-include", header};
        const TidyOutcome outcome = bench_.check(file, selection, flags);
        tidied_.effort.add(
            {.compile_seconds = outcome.exit.cpu_seconds, .compile_memory_mb = outcome.exit.peak_memory_mb});
        return outcome;
    }

    void add(const TidyMessage& message) {
        if (contains(assignment_.given, message.file)) return;
        tidied_.findings.push_back({.rule = printable_line(message.check),
                                    .effect = Effect::zero,
                                    .where = place_of_message(message, texts_),
                                    .message = plain(message.text),
                                    .hint = plain(message.advice)});
    }

    std::string plain(const std::string& message) const {
        return printable_line(clipped(plainly(message, bench_.folder().parent_path()), longest_tidy_message));
    }

    CourseBuilds& builds_;
    const Assignment& assignment_ = builds_.assignment();
    const Recipe& recipe_;
    Texts texts_;
    TidyBench bench_;
    Tidied tidied_;
};

/// Builds the student's files without any tests. A header that no source includes gets one that does.
Salvaged build_alone(Workbench bench, Recipe recipe) {
    Words read;
    std::size_t units_read = 0;
    for (const std::string& file : files_to_tidy(bench.builds().assignment(), recipe)) {
        while (units_read < recipe.units.size())
            read = read + bench.compile(recipe, units_read++).report.files_read;
        if (contains(read, file) || std::ranges::count(recipe.units, file, &SourceUnit::file) > 0) continue;
        const std::string unit = fmt::format("{}{}.cpp", includer_prefix, units_read);
        recipe.texts[unit] = fmt::format("#include \"{}\"\n", file);
        recipe.units.push_back({unit});
        read.push_back(file);
    }
    Salvaged salvaged = salvage(bench, {recipe.texts, recipe});
    std::erase_if(salvaged.built.units,
                  [](const SourceUnit& unit) { return unit.file.starts_with(includer_prefix); });
    return salvaged;
}

}  // namespace

Tidied tidy_salvaged(CourseBuilds& builds, const Isolation& isolation, const Salvaged& salvaged,
                     const TidySelection& selection) {
    if (salvaged.beyond_salvage) return {.error = salvaged.beyond_salvage};
    Tidied tidied = TidyPass(builds, isolation, salvaged.built).run(selection, salvaged.built.with_prelude);
    tidied.is_in_doubt = tidied.error.has_value();
    std::erase_if(tidied.findings, [&](const Finding& finding) {
        const Piece* piece = piece_at(salvaged.texts, salvaged.outline, finding.where);
        return std::ranges::any_of(salvaged.damage, [&](const Damage& damage) {
            return holds(salvaged.texts, damage.span, finding.where) ||
                   (piece != nullptr && piece->body == damage.span);
        });
    });
    return tidied;
}

Tidied tidy_whole(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
                  const TidySelection& selection) {
    // Most work compiles as it stands, and then needs no build.
    Tidied tidied = TidyPass(builds, isolation, recipe).run(selection, false);
    if (!tidied.error || tidied.is_in_doubt) return tidied;
    const Salvaged salvaged = build_alone({builds, isolation}, recipe);
    if (!salvaged.damage.empty()) return {.error = salvaged.damage.front().error};
    return tidy_salvaged(builds, isolation, salvaged, selection);
}

}  // namespace grader
