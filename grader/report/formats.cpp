#include "report/formats.h"

#include <algorithm>

#include "support/errors.h"
#include "support/text.h"

namespace grader {
namespace {

const std::vector<Format>& formats() {
    static const std::vector<Format> all = {
        {"text", text_report},
        {"json", json_report},
        {"github", github_report},
        {"junit", junit_report},
        {"codequality", codequality_report},
        {"gradescope", gradescope_report, gradescope_refusal},
        {"classroom50", classroom50_report, classroom50_refusal},
        {"markdown", markdown_report, markdown_refusal},
    };
    return all;
}

}  // namespace

std::vector<std::string> format_names() {
    std::vector<std::string> names;
    std::ranges::transform(formats(), std::back_inserter(names), &Format::name);
    return names;
}

const Format& format_named(const std::string& name) {
    const auto found = std::ranges::find(formats(), name, &Format::name);
    if (found == formats().end())
        throw InputError("'{}' is no format; the formats are {}", name, listed(format_names()));
    return *found;
}

std::string path_of(const std::string& file, const Result& result, const ReportStyle& style) {
    const auto origin = result.origins.find(file);
    return printable_line((style.folder / (origin == result.origins.end() ? file : origin->second))
                              .lexically_normal()
                              .string());
}

}  // namespace grader
