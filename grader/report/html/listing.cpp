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

void Listings::start_part(const std::map<std::string, std::string>& sources) {
    current_.clear();
    for (const auto& source : sources) {
        const auto same = [&](const File& file) {
            return file.name == source.first && file.text == source.second;
        };
        current_[source.first] = std::ranges::find_if(files_, same) - files_.begin();
        if (current_[source.first] == files_.size()) files_.push_back({source.first, source.second});
    }
}

std::string Listings::annotate(const Location& place, const std::string& tone, const std::string& remark) {
    const auto found = current_.find(place.file);
    if (found == current_.end() || place.line < 1) return {};
    std::vector<Remark>& remarks = files_[found->second].remarks[place.line];
    if (!contains(remarks, Remark{tone, remark})) remarks.push_back({tone, remark});
    return fmt::format("#f{}-{}", found->second, place.line);
}

std::string Listings::lines_html(std::size_t index) const {
    const File& file = files_[index];
    std::string html;
    int number = 0;
    for (const std::string& line :
         lines_of(file.name.ends_with(".pl") ? html_escaped(file.text) : coloured_html(file.text))) {
        const auto remarks = file.remarks.find(++number);
        if (remarks == file.remarks.end()) {
            if (number <= most_listed_lines) html += fmt::format("<li>{}</li>\n", line);
            continue;
        }
        html += fmt::format(R"(<li id="f{}-{}" value="{}" class="{}">{})", index, number, number,
                            remarks->second.front().tone, line);
        for (const Remark& remark : remarks->second)
            html += fmt::format(R"(<p class="remark {}">{}</p>)", remark.tone, html_escaped(remark.text));
        html += "</li>\n";
    }
    return html;
}

std::string Listings::html() const {
    std::string html;
    for (std::size_t index = 0; index < files_.size(); ++index) {
        const File& file = files_[index];
        html += View::object(
                    {{"name", file.name},
                     {"remarks", file.remarks.empty() ? View() : View(static_cast<int>(file.remarks.size()))},
                     {"lines", lines_html(index)},
                     {"shortened", std::ranges::count(file.text, '\n') > most_listed_lines}})
                    .rendered("listing");
    }
    return html;
}

}  // namespace grader
