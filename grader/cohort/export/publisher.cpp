#include "cohort/export/publisher.h"

#include <fmt/format.h>

#include <algorithm>

#include "cohort/export/gradebook.h"
#include "cohort/import/sheets/reviews_sheet.h"
#include "report/html/pages.h"
#include "score/student_score.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

std::string page_for_student(const Record& record, const StudentScore& score, const ClassFile& file,
                             const std::string& part) {
    StudentPage page = page_about(record, score, file, Audience::student);
    for (std::size_t index = 0; index < page.parts.size(); ++index) {
        if (!part.empty() && file.layout.parts[index].id != part) page.parts[index].shown = false;
    }
    return student_page(page);
}

void describe_runs(const ClassFile& file, ClassSummary& summary) {
    std::set<std::string> strays;
    for (const auto& [part, run] : file.runs) {
        strays.insert(run.strays.begin(), run.strays.end());
        summary.setting = run.setting;
        if (!run.finished)
            summary.warnings.push_back(
                fmt::format("marking of part {} did not finish; mark its download again", part));
    }
    summary.strays = {strays.begin(), strays.end()};
    const auto any_run = [&](const auto& matches) {
        return std::ranges::any_of(file.runs, [&](const auto& run) { return matches(run.second.setting); });
    };
    if (any_run(
            [&](const Setting& each) { return each.assignment_hash != summary.setting.assignment_hash; })) {
        summary.warnings.emplace_back(
            "the parts were marked with different versions of the assignment; mark the earlier download "
            "again if its tests have changed");
    }
    if (any_run([](const Setting& each) { return each.sandbox == "none"; })) {
        summary.warnings.emplace_back("students' code ran without a sandbox");
    }
}

}  // namespace

Publisher::Publisher(const ResultsFolder& folder, ClassFile& file, const ScoringBasis& basis)
    : folder_(folder), file_(file), basis_(basis), tally_(file.layout) {
    Hash hash;
    hash.add(grader_build()).add(class_json({.layout = file.layout}));
    for (const auto& [part, run] : file.runs) hash.add(part).add(run.reveal_hidden ? "revealed" : "");
    class_digest_ = hash.hex();
}

std::string Publisher::stamp_for(const StoredRecord& stored, const StudentScore& score,
                                 const std::vector<HistoryLine>& history) const {
    Hash hash;
    hash.add(class_digest_)
        .add(stored.json)
        .add(score.id)
        .add(score.name)
        .add(joined(mark_cells(score), ","));
    for (const PartScore& part : score.parts) hash.add(part.timing).add(part.penalty.text());
    for (const Review& review : score.reviews) hash.add(review.subject).add(review.message);
    for (const Decision& each : score.decisions)
        hash.add(each.subject)
            .add(text_or_blank(each.marks))
            .add(text_or_blank(each.marks_before))
            .add(each.reason);
    for (const auto& [subject, judgement] : score.judgements) {
        hash.add(subject).add(judgement.marks.text());
        for (const RubricItem& item : judgement.items) hash.add(item.text).add(item.marks.text());
    }
    for (const LineComment& each : score.comments)
        hash.add(each.id).add(each.text).add(each.is_stale ? "stale" : std::to_string(each.where.line));
    for (const HistoryLine& line : history) hash.add(line.when).add(line.by).add(line.what).add(line.why);
    return fmt::format("<!-- {} -->\n", hash.hex());
}

void Publisher::add(const StoredRecord& stored, StudentScore score, const std::vector<HistoryLine>& history) {
    const Record& record = stored.record;
    score.page = file_stem_for(record.id) + ".html";
    for (const Audience audience : {Audience::student, Audience::staff}) {
        const bool for_staff = audience == Audience::staff;
        StudentPage page = page_about(record, score, file_, audience);
        if (for_staff) page.history = history;
        // A page ends with a digest of what it was made from, which is far cheaper to compare than the page.
        const std::string stamp = stamp_for(stored, score, page.history);
        const fs::path path = folder_.path() / (for_staff ? "staff" : "feedback") / score.page;
        if (!fs::is_regular_file(path) || !read_file(path).ends_with(stamp))
            write_atomically(path, student_page(page) + stamp);
    }
    const std::scoped_lock lock(mutex_);
    tally_.add(record, std::move(score));
}

void Publisher::remove_pages_not_in(const ClassSummary& summary) const {
    std::set<std::string> pages;
    for (const StudentScore& row : summary.rows) pages.insert(row.page);
    for (const char* name : {"feedback", "staff"}) {
        std::error_code absent;
        for (const auto& each : fs::directory_iterator(folder_.path() / name, absent)) {
            if (each.path().extension() == ".html" && !pages.contains(each.path().filename().string()))
                fs::remove(each.path());
        }
    }
}

