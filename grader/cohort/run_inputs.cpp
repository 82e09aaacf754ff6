#include "cohort/run_inputs.h"

#include <algorithm>

#include "cohort/import/enrol.h"
#include "cohort/import/sheets/adjustments.h"
#include "cohort/import/sheets/roster.h"
#include "support/errors.h"
#include "support/hash.h"
#include "support/text.h"

namespace grader {
namespace {

std::vector<std::string> parts_to_mark(const Assignment& assignment, const std::string& chosen) {
    std::vector<std::string> parts;
    for (const Part& part : assignment.parts) parts.push_back(part.id);
    if (chosen.empty()) return parts;
    if (contains(parts, chosen)) return {chosen};
    throw InputError("{} has no part '{}'; its parts are {}", assignment.id, chosen, listed(parts));
}

void require_same_class(const ClassFile& before, const Assignment& assignment, const MarkRequest& request) {
    if (before.layout.assignment != assignment.id) {
        throw InputError("{} holds results for {}, not {}; give each assignment its own --out",
                         request.out.string(), before.layout.assignment, assignment.id);
    }
    if (before.shard == request.shard) return;
    const auto words = [](const Shard& shard) {
        return shard.count == 1 ? "the whole class" : "shard " + shard.text();
    };
    throw InputError("{} holds {}, not {}; give each its own --out", request.out.string(),
                     words(before.shard), words(request.shard));
}

void require_times(const RunInputs& inputs, const Download& download, const std::string& term_file) {
    for (const std::string& part : inputs.parts) {
        const auto has_time = [&](const auto& student) {
            return !download.uploads.at(student.second).attempts.front().handed_in.empty() ||
                   !enrolment_of(inputs.file.rosters, student.first, part).handed_in.empty();
        };
        if (std::ranges::any_of(inputs.platform_ids, has_time)) continue;
        throw InputError(
            "{} has a late policy, but no hand-in times are known for part {}. Give {}, or remove [late]. "
            "The dates of files and commits are never used",
            term_file, part,
            download.platform == "moodle" ? "the activity's grading worksheet as --roster"
                                          : "a --roster with a column 'submitted'");
    }
}

/// Such as when only one group's work was downloaded.
void warn_of_times_without_work(RunInputs& inputs) {
    const auto roster = inputs.file.rosters.find(inputs.parts.front());
    if (roster == inputs.file.rosters.end()) return;
    std::vector<std::string> ids;
    for (const auto& [id, enrolment] : roster->second) {
        if (!enrolment.handed_in.empty() && !inputs.platform_ids.contains(id)) ids.push_back(id);
    }
    if (ids.empty()) return;
    inputs.warnings.push_back("the roster has a hand-in time, but the download has no work, for " +
                              a_few_of(ids));
}

void read_term(RunInputs& inputs, const Download& download, const Assignment& assignment,
               const MarkRequest& request) {
    if (request.term.empty() && inputs.file.term.empty()) return;
    const Term term = request.term.empty()
                          ? parse_term(inputs.file.term, "the term file stored in " + request.out.string())
                          : load_term(request.term);
    require_deadlines(term, assignment);
    inputs.file.term = term.source;
    if (term.late) require_times(inputs, download, term.file);
}

void read_or_keep_adjustments(ClassFile& file, const MarkRequest& request,
                              const std::set<std::string>& students, std::vector<std::string>& warnings) {
    if (request.adjustments.empty()) {
        for (const Adjustment& kept : file.adjustments) {
            const std::string cause = why_not_valid(kept, file.layout);
            if (!cause.empty()) {
                throw InputError(
                    "the stored adjustment for {} no longer fits: {}. Correct it in a copy of {} and give "
                    "that as --adjustments",
                    kept.id, cause, (request.out / "reviews.csv").string());
            }
            if (!students.contains(kept.id))
                warnings.push_back(
                    fmt::format("an adjustment is stored for {}, who is no longer in the class", kept.id));
        }
        return;
    }
    std::vector<Adjustment> given = read_adjustments(request.adjustments, file.layout, students);
    keep_work_digests(given, file.adjustments);
    warn_of_dropped(given, file.adjustments, warnings);
    file.adjustments = std::move(given);
    std::error_code absent;
    if (fs::equivalent(request.adjustments, request.out / "reviews.csv", absent)) {
        file.reviews_digest = Hash().add(read_input(request.adjustments)).hex();
    }
}

}  // namespace

RunInputs read_run_inputs(const Download& download, const Assignment& assignment, const Setting& setting,
                          const MarkRequest& request, const ResultsFolder& folder) {
    const std::optional<ClassFile> before = folder.class_file();
    RunInputs inputs{.parts = parts_to_mark(assignment, request.part)};
    ClassFile& file = inputs.file;
    if (before) {
        require_same_class(*before, assignment, request);
        file = *before;
    }
    file.layout = layout_of(assignment);
    file.shard = request.shard;
    std::erase_if(file.runs, [&](const auto& each) { return assignment.part(each.first) == nullptr; });
    file.rosters = with_roster_files(std::move(file.rosters), request.rosters, file.layout, inputs.parts,
                                     inputs.warnings);

    inputs.platform_ids = students_of(download, file, inputs.parts);
    PartRun run{download.platform, {}, download.strays, request.reveal_hidden, false, setting};
    for (const auto& student : inputs.platform_ids) run.students.insert(student.first);
    for (const std::string& part : inputs.parts) file.runs[part] = run;

    std::set<std::string> students = file.students();
    students.merge(folder.stored_ids(students));
    std::ranges::copy_if(students, std::back_inserter(inputs.students),
                         [&](const std::string& id) { return request.shard.holds(id); });
    warn_of_times_without_work(inputs);
    read_term(inputs, download, assignment, request);
    read_or_keep_adjustments(file, request, students, inputs.warnings);
    inputs.basis = scoring_basis(file);
    inputs.basis_before = scoring_basis(before.value_or(ClassFile{.layout = file.layout}));
    return inputs;
}

}  // namespace grader
