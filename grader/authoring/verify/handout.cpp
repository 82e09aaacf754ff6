#include "authoring/verify/handout.h"

#include <cmark-gfm-extension_api.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "course/markdown.h"
#include "support/files.h"
#include "support/text.h"

namespace grader {
namespace {

/// "## Part a: title (10 marks)"
struct Heading {
    int line = 0;
    int level = 0;
    std::string title;
    Marks marks;
    bool matched = false;
};

std::optional<Heading> heading_with_marks(cmark_node* node) {
    const std::string text = cmark_node_get_string_content(node);
    const std::size_t open = text.rfind('(');
    const std::size_t unit = lower_case(text).find("mark", open);
    if (unit == std::string::npos) return std::nullopt;
    const auto marks = Marks::parse(trimmed(text.substr(open + 1, unit - open - 1)));
    if (!marks) return std::nullopt;
    return Heading{cmark_node_get_start_line(node), cmark_node_get_heading_level(node),
                   trimmed(text.substr(0, open)), *marks};
}

std::vector<Heading> headings_of(const std::string& markdown) {
    std::vector<Heading> headings;
    walk_markdown(markdown, [&](cmark_node* node) {
        if (cmark_node_get_type(node) != CMARK_NODE_HEADING) return;
        if (const auto heading = heading_with_marks(node)) headings.push_back(*heading);
    });
    return headings;
}

bool introduces(const Heading& heading, const Part& part) {
    const std::string title = lower_case(heading.title);
    const std::string start = "part " + lower_case(part.id);
    return title == start || title.starts_with(start + ":") || title.starts_with(start + " ");
}

bool introduces(const Heading& heading, const Question& question) {
    return heading.title.starts_with("`" + question.id + "`") ||
           (!question.function.empty() && heading.title.starts_with("`" + question.function + "`"));
}

Marks marks_on_offer(const auto& subject) { return subject.out_of() + subject.markers_share(); }

std::string counted_marks(Marks marks) {
    return marks.text() + (marks == Marks::whole(1) ? " mark" : " marks");
}

}  // namespace

AuditItem audit_handout(const Assignment& assignment) {
    AuditItem item{
        fmt::format("the marks add up to {}, as the handout says", marks_on_offer(assignment).text())};
    const std::string file = assignment.handout().lexically_relative(assignment.course.root);
    if (!fs::exists(assignment.handout())) return {item.claim, {file + " does not exist"}};
    const std::string markdown = read_input(assignment.handout());
    if (markdown.find('\0') != std::string::npos)
        return {item.claim, {file + " is not UTF-8; save it as UTF-8"}};
    std::vector<Heading> headings = headings_of(markdown);

    const auto compare = [&](const Heading& heading, const std::string& what, Marks marks) {
        if (heading.marks == marks) return;
        item.problems.push_back(fmt::format("{}:{}: {} has {} here, but {} in marks.toml", file, heading.line,
                                            what, counted_marks(heading.marks), marks.text()));
    };
    const auto look_for = [&](const auto& subject, const std::string& what, const std::string& example) {
        const auto found = std::ranges::find_if(
            headings, [&](const Heading& it) { return !it.matched && introduces(it, subject); });
        if (found == headings.end()) {
            item.problems.push_back(fmt::format("{} has no heading for {}; add \"{} ({})\"", file, what,
                                                example, counted_marks(marks_on_offer(subject))));
            return;
        }
        found->matched = true;
        compare(*found, what, marks_on_offer(subject));
    };
    for (const Part& part : assignment.parts) {
        look_for(part, "part " + part.id,
                 "## Part " + part.id + (part.title.empty() ? "" : ": " + part.title));
        for (const Question& question : part.questions)
            look_for(question, question.id, "### `" + question.id + "`");
    }
    for (const Heading& heading : headings) {
        if (heading.matched) continue;
        if (heading.level == 1) {
            compare(heading, "the assignment", marks_on_offer(assignment));
        } else {
            item.problems.push_back(
                fmt::format("{}:{}: this heading offers marks, but marks.toml has no such part "
                            "or question",
                            file, heading.line));
        }
    }
    return item;
}

}  // namespace grader
