#include "support/mustache.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "support/errors.h"

namespace grader {
namespace {

class TemplateFiller {
public:
    TemplateFiller(const TemplateSyntax& syntax, std::string_view name) : syntax_(syntax), name_(name) {}

    std::string run(std::string_view text, const Fact& facts) && {
        scopes_ = {&facts};
        fill(text, "", /*shown=*/true);
        return std::move(output_);
    }

private:
    /// Reads up to the end of `section`, and returns what follows. It writes only if `shown`.
    std::string_view fill(std::string_view text, std::string_view section, bool shown) {
        for (std::size_t start = 0; (start = text.find(syntax_.open)) != std::string_view::npos;) {
            if (shown) write_lines(text.substr(0, start));
            text.remove_prefix(start + syntax_.open.size());
            const std::size_t end = text.find(syntax_.close);
            if (end == std::string_view::npos || end == 0)
                throw Fault("the template {} has a tag without a name or an end", name_);
            const std::string_view tag = text.substr(0, end);
            const char sign = tag.front();
            text.remove_prefix(std::min(text.size(), end + syntax_.close.size() + (sign == '{' ? 1 : 0)));
            line_has_section_tag_ =
                line_has_section_tag_ || (shown && (sign == '#' || sign == '^' || sign == '/'));
            if (sign == '/' && tag.substr(1) == section) return text;
            if (sign == '/') throw Fault("the template {} ends {} out of turn", name_, tag.substr(1));
            if (sign == '#' || sign == '^') {
                text = fill_section(text, tag.substr(1), sign == '^', shown);
            } else if (shown) {
                output_ += sign == '{' ? find(tag.substr(1)).text() : syntax_.escape(find(tag).text());
            }
        }
        if (!section.empty()) throw Fault("the template {} never ends {}", name_, section);
        write_lines(text);
        return {};
    }

    std::string_view fill_section(std::string_view text, std::string_view key, bool inverted, bool shown) {
        const Fact::List repeats = shown ? find(key).repeats() : Fact::List();
        if (inverted || repeats.empty()) return fill(text, key, shown && inverted && repeats.empty());
        std::string_view rest;
        for (const Fact& item : repeats) {
            scopes_.push_back(&item);
            rest = fill(text, key, /*shown=*/true);
            scopes_.pop_back();
        }
        return rest;
    }

    const Fact& find(std::string_view key) const {
        static const Fact nothing;
        for (const Fact* scope : std::views::reverse(scopes_)) {
            if (const Fact* found = key == "." ? scope : scope->field(key)) return *found;
        }
        return nothing;
    }

    void write_lines(std::string_view text) {
        for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;
             text.remove_prefix(end + 1)) {
            output_ += text.substr(0, end);
            if (std::exchange(line_has_section_tag_, false) &&
                output_.find_first_not_of(" \t", line_start_) == std::string::npos) {
                output_.resize(line_start_);
            } else {
                output_ += '\n';
                line_start_ = output_.size();
            }
        }
        output_ += text;
    }

    const TemplateSyntax& syntax_;
    std::string_view name_;
    std::vector<const Fact*> scopes_;
    std::string output_;
    std::size_t line_start_ = 0;
    bool line_has_section_tag_ = false;
};

}  // namespace

Fact::List Fact::repeats() const {
    if (items_) return *items_;
    return fields_ || !text_.empty() ? List(1, *this) : List();
}

const Fact* Fact::field(std::string_view key) const {
    if (!fields_) return nullptr;
    const auto found = std::ranges::find_if(*fields_, [&](const auto& each) { return each.first == key; });
    return found == fields_->end() ? nullptr : &found->second;
}

std::string rendered_template(std::string_view text, const Fact& facts, const TemplateSyntax& syntax,
                              std::string_view name) {
    return TemplateFiller(syntax, name).run(text, facts);
}

}  // namespace grader
