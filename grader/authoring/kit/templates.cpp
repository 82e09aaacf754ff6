#include "authoring/kit/templates.h"

#include <algorithm>
#include <kainjow/mustache.hpp>

#include "authoring/kit/tidy_settings.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

using Fact = kainjow::mustache::data;
using FactList = kainjow::mustache::list;
using FactTable = kainjow::mustache::object;

void check_address(const std::string& url) {
    const auto is_plain = [](char letter) {
        return letter > ' ' && letter < 127 && !contains(std::string_view("'\"`$\\<>"), letter);
    };
    const bool has_scheme =
        url.starts_with("https://") || url.starts_with("http://") || url.starts_with("file:///");
    if (url.empty() || (has_scheme && std::ranges::all_of(url, is_plain))) return;
    throw InputError(
        "--grader-url must be an https://, http:// or file:/// address, with spaces, quotes and dollar signs "
        "percent-encoded: {}",
        url);
}

FactList parts_of(const Assignment& assignment) {
    FactList parts;
    for (const Part& part : assignment.parts) parts.emplace_back(FactTable{{"part", part.id}});
    return parts;
}

FactList headers_of(const Assignment& assignment) {
    FactList headers;
    std::vector<std::string> seen;
    for (const Question* question : assignment.questions()) {
        const std::string& file = question->file;
        if (question->kind != QuestionKind::function || contains(seen, file)) continue;
        seen.push_back(file);
        headers.emplace_back(FactTable{{"file", file}, {"stem", fs::path(file).stem().string()}});
    }
    return headers;
}

FactList programs_of(const Assignment& assignment) {
    FactList programs;
    for (const Question* question : assignment.questions()) {
        if (question->kind != QuestionKind::program) continue;
        programs.emplace_back(FactTable{{"question", question->id},
                                        {"cases", question->cases},
                                        {"choices", joined(question->files, ";")}});
    }
    return programs;
}

/// The starter's own programs, which no question is answered in.
FactList drivers_of(const Assignment& assignment) {
    FactList drivers;
    for (const fs::path& path : files_below(assignment.starter_folder())) {
        const bool is_source = path.extension() == ".cc" || path.extension() == ".cpp";
        const std::string file = path.lexically_relative(assignment.starter_folder());
        if (!is_source || file != path.filename() || contains(assignment.files(), file)) continue;
        drivers.emplace_back(FactTable{{"file", file}, {"stem", path.stem().string()}});
    }
    return drivers;
}

/// "`a.h` and `b.h`", or "`a.cpp` or `a.pl`".
std::string files_to_edit(const Assignment& assignment) {
    std::vector<std::string> choices;
    for (const Question* question : assignment.questions()) {
        const std::string choice = "`" + joined(question->files, "` or `") + "`";
        if (!contains(choices, choice)) choices.push_back(choice);
    }
    return listed(choices);
}

}  // namespace

struct KitTemplates::Facts {
    Fact all;
};

std::string benchmark_of(const Assignment& assignment) {
    return "tests/bench/" + assignment.id + "_bench.cpp";
}

KitTemplates::KitTemplates(const Assignment& assignment, const KitOptions& options) {
    check_address(options.grader_url);
    const TidySettings tidy = tidy_settings(assignment);
    const FactList headers = headers_of(assignment);
    const FactList drivers = drivers_of(assignment);
    const bool has_benchmark = fs::exists(assignment.course.root / benchmark_of(assignment));
    facts_ = std::make_unique<Facts>(
        Facts{FactTable{{"id", assignment.id},
                        {"title", assignment.title},
                        {"first_part", assignment.parts.front().id},
                        {"files_to_edit", files_to_edit(assignment)},
                        {"url", options.grader_url},
                        {"parts", parts_of(assignment)},
                        {"headers", headers},
                        {"first_header", headers.empty() ? Fact(false) : headers.front()},
                        {"programs", programs_of(assignment)},
                        {"drivers", drivers},
                        {"has_drivers", !drivers.empty()},
                        {"has_benchmark", has_benchmark},
                        {"benchmark", benchmark_of(assignment)},
                        {"has_rules", !tidy.checks.empty()},
                        {"tidy_checks", tidy.checks},
                        {"tidy_options", tidy.options}}});
}

KitTemplates::~KitTemplates() = default;

std::string KitTemplates::filled(const std::string& name) const {
    const fs::path file = share_folder() / "kit" / (name + ".mustache");
    kainjow::mustache::mustache text("{{=<% %>=}}" + read_file(file));
    text.set_custom_escape([](const std::string& plain) { return plain; });
    const std::string result = text.render(facts_->all);
    if (!text.is_valid()) throw Fault("{}: {}", file.string(), text.error_message());
    return result;
}

}  // namespace grader
