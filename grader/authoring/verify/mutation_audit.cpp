#include "authoring/verify/mutation_audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdint>

#include "authoring/verify/mutant.h"
#include "course/table.h"
#include "intake/intake.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::string_view equivalents_file = "equivalent-mutants.toml";

enum class Fate : std::uint8_t { caught, survived, did_not_compile };

/// Code is compared without its white space, so that reformatting the solution keeps the list true.
std::string squeezed(std::string code) {
    std::erase_if(code, [](unsigned char letter) { return std::isspace(letter) != 0; });
    return code;
}

bool describes(const Equivalent& entry, const Mutant& mutant) {
    return entry.file == mutant.file && entry.original == squeezed(mutant.original) &&
           (entry.mutated.empty() || contains(entry.mutated, squeezed(mutant.mutated)));
}

Fate fate_of(const Submission& submission, Grader& grader) {
    const Result result = grader.grade(submission);
    if (std::ranges::count(result.notes, "salvaged", &Note::kind) > 0) return Fate::did_not_compile;
    Fate fate = Fate::survived;
    for (const QuestionResult* question : result.questions()) {
        const auto is_there = [&](const std::string& file) { return submission.files.contains(file); };
        if (std::ranges::none_of(grader.assignment().question(question->id)->files, is_there)) continue;
        for (const CriterionResult& criterion : question->criteria) {
            if (criterion.status == Status::compile_error) return Fate::did_not_compile;
            if (criterion.marks < criterion.out_of) fate = Fate::caught;
        }
    }
    return fate;
}

std::vector<Fate> fates_of(const std::vector<Mutant>& mutants, const Submission& solution,
                           Assignment assignment, const AuditOptions& options) {
    if (options.grading.on_progress) {
        options.grading.on_progress(fmt::format("Trying {} mutants of {}.", mutants.size(), assignment.id));
    }
    assignment.follow_through = false;
    Grader grader(assignment, unwatched(options.grading));
    std::vector<Fate> fates(mutants.size());
    in_parallel(mutants.size(), options.jobs, [&](std::size_t index) {
        fates[index] = fate_of(mutants[index].in(solution, assignment), grader);
    });
    return fates;
}

bool is_out_of_date(const Equivalent& entry, const std::vector<Mutant>& survivors) {
    const auto survives = [&](const std::vector<std::string>& mutated) {
        const Equivalent one{entry.file, entry.original, mutated};
        return std::ranges::any_of(survivors, [&](const Mutant& mutant) { return describes(one, mutant); });
    };
    return !survives({}) ||
           std::ranges::any_of(entry.mutated, [&](const auto& it) { return !survives({it}); });
}

}  // namespace

std::vector<Equivalent> read_equivalents(const Assignment& assignment) {
    const fs::path file = assignment.tests_folder() / equivalents_file;
    if (!fs::exists(file)) return {};
    const Table top = Table::read(file);
    top.allow_only({"mutant"});
    std::vector<Equivalent> entries;
    for (const Table& table : top.tables("mutant")) {
        table.allow_only({"file", "original", "mutated", "reason"});
        if (trimmed(table.text("reason")).empty()) table.refuse("reason", "say why no test can catch it");
        Equivalent& entry = entries.emplace_back(Equivalent{
            .file = table.text("file"), .original = squeezed(table.text("original")), .line = table.line()});
        for (const std::string& mutated : table.texts("mutated")) entry.mutated.push_back(squeezed(mutated));
    }
    return entries;
}

AuditItem audit_mutants(const Assignment& assignment, const Submission& solution,
                        const std::vector<Equivalent>& equivalents, const AuditOptions& options) {
    const std::vector<Mutant> mutants = mutants_of(solution, assignment, files_to_mutate(assignment));
    const std::vector<Fate> fates = fates_of(mutants, solution, assignment, options);
    const std::string list = fmt::format("tests/{}/{}", assignment.id, equivalents_file);

    AuditItem item;
    std::vector<Mutant> survivors;
    for (std::size_t index = 0; index < mutants.size(); ++index) {
        if (fates[index] != Fate::survived) continue;
        const Mutant& mutant = survivors.emplace_back(mutants[index]);
        if (std::ranges::none_of(equivalents, [&](const Equivalent& it) { return describes(it, mutant); })) {
            item.problems.push_back(mutant.diff(assignment));
        }
    }
    const std::size_t unexplained = item.problems.size();
    if (unexplained > 0) {
        item.problems.push_back("add a test that fails for each, or say in " + list + " why none can");
    }
    for (const Equivalent& entry : equivalents) {
        if (!is_out_of_date(entry, survivors)) continue;
        item.problems.push_back(
            fmt::format("{}:{}: this lists a mutant that is caught or no longer made", list, entry.line));
    }
    const auto caught = static_cast<std::size_t>(std::ranges::count(fates, Fate::caught));
    item.claim = fmt::format(
        "the suites catch the solution's mutants: {} caught, {} equivalent, {} unexplained, {} did not "
        "compile",
        caught, survivors.size() - unexplained, unexplained, mutants.size() - caught - survivors.size());
    return item;
}

}  // namespace grader
