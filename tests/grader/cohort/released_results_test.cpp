#include "cohort/merge.h"
#include "cohort/small_class.h"
#include "support/text.h"

namespace grader {

// The fixtures are never regenerated: they stand for results that instructors have kept. Add one for each new
// schema.
class ReleasedResults : public SmallClass {
protected:
    ReleasedResults() { fs::copy(kept, request.out, fs::copy_options::recursive); }

    /// Brings the folder up to date from a copy of itself, which needs no course.
    ClassSummary update_from(const fs::path& shard) { return merge_shards({shard}, request.out, {}); }

    const fs::path kept = SOURCE_DIR "/tests/grader/cohort/results-schema-1";
};

TEST_F(ReleasedResults, AreReadWithoutBeingChanged) {
    order.allow_open_reviews = true;
    EXPECT_THAT(exported("canvas", "Student,ID,SIS User ID,CW (1)\nGus,1,s07,\nIvy,2,s09,\n"),
                HasSubstr("Gus,1,s07,12\nIvy,2,s09,12.5\n"));
    EXPECT_THAT(history("s09"), HasSubstr("howManyWaysToMake given 0.5 of 2"));
    EXPECT_EQ(files_below(request.out).size(), files_below(kept).size());
}

TEST_F(ReleasedResults, CanBeMergedIntoANewFolder) {
    fs::remove_all(request.out);
    update_from(kept);
    EXPECT_EQ(output("gradebook.csv"), read_file(kept / "gradebook.csv"));
    EXPECT_THAT(output("feedback/s09.html"), HasSubstr("never uses a coin twice"));
}

TEST_F(ReleasedResults, GainTheCriteriaThatTheirResultsHold) {
    const ClassSummary summary = update_from(kept);
    const QuestionLayout* question = summary.layout.question("howManyWaysToMake");
    ASSERT_NE(question, nullptr);
    EXPECT_EQ(sum_of(question->criteria, &CriterionLayout::out_of), question->out_of);
    EXPECT_THAT(summary.causes, testing::Contains(testing::Field(&LossCause::lost, testing::Gt(Marks()))));
    EXPECT_THAT(output("class.json"), HasSubstr(question->criteria.at(0).id));
}

TEST_F(ReleasedResults, AreMigratedWithTheirMarksAdjustmentsAndExtensions) {
    const fs::path old = scratch.path() / "old";
    fs::copy(kept, old, fs::copy_options::recursive);
    fs::last_write_time(old / "class.json", fs::last_write_time(old / "class.json") - std::chrono::hours(1));
    std::string file = output("class.json");
    file.replace(file.find("\"extension\": \"\"", file.find("Gus Tardy")), 15, "\"extension\": \"2 days\"");
    write_file(request.out / "class.json", file);

    EXPECT_THAT(update_from(old).losses, IsEmpty());
    EXPECT_THAT(output("class.json"), HasSubstr("\"schema\": 2"));
    EXPECT_EQ(output("gradebook.csv"), replaced(read_file(kept / "gradebook.csv"), ",14,2,12", ",14,0,14"));
    EXPECT_THAT(history("s07"), HasSubstr("an extension for part a (2 days)"));
    EXPECT_THAT(history("s09"), AllOf(HasSubstr("never uses a coin twice"), HasSubstr("total 12.5")));
}

TEST_F(ReleasedResults, AFallFromTheirMarksIsNamedAndAnUntouchedGradebookIsNotTakenForEdited) {
    const fs::path newer = scratch.path() / "newer";
    fs::copy(kept, newer, fs::copy_options::recursive);
    write_file(newer / "class.json",
               replaced(read_file(kept / "class.json"), "percent_per_day = 10", "percent_per_day = 20"));
    const ClassSummary summary = update_from(newer);
    EXPECT_THAT(summary.losses,
                ElementsAre("s07 (Gus Tardy): total 12 -> 10 (penalty 2 -> 4), after a change in lateness"));
    EXPECT_THAT(summary.warnings, IsEmpty());
}

/// Ann's review was settled. A second sheet replaced Bo's mark and extension, and withdrew Cy's mark by
/// leaving it out. Cy was then given another at a desk.
class ReleasedDecisions : public SmallClass {
protected:
    ReleasedDecisions() {
        fs::copy(kept, request.out, fs::copy_options::recursive);
        assignment.parts.pop_back();
        assignment.parts[0].questions[0].files = {"shapes.cpp"};
        lay_out(download, {{"ann/shapes.cpp", "int odd; int main() { return odd; }\n"},
                           {"bo/shapes.cpp", "int main() { return 0; }\n"},
                           {"cy/shapes.cpp", "int main() { return 0; }\n"}});
    }

    const fs::path kept = SOURCE_DIR "/tests/grader/cohort/results-schema-2";
};

TEST_F(ReleasedDecisions, AreReadWithoutBeingChanged) {
    EXPECT_THAT(exported("canvas", "Student,ID,CW (1)\nA,ann,\nB,bo,\nC,cy,\n"),
                testing::EndsWith("A,ann,0\nB,bo,5.4\nC,cy,2\n"));
    EXPECT_THAT(history("cy"), HasSubstr("withdrawn: area given 9"));
    for (const fs::path& path : files_below(kept))
        EXPECT_EQ(output(path.lexically_relative(kept)), read_file(path));
}

TEST_F(ReleasedDecisions, AreMigratedInPlaceOrIntoANewFolderWithNoClash) {
    for (const fs::path& out : {request.out, request.out, scratch.path() / "new"}) {
        const ClassSummary summary = merge_shards({kept}, out, {});
        EXPECT_THAT(summary.losses, IsEmpty());
        EXPECT_THAT(summary.warnings, IsEmpty());
        EXPECT_EQ(read_file(out / "gradebook.csv"), read_file(kept / "gradebook.csv"));
        EXPECT_EQ(files_below(out / "decisions").size(), files_below(kept / "decisions").size());
    }
}

TEST_F(ReleasedDecisions, SettleOnlyWhatTheirResultsHeldAndTheirSheetDecidesNothingAnew) {
    request.adjustments = {(kept / "reviews.csv").string()};
    EXPECT_THAT(mark_again().summary.losses, IsEmpty());
    EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,0,0,0,0,0", "bo,,marked,6,6,6,0.6,5.4",
                                    "cy,,marked,2,2,2,0,2"));
    EXPECT_EQ(files_below(request.out / "decisions").size(), files_below(kept / "decisions").size());
}

}  // namespace grader
