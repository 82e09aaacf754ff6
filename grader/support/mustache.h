#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

// As much of Mustache as the pages and kits use: {{x}}, {{{x}}}, {{.}}, {{#x}} and {{^x}}. No library for it
// is packaged by both Debian and conda-forge.

namespace grader {

/// What a template is filled from. Empty text and an empty list count as false. Copies are cheap.
class Fact {
public:
    using List = std::vector<Fact>;
    using Table = std::vector<std::pair<const char*, Fact>>;

    Fact(std::string text = "") : text_(std::move(text)) {}
    Fact(const char* text) : text_(text) {}
    Fact(bool truth) : text_(truth ? "true" : "") {}
    Fact(List items) : items_(std::make_shared<const List>(std::move(items))) {}
    Fact(Table fields) : fields_(std::make_shared<const Table>(std::move(fields))) {}

    const std::string& text() const { return text_; }
    /// What a section is repeated for: a list's items, or else the fact itself if it is true.
    List repeats() const;
    /// Null unless this is a table with that key.
    const Fact* field(std::string_view key) const;

private:
    std::string text_;
    std::shared_ptr<const List> items_;
    std::shared_ptr<const Table> fields_;
};

struct TemplateSyntax {
    std::string_view open;
    std::string_view close;
    std::string (*escape)(std::string_view);
};

/// A line that holds only a section's tag is left out. Throws Fault, naming the template, if it is malformed.
std::string rendered_template(std::string_view text, const Fact& facts, const TemplateSyntax& syntax,
                              std::string_view name);

}  // namespace grader
