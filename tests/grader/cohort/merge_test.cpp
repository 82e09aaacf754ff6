#include "cohort/merge.h"

#include "cohort/export/export.h"
#include "cohort/small_class.h"

namespace grader {

class Merging : public SmallClass {
protected:
    Merging() {
        for (int number = 0; number < 12; ++number) {
            lay_out(download / fmt::format("s{}", number),
                    {{"shapes.h", std::to_string(number % 10)}, {"Sums.h", "5 odd"}});
        }
    }

    fs::path shard(int number) {
        request.shard = {number, 3};
        request.out = scratch.path() / fmt::format("shard{}", number);
        mark_again();
        return request.out;
    }

    void merge(const std::vector<fs::path>& shards) {
        request.shard = {};
        request.out = scratch.path() / "merged";
        merge_shards(shards, request.out, {});
    }
};

TEST_F(Merging, GivesTheVeryFilesOfASingleRun) {
    fs::create_directory(download / "empty");
    request.rosters = {file("roster.csv", "id,name\ns1,Ann\ns2,Bob\nabsent,Cat\n")};
    request.adjustments = file("changes.csv", "id,question,marks,reason\ns1,sum,1,Less\ns2,sum,2,Less\n");
    mark_again();
    const fs::path single = request.out;
    merge({shard(3), shard(1), shard(2)});
    ASSERT_EQ(rows().size(), 14);
    for (const fs::path& path : files_below(single))
        EXPECT_EQ(output(path.lexically_relative(single)), read_file(path)) << path;
    EXPECT_EQ(mark_again().regraded, 0);
}

TEST_F(Merging, KeepsAPartThatTheShardsDidNotMark) {
    request.part = "a";
    request.out = scratch.path() / "merged";
    mark_again();
    request.part = "b";
    merge({shard(1), shard(2), shard(3)});
    EXPECT_EQ(rows()[1], "s1,,needs_review,1,5,1,5,6,0,6");
}

TEST_F(Merging, NamesEachShardThatIsMissingOrRepeated) {
    EXPECT_THAT([&] { merge({shard(2)}); }, is_refused_with("shard 1/3 is missing; shard 3/3 is missing"));
    EXPECT_THAT([&] { merge({shard(2), shard(2)}); }, is_refused_with("are both shard 2/3"));
    EXPECT_FALSE(fs::exists(scratch.path() / "merged"));
}

TEST_F(Merging, RefusesShardsThatWereNotMarkedAlike) {
    const fs::path first = shard(1);
    marker.setting.assignment_hash = "version 2";
    EXPECT_THAT([&] { merge({first, shard(2), shard(3)}); },
                is_refused_with("different versions of the assignment"));
    shard(1);
    lay_out(download / "newcomer", {{"Sums.h", "1"}});
    EXPECT_THAT([&] { merge({first, shard(2), shard(3)}); }, is_refused_with("different students"));
}

TEST(ShardOption, RunsFromOneToN) {
    EXPECT_EQ(Shard::parse("2/5"), (Shard{2, 5}));
    for (const char* text : {"0/3", "4/3", "3", "1/", "a/b", "1/2/3", "-1/3"})
        EXPECT_THROW(Shard::parse(text), InputError) << text;
}

// The fixture is never regenerated: it stands for results that instructors have kept. Add one for each new
// schema.
TEST_F(Merging, OpensResultsThatWereStoredUnderSchemaOne) {
    const fs::path kept = SOURCE_DIR "/tests/grader/cohort/results-schema-1";
    merge({kept});
    EXPECT_EQ(output("gradebook.csv"), read_file(kept / "gradebook.csv"));
    EXPECT_THAT(output("feedback/s09.html"), HasSubstr("never uses a coin twice"));
    const std::string upload = (scratch.path() / "upload.csv").string();
    export_marks({.results = kept.string(),
                  .platform = "canvas",
                  .sheet = file("sheet.csv", "Student,ID,SIS User ID,CW (1)\nGus,1,s07,\n"),
                  .out = upload,
                  .allow_open_reviews = true},
                 {});
    EXPECT_THAT(read_file(upload), HasSubstr("Gus,1,s07,12\n"));
}

}  // namespace grader
