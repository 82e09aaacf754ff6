#include "cohort/merge.h"
#include "cohort/small_class.h"
#include "support/text.h"

namespace grader {

// The fixture is never regenerated: it stands for results that instructors have kept. Add one for each new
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

}  // namespace grader
