#include "cohort/merge.h"

#include "cohort/small_class.h"
#include "support/text.h"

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

    ClassSummary merge(const std::vector<fs::path>& shards) {
        request.shard = {};
        request.out = scratch.path() / "merged";
        return merge_shards(shards, request.out, {});
    }
};

TEST_F(Merging, GivesTheVerySheetsAndFeedbackOfASingleRun) {
    fs::create_directory(download / "empty");
    request.rosters = {file("roster.csv", "id,name\ns1,Ann\ns2,Bob\nabsent,Cat\n")};
    request.adjustments = {file("changes.csv", "id,question,marks,reason\ns1,sum,1,Less\ns2,sum,2,Less\n")};
    mark_again();
    const fs::path single = request.out;
    merge({shard(3), shard(1), shard(2)});
    ASSERT_EQ(rows().size(), 14);
    for (const char* name : {"gradebook.csv", "reviews.csv", "index.html"})
        EXPECT_EQ(output(name), read_file(single / name));
    // A page's last line is a digest of its record, which says when it was made.
    const auto page = [](const std::string& text) { return text.substr(0, text.rfind("<!--")); };
    for (const fs::path& path : files_below(single / "feedback"))
        EXPECT_EQ(page(output(path.lexically_relative(single))), page(read_file(path))) << path;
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

TEST_F(Merging, OldShardsUndoNeitherNewerMarksNorNewerDecisions) {
    request.adjustments = {file("first.csv", "id,question,marks,reason\ns2,sum,1,First look\n")};
    const std::vector<fs::path> old = {shard(1), shard(2), shard(3)};
    merge(old);
    write_file(download / "s1/shapes.h", "9");
    lay_out(download / "s99", {{"shapes.h", "7"}});
    adjust("s2,sum,4,Appeal\n");
    const Rows newer = rows();
    const ClassSummary summary = merge(old);
    EXPECT_EQ(rows(), newer);
    EXPECT_THAT(summary.losses, IsEmpty());
    EXPECT_THAT(summary.warnings, Contains(HasSubstr("for s1, the shards' results are older")));
}

TEST_F(Merging, NewerShardsNameWhatTheyLower) {
    merge({shard(1), shard(2), shard(3)});
    adjust("s2,sum,4,Appeal\n");
    write_file(download / "s5/shapes.h", "1");
    // As mark-on-slurm does, so that the new sheet names what it replaces.
    for (const char* name : {"shard1", "shard2", "shard3"})
        fs::copy(request.out / "decisions", scratch.path() / name / "decisions", fs::copy_options::recursive);
    request.adjustments = {file("later.csv", "id,question,marks,reason\ns2,sum,5,Again\n")};
    EXPECT_THAT(merge({shard(1), shard(2), shard(3)}).losses,
                ElementsAre("s2: sum given 4 of 5 (Appeal) is replaced by sum given 5 of 5 (Again)",
                            "s5: total 10 -> 6 (area 5 -> 1), after different work"));
}

TEST_F(Merging, ShardsWithoutAPartsFilesDoNotReplaceIt) {
    request.out = scratch.path() / "merged";
    mark_again();
    const Rows before = rows();
    for (const fs::path& path : files_below(download)) {
        if (path.filename() == "Sums.h") fs::remove(path);
    }
    merge({shard(1), shard(2), shard(3)});
    EXPECT_EQ(rows(), before);
}

TEST_F(Merging, ARespeltStudentKeepsTheirDecisionsInAnotherShard) {
    request.adjustments = {
        file("changes.csv", "id,question,marks,reason\ns1,sum,1,Less\ns2,sum,1,Less\ns3,sum,1,Less\n")};
    merge({shard(1), shard(2), shard(3)});
    request.adjustments = {};
    request.rosters = {file("roster.csv", "id\nS1\nS2\nS3\n")};
    ASSERT_NE(Shard::number_for("s1", 3) + 3 * Shard::number_for("s2", 3),
              Shard::number_for("S1", 3) + 3 * Shard::number_for("S2", 3));
    EXPECT_THAT(merge({shard(1), shard(2), shard(3)}).losses, IsEmpty());
    EXPECT_EQ(rows().size(), 12);
    EXPECT_THAT(rows(), testing::IsSupersetOf({"S1,,marked,1,1,1,1,2,0,2", "S2,,marked,2,1,2,1,3,0,3",
                                               "S3,,marked,3,1,3,1,4,0,4"}));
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

TEST_F(Merging, WorkThatFollowsAFastClocksIsStillTheNewer) {
    const std::vector<fs::path> old = {shard(1), shard(2), shard(3)};
    const fs::path record = old[Shard::number_for("s1", 3) - 1] / "results/s1.json";
    write_file(record, replaced(read_file(record), "\"changed_at\": ", "\"changed_at\": 1"));
    merge(old);
    write_file(download / "s1/shapes.h", "9");
    mark_again();
    merge(old);
    EXPECT_THAT(rows()[1], testing::StartsWith("s1,,needs_review,9,"));
}

/// Kim and Lee each give sheets to a copy of one class.
class MergingCopies : public SmallClass {
protected:
    MergingCopies() {
        request.term = late_term();
        request.part = "a";
        request.rosters = {file("roster.csv", "id,submitted\nann,2016-12-09 10:00\n")};
        mark({{"ann/shapes.h", "10"}});
        request.rosters = {};
    }

    void merge_after(const std::function<void()>& kim, const std::function<void()>& lee) {
        const fs::path whole = request.out;
        std::vector<fs::path> copies;
        for (const auto& [name, act] : {std::pair("Kim", kim), std::pair("Lee", lee)}) {
            request.marker = name;
            request.out = copies.emplace_back(scratch.path() / name);
            fs::copy(whole, request.out, fs::copy_options::recursive);
            act();
        }
        request.out = scratch.path() / "merged";
        merge_shards(copies, request.out, {});
    }

    void extend(const std::string& by) {
        request.rosters = {file("more.csv", "id,extension\nann," + by + "\n")};
        mark_again();
        request.rosters = {};
    }
};

TEST_F(MergingCopies, SheetsThatDisagreeClashUntilSomeoneHasSeenBoth) {
    adjust("ann,area,1,First look\n");
    merge_after([&] { adjust("ann,area,5,Clear\n"); }, [&] { adjust("ann,area,0,Muddled\n"); });
    EXPECT_THAT(output("reviews.csv"), HasSubstr("Kim: area given 5 of 10 (Clear); Lee: area given 0"));
    EXPECT_THAT(adjust("ann,area,5,Clear\n").summary.warnings,
                ElementsAre(HasSubstr("one side of the clash")));
    EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,0,,0,,0,0,0"));
    EXPECT_THAT(settle("ann,area", "Muddled").summary.losses, ElementsAre(HasSubstr("(Clear) is replaced")));
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,0,,0,,0,0,0"));
    EXPECT_THAT(lines_of(history("ann")), Contains(HasSubstr("First look")).Times(1));
}

TEST_F(MergingCopies, SheetsThatGiveOneMarkDoNotClash) {
    merge_after([&] { adjust("ann,area,5,Half\n"); }, [&] { adjust("ann,area,5,So so\n"); });
    request.adjustments = {(request.out / "reviews.csv").string()};
    EXPECT_THAT(mark_again().summary.losses, IsEmpty());
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,5,,5,,5,1,4"));
}

TEST_F(MergingCopies, ExtensionsThatDisagreeClashToo) {
    merge_after([&] { extend("2 days"); }, [&] { extend("1 day"); });
    EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,10,,10,,10,0,10"));
    extend("1 day");
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,,10,,10,1,9"));
}

TEST(ShardOption, RunsFromOneToN) {
    EXPECT_EQ(Shard::parse("2/5"), (Shard{2, 5}));
    for (const char* text : {"0/3", "4/3", "3", "1/", "a/b", "1/2/3", "-1/3"})
        EXPECT_THROW(Shard::parse(text), InputError) << text;
}

}  // namespace grader
