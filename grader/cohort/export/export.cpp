#include "cohort/export/export.h"

#include <algorithm>
#include <cmath>

#include "cohort/export/feedback_zip.h"
#include "cohort/export/hand_edits.h"
#include "cohort/export/sheet_students.h"
#include "cohort/store/decision_files.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"

namespace grader {
namespace {

class Exporter {
public:
    Exporter(const ExportRequest& request, const ResultsFolder& folder, const ClassFile& file,
             const DecisionLog& log, const ScoringBasis& basis)
        : request_(request),
          folder_(folder),
          file_(file),
          log_(log),
          basis_(basis),
          zip_(fs::path(request.out).replace_extension().concat("-feedback.zip")) {}

    std::string run() {
        check_request();
        const std::set<std::string> ids = folder_.everyone(file_);
        check_hand_edits(ids);
        settle_class(ids);
        GradeSheet grades = read_sheet();
        warnings_.insert(warnings_.end(), grades.warnings.begin(), grades.warnings.end());
        const std::map<std::string, GradeRow> filled =
            fill(grades, rows_by_student(grades, request_.platform, file_, parts_, names_, warnings_));
        const FeedbackFiles feedback =
            feedback_files(filled, request_.platform, request_.part, folder_, file_, basis_);
        write_atomically(request_.out, grades.text());
        std::string text =
            fmt::format("Filled in {} of {} rows: {}\n", filled.size(), grades.rows.size(), request_.out);
        if (request_.platform == "moodle" || !feedback.pages.empty()) {
            write_atomically(zip_, zipped(feedback.pages));
            text += fmt::format("Feedback files, for one upload: {}\n", zip_.string());
        }
        if (request_.platform == "moodle")
            text +=
                "Upload the worksheet first, and then the zip. The other way round, Moodle skips the "
                "worksheet's rows as out of date.\n";
        if (!feedback.left_out.empty()) {
            warnings_.push_back(fmt::format(
                "the platform has no upload to file the feedback with for {}; their pages are in {}",
                a_few_of(feedback.left_out), (folder_.path() / "feedback").string()));
        }
        if (request_.platform == "canvas" && basis_.term && basis_.term->late)
            warnings_.emplace_back(
                "the marks include the term's late penalties. Turn off any late policy in Canvas, "
                "which would take its own off too");
        for (const std::string& warning : warnings_) text += "Take note: " + warning + "\n";
        return printable(text);
    }

private:
    bool is_exported(const std::string& part) const {
        return request_.part.empty() || part.empty() || part == request_.part;
    }

    void check_request() {
        if (file_.shard.count > 1)
            throw InputError("{} is only shard {}; join the shards with grader merge first", request_.results,
                             file_.shard.text());
        if (!request_.part.empty() && !file_.runs.contains(request_.part))
            throw InputError("{} holds no marks for a part '{}'", request_.results, request_.part);
        for (const fs::path& path : {fs::path(request_.out), zip_}) {
            std::error_code absent;
            if (is_in_results(path))
                throw InputError(
                    "{} is one of the grader's own files; give --out another name, such as upload.csv",
                    path.string());
            if (fs::equivalent(request_.sheet, path, absent) || fs::is_directory(path))
                throw InputError("--out {} should name a new file, for the filled-in copy of the template",
                                 request_.out);
        }
        for (const PartLayout& part : file_.layout.parts) {
            if (!is_exported(part.id)) continue;
            out_of_ += part.out_of();
            if (file_.runs.contains(part.id)) {
                parts_.push_back(part.id);
            } else {
                warnings_.push_back(fmt::format("part {} has not been marked, and adds nothing", part.id));
            }
        }
    }

    void check_hand_edits(const std::set<std::string>& ids) {
        const HandEdits edits = unapplied_edits(folder_, file_, log_, ids);
        if (!edits.of_reviews.empty()) throw InputError("{}", edits.of_reviews);
        if (!edits.of_copies.empty() && !request_.allow_open_reviews)
            throw InputError("{}", edits.of_copies.front());
        warnings_.insert(warnings_.end(), edits.of_copies.begin(), edits.of_copies.end());
        if (!edits.of_gradebook.empty()) warnings_.push_back(edits.of_gradebook);
    }

    void settle_class(const std::set<std::string>& ids) {
        std::vector<std::string> open;
        for (const std::string& id : ids) {
            throw_if_interrupted();
            const StudentScore score = score_student(basis_, folder_.record(id).record);
            names_[id] = score.name;
            const std::optional<Marks> marks =
                request_.part.empty()
                    ? score.total()
                    : score.parts[file_.layout.part(request_.part) - file_.layout.parts.data()].total();
            if (marks) marks_[id] = *marks;
            if (std::ranges::any_of(score.reviews,
                                    [&](const Review& review) { return is_exported(review.part); }))
                open.push_back(id);
        }
        if (open.empty()) return;
        if (!request_.allow_open_reviews) {
            throw InputError(
                "reviews are still open for {}. Decide them with grader review, or in {}; or go on with "
                "--allow-open-reviews",
                a_few_of(open), (folder_.path() / "reviews.csv").string());
        }
        warnings_.push_back(fmt::format("reviews are still open for {}", a_few_of(open)));
    }

