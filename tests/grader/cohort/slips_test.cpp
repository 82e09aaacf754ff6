#include "cohort/import/limits.h"
#include "cohort/small_class.h"

namespace grader {

class Slips : public SmallClass {
protected:
    MarkOutcome mark_part(const std::string& part, const std::string& roster,
                          const std::vector<Packed>& files) {
        request.part = part;
        request.rosters = {file("roster.csv", roster)};
        return mark(files);
    }

    /// Both parts are in time for Ann and Bob, and Bob has done only the second.
    void mark_both_parts() {
        request.term = late_term();
        mark_part("a", first_roster, {{"ann/shapes.h", "10"}});
        mark_part("b", second_roster, {{"ann/Sums.h", "5"}, {"bob/Sums.h", "4"}});
        ASSERT_EQ(rows(), both_parts);
    }

    const std::string first_roster = "id,submitted\nann,2016-12-07 10:00\nbob,\n";
    const std::string second_roster = "id,submitted\nann,2016-12-14 10:00\nbob,2016-12-14 10:00\n";
    const Rows both_parts = {"ann,,marked,10,5,10,5,15,0,15", "bob,,marked,,4,,4,4,0,4"};
};

TEST_F(Slips, AForgottenOrWrongPartChangesNeitherWorkNorTimes) {
    mark_both_parts();
    for (const char* part : {"", "a"}) {
        const MarkOutcome outcome =
            mark_part(part, second_roster, {{"ann/Sums.h", "5"}, {"bob/Sums.h", "4"}});
        EXPECT_EQ(rows(), both_parts);
        EXPECT_THAT(outcome.summary.warnings, Contains(HasSubstr("no upload holds a file of part a")));
    }
}

TEST_F(Slips, OneUploadWithBothPartsDoesNotCostTheOthersTheirs) {
    mark_both_parts();
    const MarkOutcome outcome =
        mark_part("", second_roster, {{"ann/Sums.h", "5"}, {"bob/Sums.h", "4"}, {"bob/shapes.h", "0"}});
    EXPECT_EQ(rows()[0], both_parts[0]);
    EXPECT_THAT(outcome.summary.warnings, Contains(HasSubstr("part a was kept for ann")));
}

TEST_F(Slips, AnUploadThatCannotBeReadKeepsTheEarlierMarksForReview) {
    mark({{"ann/shapes.h", "10"}, {"ann/Sums.h", "5"}});
    for (const char* name : {"ann.zip", "ann/notes.txt"}) {
        mark({{name, "no code"}});
        EXPECT_THAT(rows(), ElementsAre("ann,,needs_review,10,5,10,5,15,0,15"));
    }
    mark({{"ann/shapes.h", "10"}, {"ann/Sums.h", "5"}});
    EXPECT_THAT(rows(), ElementsAre(HasSubstr(",marked,")));
}

TEST_F(Slips, EveryFallIsNamedWithItsCause) {
    mark_both_parts();
    EXPECT_THAT(mark_part("b", "id,submitted\nann,2016-12-15 10:00\nbob,2016-12-14 10:00\n",
                          {{"ann/Sums.h", "5"}, {"bob/Sums.h", "3"}})
                    .summary.losses,
                ElementsAre("ann: total 15 -> 14.5 (penalty 0 -> 0.5), after a change in lateness",
                            "bob: total 4 -> 3 (sum 4 -> 3), after different work"));
    fs::remove(request.out / "results/bob.json");
    EXPECT_THAT(mark({{"ann/Sums.h", "5"}}).summary.losses, ElementsAre(HasSubstr("bob: total 3 -> none")));
}

TEST_F(Slips, AnExtensionLastsUntilItIsWithdrawn) {
    request.term = late_term();
    const std::vector<Packed> work = {{"ann/Sums.h", "5"}};
    mark_part("a", "id,submitted,extension_b\nann,2016-12-07 10:00,2 days\n", {{"ann/shapes.h", "10"}});
    mark_part("b", "id,submitted,extension\nann,2016-12-16 10:00,\n", work);
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,5,10,5,15,0,15"));
    EXPECT_THAT(mark_part("b", "id,extension\nann,1\n", work).summary.losses,
                Contains("ann: an extension for part b (2 days) is replaced by an extension for part b (1)"));
    EXPECT_THAT(mark_part("b", "id,extension\nann,None\n", work).summary.losses,
                Contains("ann: an extension for part b (1) is withdrawn"));
    EXPECT_THAT(rows(), ElementsAre("ann,,marked,10,5,10,5,15,1,14"));
}

TEST_F(Slips, AnExtensionThatNamesNoPartGoesWithItsRoster) {
    request.term = late_term();
    mark_part("a", "id,submitted,submitted_b,extension\nann,2016-12-08 10:00,2016-12-15 10:00,1\n",
              {{"ann/shapes.h", "10"}});
    request.dry_run = true;
    EXPECT_EQ(mark_part("b", "id,submitted\nann,2016-12-15 10:00\n", {{"ann/Sums.h", "5"}})
                  .moves.at(0)
                  .after.total(),
              Marks::nearest(14.5));
    request.rosters = {};
    EXPECT_EQ(mark_again().moves.at(0).after.total(), Marks::whole(15));
}

TEST_F(Slips, AHandEditOfTheGradebookIsSavedAside) {
    mark({{"ann/Sums.h", "1"}});
    write_file(request.out / "gradebook.csv", "my own marks");
    const std::string warning = mark_again().summary.warnings.at(0);
    EXPECT_EQ(output(warning.substr(warning.rfind(' ') + 1)), "my own marks");
    EXPECT_THAT(mark({{"ann/Sums.h", "2"}}).summary.warnings, IsEmpty());
}

TEST_F(Slips, RevealedTestsStayRevealedUntilTheyAreHidden) {
    request.reveal_hidden = true;
    mark({{"ann/Sums.h", "1"}});
    request.reveal_hidden.reset();
    mark_again();
    EXPECT_THAT(output("feedback/ann.html"), HasSubstr("SECRET"));
    request.reveal_hidden = false;
    mark_again();
    EXPECT_THAT(output("feedback/ann.html"), Not(HasSubstr("SECRET")));
}

TEST_F(Slips, ATotalOrAFenceIsNoStudent) {
    mark_part("", "```csv\nid,name\nann,Ann\nTotal: 1,\n,TOTAL\n```\n", {{"ann/Sums.h", "1"}});
    EXPECT_THAT(rows(), ElementsAre(HasSubstr("ann,Ann,marked")));
}

TEST_F(Slips, TheOrderOfDayAndMonthIsSettledByOtherRowsOrByTheTerm) {
    const std::string term = read_file(late_term());
    const auto total_with = [&](const std::string& order_line, const std::string& other_row) {
        request.term = file("term.toml", order_line + term);
        mark_part("a", "id,submitted\nann,08/12/2016 10:00\nbob," + other_row + "\n",
                  {{"ann/shapes.h", "10"}});
        return rows()[0].substr(rows()[0].rfind(',') + 1);
    };
    EXPECT_EQ(total_with("", "30/11/2016 10:00"), "9");
    EXPECT_EQ(total_with("", "11/30/2016 10:00"), "10");
    EXPECT_EQ(total_with("date_order = 'dmy'\n", ""), "9");
    EXPECT_EQ(total_with("date_order = 'mdy'\n", ""), "10");
    EXPECT_THAT([&] { total_with("", ""); }, is_refused_with("Put date_order"));
    EXPECT_THAT([&] { total_with("date_order = 'mdy'\n", "30/11/2016 10:00"); },
                is_refused_with("date_order and '30/11/2016 10:00' in row 3"));
    EXPECT_THAT([&] { total_with("date_order = 'uk'\n", ""); }, is_refused_with("must be \"dmy\""));
}

TEST_F(Slips, SheetsPastTheLimitsAreRefusedBeforeAnythingIsMarked) {
    const auto numbers_up_to = [](std::size_t count) {
        std::string text = "id\n";
        for (std::size_t number = 0; number <= count; ++number) text += std::to_string(number) + "\n";
        return text;
    };
    EXPECT_THAT([&] { mark_part("", numbers_up_to(class_limit::students), {{"1/Sums.h", "1"}}); },
                is_refused_with("more than 20000 students"));
    EXPECT_THAT([&] { mark_part("", numbers_up_to(class_limit::sheet_rows), {{"1/Sums.h", "1"}}); },
                is_refused_with("more than 100000 rows"));
    EXPECT_EQ(graded, 0);
}

}  // namespace grader
