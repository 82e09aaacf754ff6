#include "report/html/listing.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "report/html/view.h"
#include "support/text.h"
#include "support/tokens.h"

namespace grader {
namespace {

/// Past this, only lines with a remark are listed, so that no page grows without bound.
constexpr int most_listed_lines = 3000;

const char* colour_class(RoughToken::Kind kind, std::string_view text) {
    constexpr std::array<std::string_view, 36> keywords = {
        "auto", "bool",   "break",  "case",     "catch",   "char",     "class", "const",     "constexpr",
        "do",   "double", "else",   "enum",     "false",   "for",      "goto",  "if",        "inline",
        "int",  "long",   "return", "static",   "struct",  "switch",   "throw", "namespace", "template",
        "true", "try",    "using",  "typename", "typedef", "unsigned", "void",  "while",     "operator"};
    if (kind == RoughToken::Kind::comment) return "c";
    if (kind == RoughToken::Kind::literal) return "s";
    return kind == RoughToken::Kind::word && contains(keywords, text) ? "k" : nullptr;
}

/// No element runs over a line's end.
std::string coloured_html(std::string_view source) {
    std::string html;
    while (!source.empty()) {
        const RoughToken token = first_token(source);
        const std::string_view text = source.substr(0, token.size);
        if (const char* colour = colour_class(token.kind, text)) {
            const std::string opening = fmt::format("<span class=\"{}\">", colour);
            html += opening + joined(lines_of(html_escaped(text) + "\n"), "</span>\n" + opening) + "</span>";
        } else {
            html += html_escaped(text);
        }
        source.remove_prefix(token.size);
    }
    return html;
}

}  // namespace

std::vector<std::string> coloured_lines(const std::string& file, std::string_view text) {
    return lines_of(file.ends_with(".pl") ? html_escaped(text) : coloured_html(text));
}

std::string line_anchor(const std::string& part, const Location& place) {
    return fmt::format("{}-{}-{}", part, replaced(url_escaped(place.file), "%", "_"), place.line);
}

std::string test_anchor(const std::string& question, const std::string& test) {
    return fmt::format("t-{}-{}", question, replaced(url_escaped(test), "%", "_"));
}

void Listings::start_part(const std::string& part, const std::map<std::string, std::string>& sources) {
    part_ = part;
    current_.clear();
    for (const auto& source : sources) {
        const auto same = [&](const File& file) {
            return file.name == source.first && file.text == source.second;
        };
        current_[source.first] = std::ranges::find_if(files_, same) - files_.begin();
        if (current_[source.first] == files_.size()) files_.push_back({source.first, source.second});
    }
}

Listings::Line* Listings::line_at(const Location& place) {
    const auto found = current_.find(place.file);
    if (found == current_.end() || place.line < 1) return nullptr;
    File& file = files_[found->second];
    const auto last = std::ranges::count(file.text, '\n') + (file.text.ends_with('\n') ? 0 : 1);
    if (place.line > last) return nullptr;
    Line& line = file.lines[place.line];
    line.anchors.insert(line_anchor(part_, place));
    return &line;
}

std::string Listings::link_to(const Location& place) {
    return line_at(place) == nullptr ? "" : "#" + line_anchor(part_, place);
}

std::string Listings::annotate(const Location& place, const std::string& tone, const std::string& remark) {
    const std::string html = fmt::format(R"(<p class="remark {}">{}</p>)", tone, prose_html(remark));
    if (Line* line = line_at(place); line != nullptr && !contains(line->remarks, html)) {
        if (line->tone.empty()) line->tone = tone;
        line->remarks.push_back(html);
    }
    return link_to(place);
}

std::string Listings::add_comment(const LineComment& comment, const std::string& label) {
    if (Line* line = line_at(comment.where))
        line->remarks.push_back(fmt::format(R"(<p class="comment{}"><b>{}:</b> {}</p>)",
                                            comment.for_staff ? " staff" : "", html_escaped(label),
                                            html_escaped(comment.text)));
    return link_to(comment.where);
}

std::string Listings::lines_html(std::size_t index) const {
    const File& file = files_[index];
    std::string html;
    int number = 0;
    for (const std::string& code : coloured_lines(file.name, file.text)) {
        const auto found = file.lines.find(++number);
        if (found == file.lines.end()) {
            if (number <= most_listed_lines) html += fmt::format("<li>{}</li>\n", code);
            continue;
        }
        const Line& line = found->second;
        html += fmt::format(R"(<li value="{}" class="{}">)", number, line.tone);
        for (const std::string& anchor : line.anchors) html += fmt::format(R"(<a id="{}"></a>)", anchor);
        html += code + joined(line.remarks, "") + "</li>\n";
    }
    return html;
}

std::string Listings::html() const {
    std::string html;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const File& file = files_[index];
        const auto remarked =
            std::ranges::count_if(file.lines, [](const auto& line) { return !line.second.remarks.empty(); });
        html += View::object({{"name", file.name},
                              {"linked", !file.lines.empty()},
                              {"remarks", remarked == 0 ? View() : View(static_cast<int>(remarked))},
                              {"lines", lines_html(index)},
                              {"shortened", std::ranges::count(file.text, '\n') > most_listed_lines}})
                    .rendered("listing");
    }
    return html;
}

}  // namespace grader
