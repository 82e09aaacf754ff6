#pragma once

#include <string>
#include <vector>

#include "model/class_summary.h"

// Each page is one file that loads nothing. A student's page has no script.

namespace grader {

struct PartOnPage {
    bool shown = true;
    bool reveal_hidden = false;        ///< To the student; staff always see hidden tests.
    const MarkedWork* work = nullptr;  ///< The staff's view of it. Null if there is none.
};

struct StudentPage {
    const GradebookLayout& layout;
    const StudentScore& score;
    Audience audience = Audience::student;
    std::vector<PartOnPage> parts;     ///< In the layout's order.
    std::vector<HistoryLine> history;  ///< For staff alone.
};

std::string student_page(const StudentPage& page);

/// The pieces of a student's page that are about one part.
struct PartHtml {
    std::string marks;
    std::string listings;
};

PartHtml part_html(const StudentPage& page, std::size_t part);

/// The one script of the class page.
std::string class_script();

/// For staff. It links to each student's pages in staff/ and feedback/.
std::string class_page(const ClassSummary& summary);

}  // namespace grader
