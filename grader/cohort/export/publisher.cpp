#include "cohort/export/publisher.h"

#include <fmt/core.h>

#include <algorithm>

#include "cohort/export/gradebook.h"
#include "cohort/import/sheets/adjustments.h"
#include "report/html/pages.h"
#include "score/student_score.h"
#include "support/hash.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

StudentScore row_for(const ScoringBasis& basis, const Record& record) {
    StudentScore row = score_student(basis, record);
    row.page = file_stem_for(record.id) + ".html";
    return row;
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

/// Those that a newer one on the same subject has replaced are left out.
std::vector<Adjustment> adjustments_to_list(const ClassFile& file, const ClassSummary& summary) {
    std::vector<Adjustment> kept = file.adjustments;
    std::erase_if(kept, [&](const Adjustment& each) {
        const StudentScore* row = summary.row(each.id);
        return row != nullptr && std::ranges::any_of(row->decisions, [&](const Decision& decision) {
                   return decision.subject == each.subject && decision.work != each.work;
               });
    });
    return kept;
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

std::string Publisher::stamp_for(const StoredRecord& stored, const StudentScore& score) const {
    Hash hash;
    hash.add(class_digest_)
        .add(stored.json)
        .add(score.id)
        .add(score.name)
        .add(joined(mark_cells(score), ","));
    for (const PartScore& part : score.parts) hash.add(part.timing).add(part.penalty.text());
    for (const Review& review : score.reviews) hash.add(review.subject).add(review.message);
    for (const Decision& each : score.decisions)
        hash.add(each.subject).add(text_or_blank(each.marks)).add(each.reason);
    return fmt::format("<!-- {} -->\n", hash.hex());
}

void Publisher::add(const StoredRecord& stored) {
    const Record& record = stored.record;
    if (record.parts.empty() && !file_.has_student(record.id)) return;

    StudentScore score = row_for(basis_, record);
    // A page ends with a digest of what it was made from, which is far cheaper to compare than the page.
    const std::string stamp = stamp_for(stored, score);
    for (const Audience audience : {Audience::student, Audience::staff}) {
        const fs::path page =
            folder_.path() / (audience == Audience::staff ? "staff" : "feedback") / score.page;
        if (fs::is_regular_file(page) && read_file(page).ends_with(stamp)) continue;
        write_atomically(page, student_page(page_about(record, score, file_, audience)) + stamp);
    }
    const std::scoped_lock lock(mutex_);
    tie_new_adjustments(score);
    tally_.add(record, std::move(score));
}

/// Stores which work each was about, so that it lapses if that work changes.
void Publisher::tie_new_adjustments(const StudentScore& score) {
    for (const Decision& decision : score.decisions) {
        for (Adjustment& each : file_.adjustments) {
            if (each.work.empty() && each.id == score.id && each.subject == decision.subject)
                each.work = decision.work;
        }
    }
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

void Publisher::write_reviews(ClassSummary& summary) {
    const std::string text = reviews_csv(summary.rows, adjustments_to_list(file_, summary));
    const fs::path path = folder_.path() / "reviews.csv";
    const std::string found = fs::is_regular_file(path) ? read_file(path) : text;
    if (const std::string digest = Hash().add(found).hex(); found != text && digest != file_.reviews_digest) {
        const std::string copy = fmt::format("reviews-edited-{}.csv", digest.substr(0, 8));
        folder_.update(copy, found);
        summary.warnings.push_back(fmt::format(
            "reviews.csv had been edited but was not given as --adjustments; your version is now {}", copy));
    }
    folder_.update("reviews.csv", text);
    file_.reviews_digest = Hash().add(text).hex();
}

ClassSummary Publisher::finish() {
    ClassSummary summary = std::move(tally_).finish();
    describe_runs(file_, summary);
    std::vector<std::string> occasion;
    if (basis_.term && !basis_.term->name.empty()) occasion.push_back(basis_.term->name);
    if (file_.shard.count > 1) occasion.push_back("shard " + file_.shard.text());
    summary.occasion = joined(occasion, ", ");

    remove_pages_not_in(summary);
    folder_.update("gradebook.csv", gradebook_csv(summary));
    if (summary.layout.has_leaderboard()) folder_.update("leaderboard.csv", leaderboard_csv(summary));
    folder_.update("index.html", class_page(summary));
    write_reviews(summary);
    folder_.update("class.json", class_json(file_));
    return summary;
}

std::string feedback_for(const Record& record, const ScoringBasis& basis, const ClassFile& file,
                         const std::string& part) {
    const StudentScore score = row_for(basis, record);
    StudentPage page = page_about(record, score, file, Audience::student);
    for (std::size_t index = 0; index < page.parts.size(); ++index) {
        if (!part.empty() && file.layout.parts[index].id != part) page.parts[index].shown = false;
    }
    return student_page(page);
}

}  // namespace grader
