#include "cohort/small_class.h"

#include <cstdlib>

#include "cohort/export/history.h"
#include "intake/entries/contents.h"
#include "support/text.h"

namespace grader {
namespace {

QuestionResult made_up_answer(const Question& question, const Submission& submission) {
    const std::string& name = question.files.front();
    const auto file = submission.files.find(name);
    const std::string text = file == submission.files.end() ? "" : file->second.text;
    const Marks marks = Marks::whole(std::atoi(text.c_str()));
    const Status failed = file == submission.files.end() ? Status::not_attempted : Status::wrong_answer;
    const Status status = marks == question.out_of() ? Status::passed : failed;
    TestResult hidden{.name = "Area.Secret", .hidden = true, .status = status};
    if (status != Status::passed)
        hidden.failure = Failure{.call = "f(SECRET)", .boards = {{"the board", {{"x", "."}}, {{0, 0}}}}};
    QuestionResult answer{.id = question.id,
                          .file = name,
                          .line = 1,
                          .marks = marks,
                          .out_of = question.out_of(),
                          .status = status};
    answer.criteria = {{.id = "all",
                        .marks = marks,
                        .out_of = answer.out_of,
                        .status = status,
                        .tests = {{.name = "Area.Plain"}, hidden}}};
    if (text.find("odd") != std::string::npos)
        answer.findings = {
            {"must-use", Effect::review, {name, 1, 1, text}, "it is " + text.substr(0, text.find('\n'))}};
    if (text.find("forbidden") != std::string::npos) {
        answer.findings = {{"no-loops", Effect::zero, {name, 1, 1, text}, "a loop"}};
        std::tie(answer.marks, answer.status) = std::pair(Marks(), Status::rule_broken);
    }
    return answer;
}

}  // namespace

SmallClass::SmallClass() {
    const auto part = [](const char* id, const char* question, const char* file, int marks) {
        return Part{.id = id,
                    .questions = {{.id = question,
                                   .files = {file},
                                   .criteria = {{.id = "all", .marks = Marks::whole(marks)}}}}};
    };
    assignment = {.course = {.root = scratch.path(), .name = "A course"},
                  .id = "drawing",
                  .title = "Drawing",
                  .parts = {part("a", "area", "shapes.h", 10), part("b", "sum", "Sums.h", 5)}};
    marker = {.setting = {"version 1", "clang", "1.0", "landlock"},
              .grade = [this](const Submission& submission,
                              const std::string& id) { return grade(submission, id); },
              .check_health = [this] { ++health_checks; }};
}

void SmallClass::add_markers_criterion() {
    assignment.parts[0].questions[0].for_marker = {
        {.id = "clarity",
         .marks = Marks::whole(2),
         .rubric = {{"names", Marks::nearest(-0.5), "Poor names"}, {"long", Marks::whole(-2), "Too long"}}}};
}

Result SmallClass::grade(const Submission& submission, const std::string& part) {
    ++graded;
    Result result{.assignment = assignment.id,
                  .hidden_tests_ran = true,
                  .notes = submission.notes,
                  .setting = marker.setting};
    for (const auto& [key, source] : submission.files) {
        if (source.text.find(fails_on) != std::string::npos) throw Fault("the linker is gone");
        result.entry = ContestEntry{std::ssize(source.text), source.text.ends_with('$') ? "Perl" : "C++"};
    }
    for (const Part& each : assignment.parts) {
        if (part.empty() || part == each.id)
            result.parts.push_back({each.id, "", {made_up_answer(each.questions[0], submission)}});
    }
    return result;
}

MarkOutcome SmallClass::mark(const std::vector<Packed>& files) {
    fs::remove_all(download);
    lay_out(download, files);
    return mark_again();
}

MarkOutcome SmallClass::mark_again() {
    graded = health_checks = 0;
    return mark_class(read_download(download, request.out), assignment, marker, request, {});
}

std::string SmallClass::file(const std::string& name, const std::string& text) const {
    write_file(scratch.path() / name, text);
    return (scratch.path() / name).string();
}

SmallClass::Rows SmallClass::rows() const {
    const Rows lines = lines_of(replaced(output("gradebook.csv"), "\r", ""));
    return {lines.begin() + 1, lines.end()};
}

MarkOutcome SmallClass::adjust(const std::string& lines) {
    request.adjustments = {file("changes.csv", "id,question,marks,reason\n" + lines)};
    MarkOutcome outcome = mark_again();
    request.adjustments = {};
    return outcome;
}

void SmallClass::change_tests(const std::function<void(QuestionResult&)>& change) {
    marker.setting.assignment_hash += "+";
    marker.grade = [change, earlier = marker.grade](const Submission& submission, const std::string& part) {
        Result result = earlier(submission, part);
        for (PartResult& each : result.parts) change(each.questions.front());
        return result;
    };
}

MarkOutcome SmallClass::settle(const std::string& id_and_subject, const std::string& reason) {
    std::string sheet = output("reviews.csv");
    sheet.replace(sheet.find("TODO", sheet.find("\n" + id_and_subject + ",")), 4, reason);
    request.adjustments = {file("settled.csv", sheet)};
    MarkOutcome outcome = mark_again();
    request.adjustments = {};
    return outcome;
}

std::string SmallClass::exported(const std::string& platform, const std::string& sheet) {
    order.results = request.out.string();
    order.platform = platform;
    order.sheet = file("sheet.csv", sheet);
    account = export_marks(order, {});
    return read_file(order.out);
}

std::map<std::string, std::string> SmallClass::exported_feedback() const {
    std::map<std::string, std::string> pages;
    for (const Entry& each : contents_of(scratch.path() / "upload-feedback.zip", {}))
        pages[each.path] = each.read();
    return pages;
}

std::string SmallClass::history(const std::string& id) const {
    return history_text(ResultsFolder::to_read(request.out, [](const std::string&) {}), id);
}

std::string SmallClass::late_term() const {
    return file("term.toml",
                "schema = 1\ntimezone = 'Europe/London'\n[late]\npercent_per_day = 10\n"
                "[deadlines.drawing]\na = 2016-12-07 23:00:00\nb = 2016-12-14 23:00:00\n");
}

}  // namespace grader
