#include "fuzz/checks.h"
#include "fuzz/checks/checking.h"
#include "score/lateness.h"

namespace grader {
namespace {

void require_sound_dates(const std::string& text) {
    const Term term{.timezone = "Europe/London"};
    const Moment deadline = parse_moment("2031-03-09 17:00");
    if (const auto moment = unless_refused([&] { return parse_moment(text); })) {
        const auto again = unless_refused([&] { return parse_moment(moment->text()); });
        require(again && again->clock == moment->clock && again->utc_offset == moment->utc_offset &&
                    again->has_time == moment->has_time,
                "a moment's text is read back", text);
        require(days_late(term, deadline, *moment) >= 0, "nothing is late by less than no days", text);
    }
    if (const auto extension = unless_refused([&] { return parse_extension(text); })) {
        require(extension->seconds >= 0 && extension->seconds <= 366 * seconds_a_day,
                "an extension is at most a year", text);
        require(days_late(term, extended(term, deadline, *extension), deadline) == 0,
                "an extension never brings a deadline forward", text);
    }
}

}  // namespace

void check_dates(std::string_view input) {
    const std::string text = spelled_out(
        input, {"2031-03-09", "9999-12-31", "2031", "25/03/", "March ", "Sunday, ", "9",     "30",     "0",
                " 17:00",     " 24:00",     ":59",  ".5",     " PM",    "T",        "Z",     "+01:00", "-14",
                " UTC",       " ",          "-",    ",",      " days",  "h",        " week", "\u202f"});
    require_sound_dates(text);
    require_sound_dates("2031-03-30" + text);
    require_sound_dates(text + " 24:00");
}

}  // namespace grader
