#include "course/criteria.h"

#include <fmt/format.h>

#include <algorithm>

#include "course/values.h"
#include "support/text.h"

namespace grader {
namespace {

enum class Judge : std::uint8_t { tests, leaks, marker, clang_tidy };

bool has_id(const std::vector<Criterion>& criteria, const std::string& id) {
    return std::ranges::count(criteria, id, &Criterion::id) > 0;
}

void refuse_keys(const Table& table, const std::vector<std::string>& keys, std::string_view because) {
    for (const std::string& key : keys) {
        if (table.has(key)) table.refuse(key, fmt::format("{}, so it takes no '{}'", because, key));
    }
}

std::vector<RubricItem> read_rubric(const Table& criterion, Marks out_of) {
    std::vector<RubricItem> rubric;
    for (const Table& table : criterion.tables("rubric")) {
        table.allow_only({"id", "marks", "text"});
        const double marks = table.number("marks");
        if (!(marks <= 0 && marks >= -out_of.number()))
            table.refuse(
                "marks",
                fmt::format(
                    "an item of a rubric is taken off full marks, so its 'marks' must be from -{} to 0",
                    out_of.text()));
        RubricItem item{read_id(table), Marks::nearest(marks), printable_line(trimmed(table.text("text")))};
        if (item.text.empty())
            table.refuse("text", "'text' must say what is wrong; the student will read it");
        if (std::ranges::count(rubric, item.id, &RubricItem::id) > 0)
            table.refuse("id", fmt::format("this rubric already has an item '{}'", item.id));
        rubric.push_back(std::move(item));
    }
    return rubric;
}

/// Whether they exist is for the pipeline to say, which can ask clang-tidy.
std::vector<std::string> read_checks(const Table& table, const Question& question, Judges judges) {
    if (judges != Judges::any)
        table.refuse("by",
                     fmt::format("a criterion by clang-tidy needs a function, a suite or a program with "
                                 "'sources'; '{}' is not such a question",
                                 question.id));
    refuse_keys(table, {"tests", "scoring", "test_cpu_seconds"}, "a criterion by clang-tidy runs no test");
    std::vector<std::string> checks = table.texts("checks");
    if (checks.empty())
        table.refuse("checks",
                     R"(a criterion by clang-tidy needs 'checks', such as ["modernize-use-nullptr"])");
    for (const std::string& check : checks) {
        const auto may_be_in_name = [](char byte) {
            return is_name_byte(byte) || contains(std::string_view("-.*+#"), byte);
        };
        if (check.empty() || !std::ranges::all_of(check, may_be_in_name))
            table.refuse("checks",
                         fmt::format("'{}' is not one check or glob; give each as an item of the list",
                                     printable_line(check)));
    }
    return checks;
}

/// Without quotes, a key with a dot in it is a table in TOML. It names the same option.
void read_options(const Table& table, const std::string& prefix,
                  std::map<std::string, std::string>& options) {
    for (const std::string& key : table.keys()) {
        if (table.is_table(key)) {
            read_options(table.table(key), prefix + key + ".", options);
        } else if (table.is_number(key)) {
            options[prefix + key] = fmt::format("{}", table.number(key));
        } else if (table.is_flag(key)) {
            options[prefix + key] = table.flag(key, false) ? "true" : "false";
        } else {
            options[prefix + key] = joined(table.texts(key), ";");
        }
    }
}

/// Tests may be there only for practice.
Marks read_marks(const Table& table, Judge by) {
    if (by == Judge::tests && table.number("marks") == 0) return {};
    return Marks::nearest(read_positive(table, "marks"));
}

void add_criterion(const Table& table, Question& question, Judges judges) {
    table.allow_only({"id", "title", "marks", "tests", "needs", "hint", "test_cpu_seconds", "by", "scoring",
                      "rubric", "checks", "options", "only_hidden", "starter_earns"});
    const auto by = static_cast<Judge>(read_choice(table, "by", {"tests", "leaks", "marker", "clang-tidy"}));
    Criterion criterion{
        .id = read_id(table),
        .title = printable_line(table.text("title", "")),
        .marks = read_marks(table, by),
        .tests = table.texts("tests"),
        .needs = table.texts("needs"),
        .hint = printable(table.text("hint", "")),
        .is_proportional = read_choice(table, "scoring", {"all-or-nothing", "proportional"}) == 1,
        .is_about_leaks = by == Judge::leaks,
        .is_only_hidden = table.flag("only_hidden", false),
        .is_earned_by_starter = table.flag("starter_earns", false),
        .line = table.line()};
    if (has_id(question.criteria, criterion.id) || has_id(question.for_marker, criterion.id))
        table.refuse("id", fmt::format("this question already has a criterion '{}'", criterion.id));
    if (by == Judge::clang_tidy) {
        criterion.checks = read_checks(table, question, judges);
        read_options(table.table("options"), "", criterion.options);
    } else {
        refuse_keys(table, {"checks", "options"}, R"(this criterion does not have by = "clang-tidy")");
    }
    if (by == Judge::marker) {
        refuse_keys(table, {"tests", "scoring", "test_cpu_seconds", "needs", "hint"},
                    "a criterion by marker is judged by a person");
        criterion.rubric = read_rubric(table, criterion.marks);
        question.for_marker.push_back(std::move(criterion));
        return;
    }
    refuse_keys(table, {"rubric"}, R"(this criterion does not have by = "marker")");
    if (by == Judge::leaks)
        refuse_keys(table, {"tests", "scoring", "test_cpu_seconds"},
                    "a criterion by leaks looks at every test of its question that passes");
    if (table.has("test_cpu_seconds")) criterion.test_cpu_seconds = read_positive(table, "test_cpu_seconds");
    if (by == Judge::tests && criterion.tests.empty())
        table.refuse("tests",
                     fmt::format("the criterion '{}' has no test; list some in 'tests'", criterion.id));
    for (const std::string& need : criterion.needs) {
        if (has_id(question.for_marker, need))
            table.refuse(
                "needs",
                fmt::format("'{}' is judged by a marker, after the tests, so nothing can need it", need));
        if (!has_id(question.criteria, need))
            table.refuse("needs", fmt::format("'{}' is not an earlier criterion of this question", need));
    }
    question.criteria.push_back(std::move(criterion));
}

}  // namespace

void read_criteria(const Table& table, Question& question, Judges judges) {
    for (const Table& criterion : table.tables("criterion")) add_criterion(criterion, question, judges);
    if (question.criteria.empty() && !question.for_marker.empty())
        table.refuse(
            "",
            fmt::format(
                "the question '{}' has only a marker's criteria; put those in a question that also has tests",
                question.id));
    if (std::ranges::any_of(question.criteria, &Criterion::is_about_leaks) &&
        (judges != Judges::any ||
         std::ranges::all_of(question.criteria, [](const Criterion& each) { return each.tests.empty(); })))
        table.refuse("", fmt::format("a criterion by leaks needs a function, a suite or a program with "
                                     "'sources', and some tests; '{}' is not such a question",
                                     question.id));
    if (question.criteria.empty())
        table.refuse("", fmt::format("the question '{}' has no [[part.question.criterion]]", question.id));
    if (question.out_of() == Marks())
        table.refuse("", fmt::format("the question '{}' must have a criterion whose 'marks' is more than 0",
                                     question.id));
}

}  // namespace grader
