#pragma once

#include <gmock/gmock.h>

#include <atomic>
#include <map>

#include "cohort/export/export.h"
#include "cohort/mark_class.h"
#include "intake/intake.h"
#include "intake/packing.h"

namespace grader {

/// Marks classes with a stand-in for the grader. The assignment has part a (area, in shapes.h, out of 10) and
/// part b (sum, in Sums.h, out of 5). A file earns the number that it starts with. The word "odd" in it
/// raises a finding for review, "forbidden" breaks a rule, and marking fails on a file that holds `fails_on`.
class SmallClass : public testing::Test {
protected:
    using Rows = std::vector<std::string>;

    SmallClass();

    /// area.clarity, out of 2, whose rubric has "names" for 0.5 and "long" for 2.
    void add_markers_criterion();
    /// Replaces the download by these files, and marks it as `request` says.
    MarkOutcome mark(const std::vector<Packed>& files);
    MarkOutcome mark_again();
    /// Marks again with these rows as the adjustments, for that run only.
    MarkOutcome adjust(const std::string& lines);
    /// The sheet as `order` fills it in. What the command says goes to `account`.
    std::string exported(const std::string& platform, const std::string& sheet);
    /// By name, the files of the last export's zip.
    std::map<std::string, std::string> exported_feedback() const;
    /// From now on, the tests are another version's, which changes each question's result so.
    void change_tests(const std::function<void(QuestionResult&)>& change);
    /// Fills in the first undecided row of reviews.csv about that student and subject, and marks with it.
    MarkOutcome settle(const std::string& id_and_subject, const std::string& reason);
    std::string history(const std::string& id) const;
    /// Writes a file beside the class, and returns its path.
    std::string file(const std::string& name, const std::string& text) const;
    /// The gradebook's lines below its header.
    Rows rows() const;
    std::string output(const std::string& name) const { return read_file(request.out / name); }
    /// Deadlines on 7 and 14 December 2016 at 23:00 in London, and 10% a day.
    std::string late_term() const;

    ScratchFolder scratch;
    fs::path download = scratch.path() / "class";
    Assignment assignment;
    Marker marker;
    MarkRequest request{.out = scratch.path() / "out", .jobs = 2};
    ExportRequest order{.out = (scratch.path() / "upload.csv").string()};
    std::string account;
    std::string fails_on = "never";
    std::atomic<int> graded = 0;
    std::atomic<int> health_checks = 0;

private:
    Result grade(const Submission& submission, const std::string& part);
};

/// Matches a call that throws InputError with this in its message.
inline auto is_refused_with(const std::string& words) {
    return testing::ThrowsMessage<InputError>(testing::HasSubstr(words));
}

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

}  // namespace grader
