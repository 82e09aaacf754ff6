#include "report/html/node_drawing.h"

#include <fmt/format.h>

#include <algorithm>

#include "report/html/view.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int drawing_width = 340;
constexpr int box_left = 112;
constexpr int box_right = 272;
constexpr int row_height = 17;
constexpr int space_between_boxes = 12;
constexpr std::size_t most_rows = 5;

struct NodeBox {
    const ShownVariable* node = nullptr;
    std::vector<HeldPart> rows;
    std::vector<std::string> pointers;  ///< The names of the variables that point to it.
    int top = 0;

    int height() const { return row_height * static_cast<int>(rows.size() + 1) + 6; }
    int middle_of_row(std::size_t row) const {
        return top + 3 + row_height * static_cast<int>(row) + row_height / 2;
    }
};

/// Pointers come first to the rows that there is room for.
std::vector<HeldPart> rows_of(const Held& value) {
    std::vector<HeldPart> rows = value.parts;
    if (value.shape == Held::Shape::sequence) {
        for (std::size_t index = 0; index < rows.size(); ++index)
            rows[index].name = fmt::format("[{}]", index);
    }
    const bool is_cut = rows.size() > most_rows || value.count > std::ssize(rows);
    for (auto row = rows.end(); rows.size() > most_rows && row != rows.begin();) {
        if ((--row)->target == 0) row = rows.erase(row);
    }
    rows.resize(std::min(rows.size(), most_rows));
    if (is_cut) rows.push_back({.text = value.count > 0 ? fmt::format("… {} in all", value.count) : "…"});
    return rows;
}

std::string text_at(int x, int middle, const std::string& text, const char* attributes = "") {
    constexpr int to_baseline = 4;
    return fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", x, middle + to_baseline, attributes,
                       html_escaped(text));
}

std::vector<NodeBox> boxes_of(const ShownStep& shown) {
    std::vector<NodeBox> boxes;
    for (const ShownVariable& each : shown.variables) {
        if (each.now->node != 0) boxes.push_back({&each, rows_of(each.now->value)});
    }
    int top = 2;
    for (NodeBox& box : boxes) {
        for (const ShownVariable& each : shown.variables) {
            for (const HeldPart& part : each.now->value.parts) {
                if (each.now->node == 0 && part.target == box.node->now->node)
                    box.pointers.push_back(each.now->name + (part.name.empty() ? "" : "." + part.name) +
                                           part.text);
            }
        }
        box.top = top;
        top +=
            std::max(box.height(), row_height * static_cast<int>(box.pointers.size())) + space_between_boxes;
    }
    return boxes;
}

std::string arrow_from(int middle, const NodeBox& target) {
    const int end = target.middle_of_row(0);
    const int reach = std::min(18 + std::abs(end - middle) / 4, drawing_width - box_right + 10);
    return fmt::format(R"(<path d="M{0} {1}h10c{2} 0 {2} {3} 0 {3}m7 -4l-7 4l7 4"/>)", box_right - 10, middle,
                       reach, end - middle);
}

std::string drawn(const NodeBox& box, const std::vector<NodeBox>& all) {
    const HeldVariable& node = *box.node->now;
    const char* look = box.node->has_changed() ? "new" : "";
    std::string svg =
        fmt::format(R"(<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="4"/>)",
                    node.is_lost ? "lost" : look, box_left, box.top, box_right - box_left, box.height());
    svg += text_at(box_left + 6, box.middle_of_row(0),
                   fmt::format("#{}{}", node.node, node.is_lost ? " out of reach" : ""),
                   node.is_lost ? R"( class="dangling" font-size="11")" : R"( font-weight="bold")");
    for (std::size_t row = 0; row < box.pointers.size(); ++row) {
        svg += text_at(box_left - 24, box.middle_of_row(row), clipped(box.pointers[row], 11),
                       R"( text-anchor="end")");
        svg += fmt::format(R"(<path d="M{} {}h19m-6 -4l6 4l-6 4"/>)", box_left - 20, box.middle_of_row(row));
    }
    for (std::size_t row = 0; row < box.rows.size(); ++row) {
        const HeldPart& part = box.rows[row];
        const std::string value = text_of({.parts = {{.text = part.text, .target = part.target}}});
        svg += text_at(box_left + 6, box.middle_of_row(row + 1),
                       clipped(part.name.empty() ? value : part.name + ": " + value, 19),
                       part.text == freed_text ? R"( class="dangling")" : "");
        const auto target =
            std::ranges::find(all, part.target, [](const NodeBox& each) { return each.node->now->node; });
        if (target != all.end()) svg += arrow_from(box.middle_of_row(row + 1), *target);
    }
    return svg;
}

}  // namespace

std::string node_drawing(const ShownStep& shown) {
    const std::vector<NodeBox> boxes = boxes_of(shown);
    if (boxes.empty()) return "";
    std::string svg;
    for (const NodeBox& box : boxes) svg += drawn(box, boxes);
    const NodeBox& last = boxes.back();
    const int height =
        last.top + std::max(last.height(), row_height * static_cast<int>(last.pointers.size())) + 4;
    return fmt::format(
        R"(<svg viewBox="0 0 {} {}" role="group" aria-label="Blocks from new or malloc">{}</svg>)",
        drawing_width, height, svg);
}

}  // namespace grader
