#include "term/term.h"

#include <gmock/gmock.h>

#include "support/errors.h"
#include "term/lateness.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Term london(const std::string& more = "") {
    return parse_term("schema = 1\ntimezone = \"Europe/London\"\n" + more, "term.toml");
}

int late_by(const char* deadline, const char* handed_in, const Term& term = london()) {
    return days_late(term, parse_moment(deadline), parse_moment(handed_in));
}

}  // namespace

TEST(Moments, AreReadAsPlatformsAndPeopleWriteThem) {
    for (const char* text : {"2016-12-25 14:05", "2016-12-25T14:05:00", "2016/12/25 14:05",
                             "25/12/2016 14:05", "12/25/2016 2:05 pm", "Sunday, 25 December 2016, 2:05 PM",
                             "25-Dec-2016 14:05", "Dec 25th, 2016 at 2:05 p.m.", "25.12.2016 14:05"}) {
        EXPECT_EQ(parse_moment(text).text(), "2016-12-25 14:05:00") << text;
    }
    EXPECT_EQ(parse_moment("2016-12-05 12:00:00.000000000 -08:00").text(), "2016-12-05 12:00:00-08:00");
    EXPECT_EQ(parse_moment("7 Dec 2016, 12:10 AM").text(), "2016-12-07 00:10:00");
}

TEST(Moments, AreNeverGuessed) {
    for (const char* text : {"07/12/2016 10:00", "25/12/16 10:00", "2016-12-07 10:00 IST"}) {
        EXPECT_THAT([&] { parse_moment(text); }, ThrowsMessage<InputError>(HasSubstr("ambiguous"))) << text;
    }
    for (const char* text : {"", ":", "42711.5", "2016-02-30 10:00", "2016-12-07 25:00", "9999-12-31 24:00",
                             "7 décembre 2016, 10:00"}) {
        EXPECT_THROW(parse_moment(text), InputError) << text;
    }
}

TEST(TermFile, TheExampleGivesEachPartItsDeadline) {
    const Term term = load_term(SOURCE_DIR "/tests/terms/autumn-2016.toml");
    EXPECT_EQ(in_words(term, term.deadlines.at("functional").at("a")),
              "Wednesday 7 December 2016, 23:00 GMT");
    EXPECT_EQ(in_words(term, term.deadlines.at("functional").at("b")),
              "Wednesday 14 December 2016, 23:00 GMT");
}

TEST(TermFile, MistakesAreNamedWithTheirLine) {
    EXPECT_THAT([] { parse_term("schema = 1", "t"); }, ThrowsMessage<InputError>(HasSubstr("time zone")));
    EXPECT_THAT([] { parse_term("schema = 1\ntimezone = 'EST'", "t"); },
                ThrowsMessage<InputError>(HasSubstr("t:2: 'EST'")));
    EXPECT_THAT([] { london("[late]\npercent_per_dya = 1"); },
                ThrowsMessage<InputError>(HasSubstr("did you mean 'percent_per_day'")));
    EXPECT_THAT([] { london("[deadlines.x]\na = 2016-12-07"); },
                ThrowsMessage<InputError>(HasSubstr("term.toml:4: a deadline needs")));
    EXPECT_THAT([] { london("[deadlines.x]\na = 2016-10-30 01:30:00"); },
                ThrowsMessage<InputError>(HasSubstr("clocks")));
    const Assignment assignment{.id = "x", .parts = {{.id = "a"}}};
    EXPECT_THAT([&] { require_deadlines(london(), assignment); },
                ThrowsMessage<InputError>(HasSubstr("part a of x has no deadline")));
}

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