    GradeSheet read_sheet() const {
        if (request_.platform == "canvas")
            return read_canvas_sheet(request_.sheet, request_.column, file_.layout.title);
        if (request_.platform == "brightspace")
            return read_brightspace_sheet(request_.sheet, request_.column, file_.layout.title);
        if (!request_.column.empty())
            throw InputError(
                "--column is for Canvas and Brightspace; a Moodle worksheet has one column of grades");
        return read_moodle_sheet(request_.sheet, basis_.term ? basis_.term->date_order : DateOrder::unknown);
    }

    /// Nothing if the row has a scale, and the marks are no item of it.
    static std::optional<std::string> grade_for(Marks marks, const GradeRow& row, const GradeSheet& grades) {
        if (!row.scale) return replaced(marks.text(), ".", grades.decimal_comma ? "," : ".");
        const auto item = std::ranges::find(*row.scale, std::optional(marks), marks_in_cell);
        return item == row.scale->end() ? std::nullopt : std::optional(*item);
    }

    /// Returns the rows that were filled in.
    std::map<std::string, GradeRow> fill(GradeSheet& grades, const std::map<std::string, GradeRow>& rows) {
        std::map<std::string, GradeRow> filled;
        std::map<std::string, std::vector<std::string>> left_out;  // By the cause.
        for (const auto& [id, marks] : marks_) {
            const auto found = rows.find(id);
            if (found == rows.end()) {
                left_out["the sheet has no row for them"].push_back(id);
                continue;
            }
            const GradeRow& row = found->second;
            const std::optional<std::string> grade =
                grade_for(for_maximum(id, marks, row, grades), row, grades);
            if (!row.obstacle.empty() || !grade) {
                left_out[row.obstacle.empty()
                             ? "the activity has a scale, and Moodle drops a grade that is not one of its "
                               "items. Set the "
                               "activity's grade type to Point, and download the worksheet again"
                             : row.obstacle]
                    .push_back(id);
                continue;
            }
            grades.fill(row, *grade);
            filled.insert(*found);
        }
        for (const auto& [cause, ids] : left_out)
            warnings_.push_back(fmt::format("nothing was filled in for {}: {}", a_few_of(ids), cause));
        return filled;
    }

    /// The marks as they go into a row, whose maximum may not be ours.
    Marks for_maximum(const std::string& id, Marks marks, const GradeRow& row,
                      const GradeSheet& grades) const {
        if (!row.maximum && request_.scale == true)
            throw InputError("{} gives no maximum to scale the marks to", grades.sheet.name());
        if (!row.maximum || *row.maximum == out_of_ || !row.obstacle.empty()) return marks;
        if (!request_.scale) {
            throw InputError(
                "the marks are out of {}, and the maximum in {} is {}. Give --scale to convert them, "
                "or --no-scale to send them as they are{}",
                out_of_.text(), grades.sheet.name(), row.maximum->text(),
                request_.part.empty() && file_.layout.parts.size() > 1
                    ? ", or --part if the sheet is for one part"
                    : "");
        }
        if (*request_.scale) return scaled(marks, *row.maximum);
        if (marks <= *row.maximum) return marks;
        throw InputError(
            "{}: {} has {}, which is above the sheet's maximum of {}. Use --scale, or --part for one part's "
            "marks, or raise the maximum on the platform",
            grades.sheet.place(row.row), id, marks.text(), row.maximum->text());
    }

    /// To five decimals, which is what Moodle keeps.
    Marks scaled(Marks marks, Marks maximum) const {
        if (out_of_ == Marks() || maximum <= Marks())
            throw InputError("marks out of {} cannot be scaled to {}", out_of_.text(), maximum.text());
        constexpr double steps = 100'000;
        return Marks::nearest(std::round(marks.number() / out_of_.number() * maximum.number() * steps) /
                              steps);
    }

    const ExportRequest& request_;
    const ResultsFolder& folder_;
    const ClassFile& file_;
    const DecisionLog& log_;
    const ScoringBasis& basis_;
    fs::path zip_;
    std::vector<std::string> parts_;  ///< Those that are exported, and have been marked.
    Marks out_of_;
    std::map<std::string, std::string> names_;  ///< By id, as are the marks.
    std::map<std::string, Marks> marks_;
    std::vector<std::string> warnings_;
};

}  // namespace

std::string export_marks(const ExportRequest& request, const Say& say) {
    const ResultsFolder folder = ResultsFolder::to_read(request.results, say);
    const ClassFile file = folder.finished_class_file();
    const DecisionLog log = load_decisions(folder);
    return Exporter(request, folder, file, log, scoring_basis(file, log)).run();
}

}  // namespace grader
