#include "course/term.h"

#include <gmock/gmock.h>

#include "support/errors.h"

namespace grader {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

Term london(const std::string& more = "") {
    return parse_term("schema = 1\ntimezone = \"Europe/London\"\n" + more, "term.toml");
}

}  // namespace

TEST(Moments, AreReadAsPlatformsAndPeopleWriteThem) {
    for (const char* text :
         {"2016-12-25 14:05", "2016-12-25T14:05:00", "2016/12/25 14:05", "25/12/2016 14:05",
          "12/25/2016 2:05 pm", "Sunday, 25 December 2016, 2:05 PM", "25-Dec-2016 14:05",
          "Dec 25th, 2016 at 2:05 p.m.", "25.12.2016 14:05", "Sun 25th of Decem. 2016 14:05"}) {
        EXPECT_EQ(parse_moment(text).text(), "2016-12-25 14:05:00") << text;
    }
    EXPECT_EQ(parse_moment("2016-12-05 12:00:00.000000000 -08:00").text(), "2016-12-05 12:00:00-08:00");
    EXPECT_EQ(parse_moment("7 Dec 2016, 12:10 AM").text(), "2016-12-07 00:10:00");
}

TEST(Moments, AreReadInAnyLanguage) {
    for (const char* text : {"Dienstag, 8. November 2016, 13:05",
                             "martes, 8 de noviembre de 2016, 1:05 p. m.",
                             "terça-feira, 8 de novembro de 2016 às 13:05",
                             "tiistai 8. marraskuuta 2016, 13.05",
                             "úterý, 8. listopadu 2016, 13.05",
                             "utorak, 8. studenoga 2016., 13:05",
                             "mardi 8 novembre 2016, 13 h 05",
                             "2016. november 8., kedd, 13:05",
                             "Dydd Mawrth, 8 Tachwedd 2016, 13:05",
                             "вторник, 8 ноября 2016, 13:05",
                             "Τρίτη, 8 Νοεμβρίου 2016, 1:05 μ.μ.",
                             "Salı, 8 Kasım 2016, 1:05 PM",
                             "8 Νοεμβρίου 2016, 1:05 μμ",
                             "8 Kasım 2016, 1:05 ÖS",
                             "2016年 11月 8日(火曜日) 13:05",
                             "2016年11月08日 星期二 下午1:05",
                             "2016년 11월 8일(화요일) 오후 1:05",
                             "2016년 11월 8일, 화요일, PM 1:05",
                             "вівторок 8 листопада 2016 13:05 PM",
                             "Thứ Ba, 8 tháng 11 2016, 1:05 CH",
                             "الثلاثاء، ٨ نوفمبر ٢٠١٦، ١:٠٥ م"}) {
        EXPECT_EQ(parse_moment(text).text(), "2016-11-08 13:05:00") << text;
    }
    EXPECT_EQ(parse_moment("subota, 8. listopada 2016., 13:05").text(), "2016-10-08 13:05:00");
    EXPECT_EQ(parse_moment("am 8. November 2016, 12:30").text(), "2016-11-08 12:30:00");
}

TEST(Moments, AreNeverGuessed) {
    for (const char* text : {"07/12/2016 10:00", "25/12/16 10:00", "2016-12-07 10:00 IST",
                             "9 December 2026 14:00 PST", "9 December 2026 8:00p", "2026-12-09 8:00 μμ",
                             "8 listopada 2016, 13:05", "6 มี.ค. 2026, 13:05", "7 décembre 2016, 10:00 CET"}) {
        EXPECT_THAT([&] { parse_moment(text); }, ThrowsMessage<InputError>(HasSubstr("ambiguous"))) << text;
    }
    for (const char* text : {"", ":", "42711.5", "2016-02-30 10:00", "2016-12-07 25:00", "9999-12-31 24:00",
                             "2016-12-07 13:00 AM", "2016-12-07 +01:00", "Dec 2016 5pm",
                             "the day after 7 December 2016, 10:00", "soon 2016, 13:05"}) {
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

}  // namespace grader
