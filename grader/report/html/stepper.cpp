#include "report/html/stepper.h"

#include <fmt/format.h>

#include <algorithm>

#include "report/html/listing.h"
#include "report/html/node_drawing.h"
#include "report/html/view.h"
#include "report/trace.h"
#include "support/text.h"

namespace grader {
namespace {

constexpr int lines_on_each_side = 3;
constexpr std::size_t longest_line_of_html = 2000;
constexpr std::size_t most_text_so_far = 240;
constexpr std::size_t largest_stepper = 300 << 10;

std::string part_html(const char* element, const HeldPart& part, bool has_changed) {
    const char* usual = has_changed ? R"( class="new")" : "";
    return fmt::format("<{0}{1}>{2}</{0}>", element, part.text == freed_text ? R"( class="dangling")" : usual,
                       html_escaped(text_of({.parts = {part}})));
}

std::string value_html(const ShownVariable& variable) {
    const Held& value = variable.now->value;
    const auto has_changed = [&](std::size_t index) {
        const HeldVariable* before = variable.before;
        return before == nullptr || index >= before->value.parts.size() ||
               before->value.parts[index] != value.parts[index];
    };
    const bool is_sequence = value.shape == Held::Shape::sequence;
    std::vector<std::string> parts;
    for (std::size_t index = 0; index < value.parts.size(); ++index)
        parts.push_back(part_html(is_sequence ? "b" : "span", value.parts[index], has_changed(index)));
    if (!is_sequence) return joined(parts, ", ");
    if (parts.empty()) return "empty";
    if (value.count > std::ssize(parts)) parts.push_back(fmt::format("<i>… {} in all</i>", value.count));
    return R"(<span class="cells">)" + joined(parts, "") + "</span>";
}

/// Adds the latest to `so_far`, of which only the end is kept.
View text_so_far(std::string& so_far, const std::string& latest) {
    if (so_far.size() > most_text_so_far) {
        std::size_t start = so_far.size() - most_text_so_far;
        while ((so_far[start] & 0xc0) == 0x80) ++start;
        so_far = "…" + so_far.substr(start);
    }
    const View view = View::object({{"earlier", so_far}, {"latest", latest}});
    so_far += latest;
    return so_far.empty() ? View() : view;
}

class StepWriter {
public:
    explicit StepWriter(const Texts& sources) : sources_(sources) {}

    View view_of(const ShownStep& shown, int index, bool is_last, const std::string& ending) {
        const WalkStep& step = *shown.step;
        std::vector<View> variables;
        for (const ShownVariable& each : shown.variables) {
            if (each.now->node == 0)
                variables.push_back(View::object(
                    {{"name", each.now->name}, {"caller", each.now->caller}, {"value", value_html(each)}}));
        }
        std::string caption = fmt::format("{}, in {}", step.file, step.function);
        if (step.round != 0)
            caption += fmt::format(", round {} of the loop on line {}", step.round, step.loop_line);
        if (shown.left_out > 0)
            caption += fmt::format(". The {} steps before this are left out", shown.left_out);
        const int start = std::max(step.line - lines_on_each_side, 1);
        return View::object({{"index", index},
                             {"number", std::to_string(step.number)},
                             {"line", step.line},
                             {"first", index == 1},
                             {"back", index == 1 ? View() : View(index - 1)},
                             {"next", is_last ? View() : View(index + 1)},
                             {"caption", caption},
                             {"start", start},
                             {"code", code_html(step, start)},
                             {"event", is_last && !ending.empty() ? ending : shown.event},
                             {"read", text_so_far(read_, step.read)},
                             {"printed", text_so_far(printed_, step.printed)},
                             {"variables", variables},
                             {"drawing", node_drawing(shown)}});
    }

private:
    std::string code_html(const WalkStep& step, int start) {
        if (!lines_.contains(step.file))
            lines_[step.file] = coloured_lines(
                step.file, printable(sources_.contains(step.file) ? sources_.at(step.file) : ""));
        const std::vector<std::string>& lines = lines_.at(step.file);
        std::string html;
        for (int line = start;
             line <= std::min<std::int64_t>(std::ssize(lines), start + 2L * lines_on_each_side); ++line) {
            const std::string& code = lines[line - 1];
            html += fmt::format("<li{}>{}", line == step.line ? R"( class="now")" : "",
                                code.size() > longest_line_of_html ? "…" : code);
        }
        return html;
    }

    const Texts& sources_;
    std::map<std::string, std::vector<std::string>> lines_;
    std::string read_;
    std::string printed_;
};

std::string stepper_html(const Walk& walk, const Texts& sources, int number) {
    const std::vector<ShownStep> steps = steps_to_show(walk, sources);
    StepWriter writer(sources);
    std::vector<View> views;
    for (const ShownStep& shown : steps)
        views.push_back(
            writer.view_of(shown, static_cast<int>(views.size()) + 1, &shown == &steps.back(), walk.ending));
    return View::object({{"test", walk.test}, {"group", fmt::format("step{}", number)}, {"steps", views}})
        .rendered("stepper");
}

}  // namespace

std::string Steppers::html(const QuestionResult& question, const Texts& sources) {
    constexpr std::size_t fewest_steps = 10;
    Walk walk = unpacked_walk(question.walk);
    const TestResult* test = test_named(question, walk.test);
    // A test that the student wrote is not among the question's.
    if (walk.steps.empty() || (test != nullptr && !test->failure)) return "";
    for (++count_;;) {
        std::string html = stepper_html(walk, sources, count_);
        if (html.size() <= std::min(room_, largest_stepper)) {
            room_ -= html.size();
            return html;
        }
        if (walk.steps.size() <= fewest_steps) return "";
        drop_middle(walk.steps);
    }
}

}  // namespace grader
