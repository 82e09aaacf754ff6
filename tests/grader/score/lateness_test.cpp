#include "score/lateness.h"

#include <gtest/gtest.h>

#include "support/errors.h"

namespace grader {
namespace {

Term london(const std::string& more = "") {
    return parse_term("schema = 1\ntimezone = \"Europe/London\"\n" + more, "term.toml");
}

int late_by(const char* deadline, const char* handed_in, const Term& term = london()) {
    return days_late(term, parse_moment(deadline), parse_moment(handed_in));
}

}  // namespace

TEST(Lateness, StartsASecondAfterTheDeadlineOrItsGrace) {
    EXPECT_EQ(late_by("2016-12-07 23:00", "2016-12-07 23:00:00"), 0);
    EXPECT_EQ(late_by("2016-12-07 23:00", "2016-12-07 23:00:01"), 1);
    EXPECT_EQ(late_by("2016-12-07 23:00", "2016-12-07 15:01 -08:00"), 1);
    EXPECT_EQ(late_by("2016-12-07 23:00", "2016-12-17 23:00"), 10);
    EXPECT_EQ(late_by("2016-12-07 23:00", "2016-12-07 23:05",
                      london("[late]\nzero_after_days = 0\ngrace_minutes = 5")),
              0);
}

TEST(Lateness, CountsDaysByTheClockWhenItChanges) {
    EXPECT_EQ(late_by("2016-10-29 23:00", "2016-10-30 22:30"), 1);  // 24.5 hours later.
    EXPECT_EQ(late_by("2017-03-25 23:00", "2017-03-26 23:30"), 2);  // 23.5 hours later.
}

TEST(Lateness, AnExtensionIsAnAmountOrADateAndNeverShortens) {
    const auto with = [](const char* text) {
        return extended(london(), parse_moment("2016-12-07 23:00"), parse_extension(text)).text();
    };
    EXPECT_EQ(with("2"), "2016-12-09 23:00:00");
    EXPECT_EQ(with("1,5 days"), "2016-12-09 11:00:00");
    EXPECT_EQ(with("13h"), "2016-12-08 12:00:00");
    EXPECT_EQ(with("10 December 2016"), "2016-12-10 23:00:00");
    EXPECT_EQ(with("2016-12-01 09:00"), "2016-12-07 23:00:00");
    EXPECT_THROW(with("yes"), InputError);
}

TEST(Lateness, ThePenaltyNeverPassesTheMarksEarned) {
    const auto penalty = [](const LatePolicy& policy, int days) {
        return penalty_for(policy, days, Marks::whole(7), Marks::whole(10)).text();
    };
    EXPECT_EQ(penalty({.percent_per_day = Marks::whole(10)}, 2), "1.4");
    EXPECT_EQ(penalty({.percent_per_day = Marks::whole(10), .of_available = true}, 2), "2");
    EXPECT_EQ(penalty({.percent_per_day = Marks::whole(10), .of_available = true}, 8), "7");
    EXPECT_EQ(penalty({.zero_after_days = 2}, 2), "0");
    EXPECT_EQ(penalty({.zero_after_days = 2}, 3), "7");
}

}  // namespace grader
