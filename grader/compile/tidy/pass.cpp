#include "compile/tidy/pass.h"

#include <algorithm>
#include <set>

#include "compile/adapter_source.h"
#include "explain/messages.h"
#include "model/owner.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::size_t longest_tidy_message = 400;
constexpr const char* tidied_adapter = "<adapter>.cpp";

fs::path beside_tidied_adapter(const fs::path& file_of_course) {
    return "<adapter>" / staged(file_of_course);
}

Location place_of_message(const TidyMessage& message, const Texts& texts) {
    const std::string_view before = std::string_view(texts.at(message.file)).substr(0, message.offset);
    return {message.file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(before.size() - (before.rfind('\n') + 1)) + 1};
}

/// What a header offers is there for the tests to use, and no one unit has them all.
Words unused_is_allowed() {
    return {"-Wno-unused-function", "-Wno-unused-const-variable", "-Wno-unused-macros",
            "-Wno-unused-member-function", "-Wno-unused-template"};
}

/// The recipe's texts, with all else that its units read.
Texts all_texts(const Assignment& assignment, const Recipe& recipe) {
    Texts texts = recipe.texts;
    for (const std::string& name : assignment.given)
        texts.try_emplace(name, read_input(assignment.starter_folder() / name));
    if (recipe.adapter.calls_file.empty()) return texts;
    for (const fs::path& file : recipe.adapter.all) texts[beside_tidied_adapter(file)] = read_input(file);
    texts[tidied_adapter] =
        adapter_text(assignment, recipe, beside_tidied_adapter(recipe.adapter.calls_file));
    return texts;
}

}  // namespace

void Tidied::add(const Tidied& more) {
    findings.insert(findings.end(), more.findings.begin(), more.findings.end());
    const auto identity = [](const Finding& it) { return std::tie(it.where, it.rule, it.message); };
    std::ranges::stable_sort(findings, {}, identity);
    findings.erase(std::ranges::unique(findings, {}, identity).begin(), findings.end());
    if (more.error && !error) {
        error = more.error;
        is_in_doubt = more.is_in_doubt;
    }
    has_templates = has_templates || more.has_templates;
    has_code_left_out = has_code_left_out || more.has_code_left_out;
    effort.add(more.effort);
}

void Tidied::hide() {
    for (Finding& finding : findings) finding.hidden = true;
    if (error) error->hidden = true;
}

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

TidyPass::TidyPass(CourseBuilds& builds, const Isolation& isolation, const Recipe& recipe,
                   const TidySelection& selection, Borrowing borrowing)
    : builds_(builds),
      recipe_(recipe),
      selection_(selection),
      borrowing_(borrowing),
      texts_(all_texts(assignment_, recipe)),
      bench_(builds.tools(), isolation,
             {assignment_.limits.compile_cpu_seconds, assignment_.limits.compile_memory_mb}, texts_) {}

Tidied TidyPass::over_own_files() const {
    Tidied tidied;
    std::set<std::string> read;
    std::set<std::string> read_alone;
    for (const std::string& file : files_to_tidy(assignment_, recipe_)) {
        if (read.contains(file) || tidied.error) continue;
        tidied.add(check_alone(file, read));
        read_alone.insert(file);
    }
    // Some checks look only at the file that they were given. A header need not compile alone, though.
    for (const std::string& file : std::set(read)) {
        if (tidied.error || read_alone.contains(file) || !is_students(file) ||
            code_kind_of(file) != CodeKind::header)
            continue;
        const Tidied alone = check_alone(file, read);
        if (!alone.error || alone.is_in_doubt) tidied.add(alone);
    }
    return tidied;
}

Tidied TidyPass::check_alone(const std::string& file, std::set<std::string>& read) const {
    const bool is_behind_calls = !recipe_.adapter.calls_file.empty() && file == recipe_.target.file;
    if (!is_behind_calls && is_compiled_as_c(assignment_, file)) {
        const Words kind = is_source_file(file) ? Words() : Words{"-xc-header"} + unused_is_allowed();
        return check(file, flags_for_file(assignment_, file) + kind, read);
    }
    const Words kind = is_source_file(file) ? Words{"-xc++"} : Words{"-xc++-header"} + unused_is_allowed();
    return check(file, language_flags(assignment_, is_behind_calls ? adapter_standard : 0) + kind, read);
}

