#pragma once

#include <gmock/gmock.h>

#include "kinds/table.h"
#include "model/audience.h"
#include "pipeline/bundled.h"
#include "report/formats.h"
#include "support/text.h"

namespace grader {

/// A course with one question, in the file `work.cpp` unless a test says otherwise.
class OneQuestion : public testing::Test {
protected:
    OneQuestion() {
        put("tests/course.toml", "schema = 1");
        put("starter/one/work.cpp", "");
    }

    void put(const std::string& file, const std::string& text) const {
        write_file(root_.path() / file, text);
    }

    /// It has 6 marks for its tests, shared among them, and any further `criteria_`.
    void write_scheme(std::string top = "") const {
        // The library's headers take half as long to read as in C++20, which the bundled assignments have.
        if (!mentions(top, "standard")) top.insert(0, "standard = 'c++17'\n");
        put("tests/one/marks.toml", fmt::format(R"(schema = 1
            {}
            [[part]]
            id = "a"
            [[part.question]]
            id = "one"
            {}
            criterion = [{{ id = "all", marks = 6, tests = "*", scoring = "{}" }}, {}])",
                                                top, question_, scoring_, criteria_));
    }

    Grader grader(GradingOptions options = afresh()) const {
        return {load_assignment(load_course(root_.path()), "one"), std::move(options)};
    }

    Submission work(const std::string& text) const { return {.files = {{file_, {file_, text}}}}; }
    Result mark(const std::string& text) const { return grader().grade(work(text)); }

    /// Such as "6", or "0 undefined_behaviour" with the kinds of the notes that ask for review.
    static std::string verdict(const Result& result) {
        std::string words = result.marks().text();
        for (const Note& note : result.notes) {
            if (note.review) words += " " + note.kind;
        }
        return words;
    }

    std::string verdict(const std::string& text) const { return verdict(mark(text)); }

    static std::string students_report(const Result& result) {
        return text_report(for_audience(result, Audience::student), {});
    }

    ScratchFolder root_;
    std::string file_ = "work.cpp";
    std::string question_;
    std::string scoring_ = "proportional";
    std::string criteria_;
};

}  // namespace grader
