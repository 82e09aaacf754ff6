#include <string>
#include <vector>

#include "steps.h"

namespace disguise {
namespace {

std::string new_comment(Chance& chance) {
    const std::string verb = chance.one_of({"work out", "check", "handle", "now do", "set up", "deal with"});
    const std::string object =
        chance.one_of({"the next bit", "this case", "the result", "the values", "the rest"});
    return chance.percent(70) ? "// " + verb + " " + object : "/* " + verb + " " + object + " */";
}

bool wants_space(const std::string& left, const std::string& right, bool is_airy) {
    if (is_among(left, "( [ . :: !") || is_among(right, ") ] . :: , ;")) return false;
    if (left == open_angle || right == open_angle || right == close_angle) return false;
    if (is_word(left) && is_among(right, "( [ ++ --")) return is_airy && right == "(";
    return true;
}

/// Gathers tokens into indented lines.
class Page {
public:
    explicit Page(Chance& chance)
        : chance_(chance),
          indent_(chance.one_of({"  ", "   ", "    ", "\t"})),
          is_airy_(chance.percent(50)) {}

    void add(const std::string& token) {
        if (!line_.empty() && wants_space(last_, token, is_airy_)) line_ += ' ';
        if (token == open_angle) {
            line_ += "<";
        } else if (token == close_angle) {
            line_ += ">";
        } else {
            line_ += token;
        }
        last_ = token;
    }

    void end_line(std::size_t depth) {
        if (line_.empty()) return;
        std::string margin;
        for (std::size_t level = 0; level < depth; ++level) margin += indent_;
        if (!is_among(line_.substr(0, 1), "{ } #") && chance_.percent(12))
            text_ += "\n" + margin + new_comment(chance_) + "\n";
        text_ += margin + line_ + (depth == 0 && line_ == "}" ? "\n\n" : "\n");
        line_.clear();
    }

    const std::string& text() const { return text_; }

private:
    Chance& chance_;
    std::string indent_;
    bool is_airy_;
    std::string text_;
    std::string line_;
    std::string last_;
};

}  // namespace

std::string laid_out(const Code& code, Chance& chance) {
    const bool braces_stand_alone = chance.percent(50);
    Page page(chance);
    std::vector<bool> holds_lines;  // For each open bracket.
    std::size_t depth = 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const std::string& token = code[at];
        const bool opens_lines = token == "{" && has_any(slice(code, at, after(code, at)), ";");
        const bool closes_lines = is_closing(token) && !holds_lines.empty() && holds_lines.back();
        if (is_opening(token)) holds_lines.push_back(opens_lines);
        if (is_closing(token) && !holds_lines.empty()) holds_lines.pop_back();

        if (opens_lines && braces_stand_alone) page.end_line(depth);
        if (closes_lines) page.end_line(depth--);
        page.add(token);
        const bool ends_statement = token == ";" && (holds_lines.empty() || holds_lines.back());
        const bool runs_on = at + 1 < code.size() && is_among(code[at + 1], "; , )");
        if (ends_statement || token.starts_with('#') || (closes_lines && !runs_on)) page.end_line(depth);
        if (opens_lines) page.end_line(depth++);
    }
    page.end_line(0);
    return page.text();
}

}  // namespace disguise
