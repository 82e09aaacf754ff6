#include "authoring/verify/against_report.h"

#include <fmt/format.h>

#include "model/json.h"
#include "model/names.h"
#include "support/text.h"

namespace grader {
namespace {

struct CauseWords {
    TestDifference::Why why;
    const char* name;
    const char* title;
    const char* setting;
    const char* decided_by;
};

constexpr const char* by_undefined_behaviour =
    R"(Decided by undefined_behaviour: "review" asks you, "fail" loses the test, and "note" earns it.)";

constexpr std::array<CauseWords, 10> causes = {{
    {TestDifference::Why::unexplained, "unexplained", "No cause was found", "",
     "No setting decides it. The code may go by chance or the clock, or have a fault that no sanitizer "
     "finds."},
    {TestDifference::Why::undefined_behaviour, "undefined_behaviour", "Stopped by a sanitizer or the library",
     "undefined_behaviour", by_undefined_behaviour},
    {TestDifference::Why::unset_value, "unset_value", "Uses a variable that has no value",
     "undefined_behaviour", by_undefined_behaviour},
    {TestDifference::Why::time, "time", "Runs out of time in one build", "test_cpu_seconds",
     "Decided by test_cpu_seconds, to which an optimised build is held in proportion."},
    {TestDifference::Why::stack, "stack", "Runs out of stack in one build", "",
     "No setting decides it. An optimised build does."},
    {TestDifference::Why::memory, "memory", "Runs out of memory in one build", "worker_memory_mb",
     "Decided by worker_memory_mb."},
    {TestDifference::Why::our_build, "our_build", "Builds or passes only plainly", "compile_cpu_seconds",
     "Decided by a marker, or by compile_cpu_seconds if that was reached."},
    {TestDifference::Why::salvage, "salvage", "Does not build plainly, and we mark the code that does", "",
     "No setting decides it: one fault costs only the tests that need it."},
    {TestDifference::Why::lenient_build, "lenient_build",
     "Does not build plainly, for a reason that we forgive", "",
     "No setting decides it: a forgotten #include or a second definition costs nothing."},
    {TestDifference::Why::follow_through, "follow_through",
     "Passes with the solution's version of an earlier question", "follow_through",
     "Decided by follow_through."},
}};

/// In the order of TestDifference::Effect.
constexpr std::array effect_names = {"silent", "review", "setting", "none", "helps"};
constexpr std::array effect_phrases = {"SILENT", "asks for review", "lost by the setting", "same mark",
                                       "helps the student"};

struct Found {
    const ComparedWork* work;
    const TestDifference* difference;
};

std::vector<Found> found_for(const CauseWords& cause, const ComparedClass& compared) {
    std::vector<Found> found;
    for (const ComparedWork& work : compared.all) {
        for (const TestDifference& difference : work.comparison.differences) {
            if (difference.why == cause.why) found.push_back({&work, &difference});
        }
    }
    return found;
}

struct Totals {
    std::size_t same = 0;
    std::size_t more = 0;
    std::size_t less = 0;
    std::size_t for_review = 0;
};

Totals totals_of(const ComparedClass& compared) {
    Totals totals;
    for (const ComparedWork& work : compared.all) {
        if (!work.trouble.empty()) continue;
        const Comparison& comparison = work.comparison;
        if (comparison.marks == comparison.plain_marks) ++totals.same;
        if (comparison.marks > comparison.plain_marks) ++totals.more;
        if (comparison.marks < comparison.plain_marks) ++totals.less;
        if (comparison.needs_review) ++totals.for_review;
    }
    return totals;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string line_for(const Found& found) {
    const TestDifference& difference = *found.difference;
    return fmt::format("    {}  {}: {}  ({})  {}: {}\n", found.work->student, difference.question,
                       printable_line(difference.test),
                       effect_phrases.at(static_cast<std::size_t>(difference.effect)),
                       difference.ours == Status::passed ? "plainly" : "our way",
                       printable_line(clipped(difference.account, 120)));
}

Json json_of(const Found& found) {
    const TestDifference& difference = *found.difference;
    return {{"student", found.work->student},
            {"question", difference.question},
            {"test", printable_line(difference.test)},
            {"ours", difference.ours},
            {"plain", difference.plain},
            {"effect", effect_names.at(static_cast<std::size_t>(difference.effect))},
            {"account", printable_line(difference.account)}};
}

}  // namespace

std::string comparison_text(const ComparedClass& compared) {
    std::string text;
    for (const CauseWords& cause : causes) {
        const std::vector<Found> found = found_for(cause, compared);
        if (found.empty()) continue;
        std::set<std::string> students;
        for (const Found& each : found) students.insert(each.work->student);
        text += fmt::format("{}: {} of {}\n  {}\n", cause.title, counted(found.size(), "test"),
                            counted(students.size(), "submission"), cause.decided_by);
        for (const Found& each : found) text += line_for(each);
        text += "\n";
    }
    for (const ComparedWork& work : compared.all) {
        if (!work.trouble.empty())
            text += fmt::format("{} was not compared: {}\n", work.student, printable_line(work.trouble));
    }
    const Totals totals = totals_of(compared);
    text += fmt::format(
        "{}, marked both ways: {} with the same mark, {} with more from us and {} with less. Review is asked "
        "for {}.\n",
        counted(totals.same + totals.more + totals.less, "submission"), totals.same, totals.more, totals.less,
        totals.for_review);
    if (compared.has_silent_difference())
        return text + "Some marks are lost with nobody told. Look at the tests that say SILENT.\n";
    return text + "No mark is lost to our way of building unless you are told.\n";
}

std::string comparison_json(const ComparedClass& compared) {
    const Totals totals = totals_of(compared);
    Json json = {{"schema", 1},
                 {"assignment", compared.assignment},
                 {"same_mark", totals.same},
                 {"more_from_us", totals.more},
                 {"less_from_us", totals.less},
                 {"needs_review", totals.for_review},
                 {"causes", Json::array()},
                 {"submissions", Json::array()}};
    for (const CauseWords& cause : causes) {
        Json differences = Json::array();
        for (const Found& each : found_for(cause, compared)) differences.push_back(json_of(each));
        if (differences.empty()) continue;
        json["causes"].push_back(
            {{"cause", cause.name}, {"setting", cause.setting}, {"differences", differences}});
    }
    for (const ComparedWork& work : compared.all) {
        Json& entry = json["submissions"].emplace_back(Json{{"student", work.student}});
        if (!work.trouble.empty()) {
            entry["trouble"] = printable_line(work.trouble);
            continue;
        }
        entry["marks"] = work.comparison.marks;
        entry["plain_marks"] = work.comparison.plain_marks;
        entry["needs_review"] = work.comparison.needs_review;
    }
    return json_text(json);
}

}  // namespace grader
