#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "model/marks.h"
#include "support/mustache.h"

namespace grader {

/// What a Mustache template is filled from. Empty text counts as false, so {{#x}} tests for it. Copies are
/// cheap.
class View {
public:
    using Fields = std::vector<std::pair<const char*, View>>;

    View(std::string text = "") : fact_(std::move(text)) {}
    View(const char* text) : fact_(text) {}
    View(bool truth) : fact_(truth) {}
    View(int number) : fact_(std::to_string(number)) {}
    View(Marks marks) : fact_(marks.text()) {}
    View(std::vector<View> items);
    static View object(Fields fields);

    /// Fills share/grader/html/NAME.html. {{x}} is escaped, and {{{x}}} is for HTML that the grader made.
    std::string rendered(const std::string& name) const;

private:
    Fact fact_;
};

/// A list with a view of each item.
template <typename Items, typename Make>
View views_of(const Items& items, Make make) {
    std::vector<View> views;
    for (const auto& item : items) views.push_back(make(item));
    return views;
}

/// The text of a file in share/grader/html.
const std::string& page_asset(const std::string& file);

std::string html_escaped(std::string_view text);

/// Escaped, with what stands between two backticks set as code.
std::string prose_html(std::string_view text);

/// A file's name as a step of a link.
std::string url_escaped(std::string_view name);

}  // namespace grader
