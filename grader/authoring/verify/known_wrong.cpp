#include "authoring/verify/known_wrong.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "authoring/verify/examples.h"
#include "course/table.h"
#include "intake/intake.h"
#include "support/parallel.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr std::string_view declaration_file = "expected.toml";

std::vector<std::string> criteria_of(const Assignment& assignment) {
    std::vector<std::string> names;
    for (const Question* question : assignment.questions()) {
        for (const Criterion& criterion : question->criteria)
            names.push_back(question->id + "." + criterion.id);
    }
    return names;
}

std::set<std::string> read_zeroed(const Table& top, const Assignment& assignment) {
    std::vector<std::string> ids;
    for (const Question* question : assignment.questions()) ids.push_back(question->id);
    std::set<std::string> zeroed;
    for (const std::string& id : top.texts("zeroed")) {
        if (!contains(ids, id))
            top.refuse("zeroed", fmt::format("marks.toml has no question '{}'{}", id, did_you_mean(id, ids)));
        zeroed.insert(id);
    }
    return zeroed;
}

KnownWrong read_declaration(const fs::path& folder, const Assignment& assignment) {
    const Table top = Table::read(folder / declaration_file);
    top.allow_only({"description", "lost", "zeroed", "marks", "review", "edit"});
    KnownWrong wrong{.folder = folder,
                     .description = printable_line(top.text("description")),
                     .review = top.flag("review", false)};
    if (top.has("marks")) wrong.marks = Marks::nearest(top.number("marks"));
    if (top.has("zeroed") || !wrong.marks) wrong.zeroed = read_zeroed(top, assignment);
    const std::vector<std::string> criteria = criteria_of(assignment);
    for (const std::string& name : top.texts("lost")) {
        if (!contains(criteria, name)) {
            top.refuse("lost",
                       fmt::format("marks.toml has no criterion '{}'{}", name, did_you_mean(name, criteria)));
        }
        wrong.lost.insert(name);
    }
    for (const Table& edit : top.tables("edit")) {
        edit.allow_only({"file", "old", "new"});
        if (edit.text("old").empty()) edit.refuse("old", "'old' is empty; give the text to replace");
        wrong.edits.push_back({edit.text("file"), replaced(edit.text("old"), "\r\n", "\n"),
                               replaced(edit.text("new"), "\r\n", "\n"), edit.line()});
    }
    return wrong;
}

/// A program's files are alternatives, so one that the folder supplies displaces the solution's.
bool is_displaced(const std::string& file, const KnownWrong& wrong, const Assignment& assignment) {
    return std::ranges::any_of(assignment.questions(), [&](const Question* question) {
        const auto is_supplied = [&](const std::string& name) { return fs::exists(wrong.folder / name); };
        return question->takes_one_file && contains(question->files, file) &&
               std::ranges::any_of(question->files, is_supplied);
    });
}

/// Empty unless a broken rule zeroes the question.
std::string zeroing_breach(const QuestionResult& question) {
    const auto finding = std::ranges::find(question.findings, Effect::zero, &Finding::effect);
    return finding == question.findings.end() ? "" : fmt::format("{} [{}]", finding->message, finding->rule);
}

}  // namespace

std::string stage_known_wrong(const KnownWrong& wrong, const Submission& solution,
                              const Assignment& assignment, const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& [name, file] : solution.files) {
        if (!is_displaced(name, wrong, assignment)) files[name] = file.text;
    }
    for (const fs::path& file : files_below(wrong.folder)) {
        const std::string name = file.lexically_relative(wrong.folder);
        if (name != declaration_file) files[name] = read_input(file);
    }
    for (const auto& [name, before, after, line] : wrong.edits) {
        if (!files.contains(name))
            return fmt::format("the edit on line {}: the solution has no {}", line, name);
        std::string& text = files[name];
        const std::size_t at = text.find(before);
        if (at == std::string::npos || text.find(before, at + 1) != std::string::npos) {
            return fmt::format("the edit on line {}: 'old' must occur once in {}, but it {}", line, name,
                               at == std::string::npos ? "is not there" : "is repeated");
        }
        text.replace(at, before.size(), after);
    }
    for (const auto& [name, text] : files) write_file(folder / name, text);
    return {};
}

std::vector<std::string> differences(const KnownWrong& wrong, const Result& result) {
    std::vector<std::string> found;
    for (const QuestionResult* question : result.questions()) {
        for (const CriterionResult& criterion : question->criteria) {
            const std::string name = question->id + "." + criterion.id;
            const bool is_lost = criterion.marks < criterion.out_of;
            if (is_lost == wrong.lost.contains(name)) continue;
            found.push_back(is_lost ? fmt::format("it also loses {}: {}", name, cause_of_loss(criterion))
                                    : fmt::format("it should lose {}, but passes its tests", name));
        }
        const std::string breach = zeroing_breach(*question);
        if (!wrong.zeroed || wrong.zeroed->contains(question->id) == !breach.empty()) continue;
        found.push_back(breach.empty() ? fmt::format("a rule should zero {}, but none does", question->id)
                                       : fmt::format("a rule zeroes {}, which 'zeroed' does not list: {}",
                                                     question->id, breach));
    }
    if (wrong.marks && result.marks() != *wrong.marks) {
        found.push_back(fmt::format("it gets {}, not {}", result.marks().text(), wrong.marks->text()));
    }
    if (result.needs_review() != wrong.review) {
        found.emplace_back(wrong.review ? "it should ask for review, but does not" : "it asks for review");
    }
    return found;
}

std::vector<KnownWrong> read_known_wrong(const Assignment& assignment) {
    std::set<fs::path> folders;
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(assignment.tests_folder() / "wrong", absent)) {
        if (entry.is_directory() && !entry.path().filename().string().starts_with('.'))
            folders.insert(entry.path());
    }
    std::vector<KnownWrong> all;
    all.reserve(folders.size());
    for (const fs::path& folder : folders) all.push_back(read_declaration(folder, assignment));
    return all;
}

AuditItem audit_known_wrong(Grader& grader, const Submission& solution, const std::vector<KnownWrong>& all,
                            int jobs) {
    const Assignment& assignment = grader.assignment();
    std::vector<std::vector<std::string>> problems(all.size());
    in_parallel(all.size(), jobs, [&](std::size_t index) {
        const ScratchFolder scratch;
        const std::string obstacle = stage_known_wrong(all[index], solution, assignment, scratch.path());
        problems[index] = obstacle.empty()
                              ? differences(all[index], grader.grade(take_in(scratch.path(), assignment)))
                              : std::vector{obstacle};
    });
    AuditItem item{
        fmt::format("the known-wrong submissions ({}) get the marks that they declare", all.size())};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const fs::path file =
            (all[index].folder / declaration_file).lexically_relative(assignment.course.root);
        for (const std::string& problem : problems[index])
            item.problems.push_back(file.string() + ": " + problem);
    }
    return item;
}

}  // namespace grader
