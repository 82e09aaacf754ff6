// JUnit XML: a suite for each part, and a case for each criterion and each question's style rules.

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "model/names.h"
#include "report/explanations.h"
#include "report/formats.h"
#include "support/text.h"

namespace grader {
namespace {

/// These two are valid UTF-8 but not valid XML. Clipping keeps the file far below GitLab's 30 MB.
std::string xml_text(const std::string& text) {
    return replaced(replaced(clipped(text, 1 << 16), "\xEF\xBF\xBE", "\\ufffe"), "\xEF\xBF\xBF", "\\uffff");
}

void set_attribute(pugi::xml_node node, const char* name, const std::string& value) {
    node.append_attribute(name) = xml_text(value).c_str();
}

void add_text(pugi::xml_node parent, const char* name, const std::string& text) {
    if (!text.empty()) parent.append_child(name).text() = xml_text(text).c_str();
}

class JunitSuite {
public:
    JunitSuite(pugi::xml_node node, const Result& result, const ReportStyle& style)
        : node_(node), result_(result), style_(style) {}

    void add(const QuestionResult& question) {
        std::string clues = explain_clues(question);  // They go with its first failure, if it has one.
        for (const CriterionResult& criterion : question.criteria) {
            const pugi::xml_node test = add_case(question, question.id + "." + criterion.id);
            if (criterion.status != Status::passed)
                fail(
                    test, criterion.status,
                    std::exchange(clues, {}) + explain_criterion(criterion) + joined(question.remarks, "\n"));
            add_text(
                test, "system-out",
                fmt::format("{}: {} / {}", criterion.title, criterion.marks.text(), criterion.out_of.text()));
        }
        if (question.status == Status::not_attempted) return;
        std::string findings = clues;
        for (const Finding& finding : question.findings) findings += explain_finding(finding);
        const pugi::xml_node rules = add_case(question, question.id + " keeps the rules");
        if (question.status == Status::rule_broken) {
            fail(rules, question.status,
                 fmt::format("{} scores 0 (tests would give {})\n{}", question.id, question.test_marks.text(),
                             findings));
        } else {
            add_text(rules, "system-out", findings);
        }
    }

    int tests() const { return tests_; }
    int failures() const { return failures_; }

private:
    /// GitLab drops a case whose name it has seen, so each name starts with its question.
    pugi::xml_node add_case(const QuestionResult& question, const std::string& name) {
        ++tests_;
        const pugi::xml_node test = node_.append_child("testcase");
        set_attribute(test, "classname", result_.assignment + "." + question.id);
        set_attribute(test, "name", name);
        set_attribute(test, "file", path_of(question.file, result_, style_));
        return test;
    }

    void fail(pugi::xml_node test, Status status, const std::string& account) {
        ++failures_;
        const pugi::xml_node failure = test.append_child("failure");
        set_attribute(failure, "type", std::string(name_of(status)));
        set_attribute(failure, "message", std::string(phrase_for(status)));
        failure.text() = xml_text(account).c_str();
    }

    pugi::xml_node node_;
    const Result& result_;
    const ReportStyle& style_;
    int tests_ = 0;
    int failures_ = 0;
};

std::string suite_summary(const Result& result, const PartResult& part) {
    std::string text = fmt::format(
        "Part {}: {} / {}. Course: {}. {}\n", part.id, part.marks().text(), part.out_of().text(),
        result.course,
        result.hidden_tests_ran ? "Visible and hidden tests ran." : "Only the visible tests ran.");
    for (const Note& note : result.notes) text += note.message + "\n";
    return text;
}

}  // namespace

std::string junit_report(const Result& result, const ReportStyle& style) {
    pugi::xml_document document;
    pugi::xml_node root = document.append_child("testsuites");
    set_attribute(root, "name", result.assignment);
    int tests = 0;
    int failures = 0;
    for (const PartResult& part : result.parts) {
        pugi::xml_node node = root.append_child("testsuite");
        JunitSuite suite(node, result, style);
        for (const QuestionResult& question : part.questions) suite.add(question);
        set_attribute(node, "name", result.assignment + " part " + part.id);
        node.append_attribute("tests") = suite.tests();
        node.append_attribute("failures") = suite.failures();
        add_text(node, "system-out", suite_summary(result, part));
        tests += suite.tests();
        failures += suite.failures();
    }
    root.append_attribute("tests") = tests;
    root.append_attribute("failures") = failures;
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace grader