void Publisher::replace_sheets(ClassSummary& summary, const DecisionLog& log) {
    struct Replacement {
        std::string stem;
        std::string text;
        std::string& digest;
        std::string if_edited;
    };
    const std::array<Replacement, 2> sheets = {
        {{"gradebook", gradebook_csv(summary), file_.gradebook_digest,
          "gradebook.csv had been edited, and every run writes it anew. To change a mark, put it in "
          "reviews.csv and give that as --adjustments. Your version is now "},
         {"reviews", reviews_csv(summary.layout, summary.rows, log), file_.reviews_digest,
          "reviews.csv had been edited but was not given as --adjustments; your version is now "}}};
    bool any_differs = false;
    for (const Replacement& sheet : sheets) {
        const fs::path path = folder_.path() / (sheet.stem + ".csv");
        const std::string found = fs::is_regular_file(path) ? read_file(path) : sheet.text;
        if (found == sheet.text) continue;
        const std::string found_digest = Hash().add(found).hex();
        if (sheet.digest.find(found_digest) == std::string::npos) {
            const std::string copy = fmt::format("{}-edited-{}.csv", sheet.stem, found_digest.substr(0, 8));
            folder_.update(copy, found);
            summary.warnings.push_back(sheet.if_edited + copy);
        }
        sheet.digest += " " + Hash().add(sheet.text).hex();
        any_differs = true;
    }
    // So that a run which is killed here leaves no sheet that seems to have been edited.
    if (any_differs) folder_.update("class.json", class_json(file_));
    for (const Replacement& sheet : sheets) {
        folder_.update(sheet.stem + ".csv", sheet.text);
        sheet.digest = Hash().add(sheet.text).hex();
    }
}

ClassSummary Publisher::finish(const DecisionLog& log, const std::vector<std::string>& warnings,
                               const std::vector<std::string>& losses) {
    ClassSummary summary = std::move(tally_).finish();
    summary.losses = losses;
    describe_runs(file_, summary);
    std::vector<std::string> occasion;
    if (basis_.term && !basis_.term->name.empty()) occasion.push_back(basis_.term->name);
    if (file_.shard.count > 1) occasion.push_back("shard " + file_.shard.text());
    summary.occasion = joined(occasion, ", ");

    remove_pages_not_in(summary);
    if (summary.layout.has_leaderboard()) folder_.update("leaderboard.csv", leaderboard_csv(summary));
    // The page lists only what stays true of the class, so a run that changes nothing leaves it as it is.
    folder_.update("index.html", class_page(summary));
    summary.warnings.insert(summary.warnings.end(), warnings.begin(), warnings.end());
    replace_sheets(summary, log);
    folder_.update("class.json", class_json(file_));
    return summary;
}

StudentPage page_about(const Record& record, const StudentScore& score, const ClassFile& file,
                       Audience audience) {
    StudentPage page{.layout = file.layout, .score = score, .audience = audience};
    for (const PartLayout& part : file.layout.parts) {
        const auto run = file.runs.find(part.id);
        const auto hand_in = record.parts.find(part.id);
        PartOnPage& shown = page.parts.emplace_back();
        shown.shown = run != file.runs.end() || score.parts[page.parts.size() - 1].raw;
        shown.reveal_hidden = run != file.runs.end() && run->second.reveal_hidden;
        if (hand_in == record.parts.end()) continue;
        if (has_usable_result(hand_in->second, part) || !hand_in->second.is_marked())
            shown.work = &hand_in->second.marked;
    }
    return page;
}

std::string feedback_for(const Record& record, const ScoringBasis& basis, const ClassFile& file,
                         const std::string& part) {
    return page_for_student(record, score_student(basis, record), file, part);
}

std::string team_feedback_for(const std::string& team, const Record& record, const ScoringBasis& basis,
                              const ClassFile& file, const std::string& part) {
    ScoringBasis shared{.layout = basis.layout};
    std::ranges::copy_if(basis.decisions_about(record.id), std::back_inserter(shared.decisions[record.id]),
                         [&](const Decision& each) {
                             const CriterionLayout* criterion = basis.layout.criterion(each.subject);
                             return each.is_comment() || (criterion != nullptr && criterion->by_marker);
                         });
    StudentScore score = score_student(shared, record);
    score.name = team;
    score.id = "(the team's marks, before any member's adjustments and lateness)";
    score.reviews = score_student(basis, record).reviews;
    return page_for_student(record, score, file, part);
}

}  // namespace grader