Tidied TidyPass::over_units(bool own_too) const {
    Tidied tidied;
    std::set<std::string> read;
    for (const SourceUnit& unit : recipe_.units) {
        const bool is_adapter = unit.role == SourceUnit::Role::adapter;
        if (tidied.error || (!own_too && !is_adapter && is_students(unit.file))) continue;
        tidied.add(check(is_adapter ? tidied_adapter : unit.file, flags_for(unit), read));
    }
    return tidied;
}

bool TidyPass::is_students(const std::string& file) const {
    return recipe_.texts.contains(file) && owner_of(file, assignment_.given) == Owner::student;
}

Words TidyPass::flags_for(const SourceUnit& unit) const {
    const Words flags = Words{"-xc++"} + unused_is_allowed();
    const Words search = suite_search_flags(assignment_, bench_.folder() / TestFile("").key());
    if (unit.is_c(assignment_)) return unused_is_allowed() + search + flags_for_file(assignment_, unit.file);
    if (unit.role == SourceUnit::Role::adapter) {
        const fs::path calls = bench_.folder() / beside_tidied_adapter(recipe_.adapter.calls_file);
        return flags + language_flags(assignment_, adapter_standard) +
               Words{"-idirafter", calls.parent_path()};
    }
    if (unit.role != SourceUnit::Role::suite) return flags + language_flags(assignment_);
    const FrameworkSetup& framework = recipe_.framework;
    return flags + language_flags(assignment_) + framework.flags + search +
           (framework.header.empty() ? Words() : Words{"-include", framework.header});
}

Tidied TidyPass::check(const std::string& file, const Words& flags, std::set<std::string>& read) const {
    Words all_flags = include_flags(assignment_, bench_.folder()) + flags;
    for (const std::string& header : recipe_.headers) all_flags = all_flags + Words{"-include", header};
    const std::vector<fs::path>& readable = recipe_.framework.readable;
    TidyOutcome outcome = bench_.check(file, selection_, all_flags, readable);
    // The prelude's macros may decide which code is built.
    const bool needs_prelude = account_of(outcome, file).has_code_left_out ||
                               (outcome.error && borrowing_ == Borrowing::from_prelude);
    if (needs_prelude && recipe_.with_prelude && !contains(flags, "-xc"))
        outcome =
            bench_.check(file, selection_, Words{"-include", builds_.tools().prelude} + all_flags, readable);
    read.insert(outcome.files_read.begin(), outcome.files_read.end());
    return account_of(outcome, file);
}

Tidied TidyPass::account_of(const TidyOutcome& outcome, const std::string& file) const {
    Tidied tidied{.effort = {.compile_seconds = outcome.exit.cpu_seconds,
                             .compile_memory_mb = outcome.exit.peak_memory_mb}};
    const Location whole_file{file == tidied_adapter ? recipe_.target.file : file};
    if (!outcome.gave_up.empty()) {
        tidied.error = {whole_file, outcome.gave_up};
        tidied.is_in_doubt = true;
        return tidied;
    }
    if (const auto& error = outcome.error) {
        const bool has_place =
            recipe_.texts.contains(error->file) || contains(assignment_.given, error->file);
        tidied.error = {has_place ? place_of_message(*error, texts_) : whole_file, plain(error->text)};
        return tidied;
    }
    const auto is_own = [&](const std::string& name) { return is_students(name); };
    tidied.has_templates = std::ranges::any_of(outcome.with_templates, is_own);
    tidied.has_code_left_out = std::ranges::any_of(outcome.read_in_part, is_own);
    for (const TidyMessage& message : outcome.findings) {
        if (!is_students(message.file)) continue;
        tidied.findings.push_back({.rule = printable_line(message.check),
                                   .effect = Effect::zero,
                                   .where = place_of_message(message, texts_),
                                   .message = plain(message.text),
                                   .hint = plain(message.advice)});
    }
    return tidied;
}

std::string TidyPass::plain(const std::string& message) const {
    return printable_line(clipped(plainly(message, bench_.folder().parent_path()), longest_tidy_message));
}

}  // namespace grader
