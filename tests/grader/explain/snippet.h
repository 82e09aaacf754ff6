#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "explain/catalogue.h"
#include "support/text.h"

namespace grader {

/// An entry's example or its innocent twin: declarations, a line of "---", and the body of `run`. Without
/// that line it is all body.
struct Snippet {
    enum class Kind : std::uint8_t { example, innocent };

    const CatalogueEntry* entry = nullptr;
    bool is_example = true;
    std::string declarations;
    std::string body;
    bool body_is_a_test = false;

    Snippet(const CatalogueEntry& of, Kind kind) : entry(&of), is_example(kind == Kind::example) {
        for (const std::string& line : lines_of(text())) {
            if (line.starts_with("---")) {
                declarations = std::exchange(body, "");
                body_is_a_test = line == "--- tests";
            } else {
                body += line + "\n";
            }
        }
    }

    const std::string& text() const { return is_example ? entry->example : entry->innocent; }
    bool says(std::string_view comment) const { return text().find(comment) != std::string::npos; }
    std::string name() const {
        return replaced(entry->id, "-", "_") + (is_example ? "_example" : "_innocent");
    }
    std::string run() const { return "int run(std::vector<int> v) {\n" + body + "return 0;\n}\n"; }

    /// The line that the explanation must point at: the one marked "// here", or else the last.
    std::string faulty_line() const {
        const std::vector<std::string> lines = lines_of(text());
        const auto marked = std::ranges::find_if(
            lines, [](const std::string& line) { return line.find("// here") != std::string::npos; });
        return marked != lines.end() ? *marked : lines.back();
    }
};

}  // namespace grader
