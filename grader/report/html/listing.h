#pragma once

#include <map>
#include <string>
#include <vector>

#include <set>
#include "model/class_summary.h"

namespace grader {

/// A file's lines as HTML.
std::vector<std::string> coloured_lines(const std::string& file, std::string_view text);

/// The id of a line in a student's page, if the page has a remark on it.
std::string line_anchor(const std::string& part, const Location& place);

/// The id of a test's failure in the staff's page.
std::string test_anchor(const std::string& question, const std::string& test);

/// The student's files, numbered and coloured, with remarks under the lines that they are about.
class Listings {
public:
    /// Adds a part's files. A file of the same name and text as an earlier one is shown once.
    void start_part(const std::string& part, const std::map<std::string, std::string>& sources);

    /// `tone` is "bad", "warn" or "quiet". Returns the link to that line of the current part, or nothing if
    /// it is not listed.
    std::string annotate(const Location& place, const std::string& tone, const std::string& remark);

    /// Returns the link to a line, and says nothing under it.
    std::string link_to(const Location& place);
    /// Like annotate, for a marker's comment.
    std::string add_comment(const LineComment& comment, const std::string& label);

    std::string html() const;

private:
    struct Line {
        std::set<std::string> anchors;
        std::string tone;                  ///< Of its first remark.
        std::vector<std::string> remarks;  ///< As HTML.
    };

    struct File {
        std::string name;
        std::string text;
        std::map<int, Line> lines;
    };

    /// Null if it is not listed.
    Line* line_at(const Location& place);
    std::string lines_html(std::size_t index) const;

    std::vector<File> files_;
    std::string part_;
    std::map<std::string, std::size_t> current_;
};

}  // namespace grader
