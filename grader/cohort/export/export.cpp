#include "cohort/export/export.h"

#include <algorithm>

#include "cohort/export/grade_sheet.h"
#include "cohort/export/publisher.h"
#include "cohort/import/sheets/roster.h"
#include "support/errors.h"
#include "support/interrupt.h"
#include "support/text.h"
#include "support/zip.h"

namespace grader {
namespace {

class Export {
public:
    Export(const ExportRequest& request, const ResultsFolder& folder, const ClassFile& file,
           const ScoringBasis& basis)
        : request_(request), folder_(folder), file_(file), basis_(basis) {}

    std::string run() {
        check_request();
        settle_class();
        GradeSheet grades = read_sheet();
        match_rows(grades);
        const std::size_t filled = fill(grades);
        std::string text =
            fmt::format("Filled in {} of {} rows: {}\n", filled, grades.rows.size(), request_.out);
        write_atomically(request_.out, grades.sheet.text());
        if (request_.platform == "moodle")
            text += fmt::format("Feedback files, for one upload: {}\n", zip_feedback().string());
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
        std::error_code absent;
        if (fs::equivalent(request_.sheet, request_.out, absent) || fs::is_directory(request_.out) ||
            fs::equivalent(folder_.path() / "gradebook.csv", request_.out, absent)) {
            throw InputError("--out {} should name a new file, for the filled-in copy of the template",
                             request_.out);
        }
        for (const PartLayout& part : file_.layout.parts) {
            if (!is_exported(part.id)) continue;
            out_of_ += part.out_of();
            if (!file_.runs.contains(part.id))
                warnings_.push_back(fmt::format("part {} has not been marked, and adds nothing", part.id));
        }
    }

    void settle_class() {
        std::set<std::string> ids = file_.students();
        ids.merge(folder_.stored_ids(ids));
        std::vector<std::string> open;
        for (const std::string& id : ids) {
            throw_if_interrupted();
            const Record record = folder_.record(id).record;
            const StudentScore score = score_student(basis_, record);
            students_[id] = {.name = score.name};
            marks_[id] =
                request_.part.empty()
                    ? score.total()
                    : score.parts[file_.layout.part(request_.part) - file_.layout.parts.data()].total();
            if (std::ranges::any_of(score.reviews,
                                    [&](const Review& review) { return is_exported(review.part); }))
                open.push_back(id);
        }
        if (open.empty()) return;
        if (!request_.allow_open_reviews) {
            throw InputError(
                "reviews are still open for {}. Decide them in {} and mark again with --adjustments, or go "
                "on with "
                "--allow-open-reviews",
                a_few_of(open), (folder_.path() / "reviews.csv").string());
        }
        warnings_.push_back(fmt::format("reviews are still open for {}", a_few_of(open)));
    }

    /// A platform's own number for a student is used only if the gradebook's ids are such numbers.
    GradeSheet read_sheet() const {
        const bool downloaded = std::ranges::any_of(
            file_.runs, [&](const auto& run) { return run.second.platform == request_.platform; });
        if (request_.platform == "canvas")
            return read_canvas_sheet(request_.sheet, downloaded, request_.column, file_.layout.title);
        if (!request_.column.empty())
            throw InputError("--column is for Canvas; a Moodle worksheet has one column of grades");
        return read_moodle_sheet(request_.sheet, downloaded && !has_moodle_worksheet(file_.rosters));
    }

    void match_rows(const GradeSheet& grades) {
        for (const GradeRow& row : grades.rows) {
            for (const std::string& known_as : row.ids) {
                const std::string id =
                    known_as.empty() ? "" : enrolled_id(students_, printable_line(known_as));
                if (id.empty()) continue;
                if (!rows_.emplace(id, row).second)
                    throw InputError("{}: this is a second row for {}", grades.sheet.place(row.row), id);
                break;
            }
        }
        if (rows_.empty()) {
            throw InputError("no student in {} is in {}; is it the sheet of the same class and activity?",
                             request_.sheet, request_.results);
        }
        std::vector<std::string> left_out;
        for (const auto& [id, marks] : marks_) {
            if (marks && !rows_.contains(id)) left_out.push_back(id);
        }
        if (!left_out.empty())
            warnings_.push_back(fmt::format("the sheet has no row for {}, whose marks were not exported",
                                            a_few_of(left_out)));
    }

    std::size_t fill(GradeSheet& grades) {
        std::size_t filled = 0;
        for (const auto& [id, row] : rows_) {
            const std::optional<Marks> marks = marks_.at(id);
            if (!marks) continue;
            if (row.excused) {
                warnings_.push_back(fmt::format("{} is excused (EX) in the sheet, and was left so", id));
                continue;
            }
            if (row.maximum && *marks > *row.maximum) {
                throw InputError(
                    "{}: {} has {}, which is above the sheet's maximum of {}. Use --part for one part's "
                    "marks, or raise "
                    "the maximum on the platform",
                    grades.sheet.place(row.row), id, marks->text(), row.maximum->text());
            }
            if (filled++ == 0 && row.maximum && *row.maximum != out_of_) {
                warnings_.push_back(
                    fmt::format("the marks are out of {} and the sheet's maximum is {}; they were not scaled",
                                out_of_.text(), row.maximum->text()));
            }
            grades.sheet.set(row.row, grades.column,
                             replaced(marks->text(), ".", grades.decimal_comma ? "," : "."));
        }
        return filled;
    }

    /// Moodle finds the student by the number in the name, which is this activity's only if the worksheet
    /// agrees.
    static std::string feedback_prefix(const Record& record, const GradeRow& row) {
        for (const auto& part : record.parts) {
            const Arrival& arrival = part.second.arrival;
            if (arrival.platform_id == row.participant && !arrival.feedback_prefix.empty())
                return arrival.feedback_prefix;
        }
        std::string name = row.name.empty() ? "Participant" : printable_line(row.name);
        std::ranges::replace_if(
            name, [](char byte) { return contains(std::string_view("_/\\.:"), byte); }, ' ');
        return fmt::format("{}_{}_assignsubmission_file_/", name, row.participant);
    }

    fs::path zip_feedback() const {
        fs::path path = fs::path(request_.out).replace_extension().concat("-feedback.zip");
        std::vector<PackedFile> pages;
        for (const auto& [id, row] : rows_) {
            throw_if_interrupted();
            if (!marks_.at(id)) continue;
            const Record record = folder_.record(id).record;
            pages.push_back({feedback_prefix(record, row) + "feedback.html",
                             feedback_for(record, basis_, file_, request_.part)});
        }
        write_atomically(path, zipped(pages));
        return path;
    }

    const ExportRequest& request_;
    const ResultsFolder& folder_;
    const ClassFile& file_;
    const ScoringBasis& basis_;
    Marks out_of_;
    Roster students_;
    std::map<std::string, std::optional<Marks>> marks_;  ///< By id, as are the rows.
    std::map<std::string, GradeRow> rows_;
    std::vector<std::string> warnings_;
};

}  // namespace

std::string export_marks(const ExportRequest& request, const Say& say) {
    const ResultsFolder folder = ResultsFolder::to_read(request.results, say);
    const ClassFile file = folder.finished_class_file();
    return Export(request, folder, file, scoring_basis(file)).run();
}

}  // namespace grader
