#include "authoring/kit/templates.h"

#include <algorithm>
#include <set>

#include "authoring/kit/own_build.h"
#include "authoring/kit/rules_guide.h"
#include "authoring/kit/tidy_settings.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

using FactList = Fact::List;
using FactTable = Fact::Table;

/// One for each line of compile_flags.txt, which lies one folder down.
FactList editor_flags_of(const Assignment& assignment) {
    FactList flags;
    for (const std::string& define : assignment.defines) flags.emplace_back("-D" + define);
    std::set<std::string> folders(assignment.include.begin(), assignment.include.end());
    for (const auto& files : {assignment.files(), assignment.given}) {
        for (const std::string& file : files) folders.insert(fs::path(file).parent_path());
    }
    folders.erase("");
    for (const std::string& folder : folders) flags.emplace_back("-I../" + folder);
    return flags;
}

FactList parts_of(const Assignment& assignment) {
    FactList parts;
    for (const Part& part : assignment.parts) parts.emplace_back(FactTable{{"part", part.id}});
    return parts;
}

/// "a|b"
std::string part_ids_of(const Assignment& assignment) {
    std::vector<std::string> ids;
    for (const Part& part : assignment.parts) ids.push_back(part.id);
    return joined(ids, "|");
}

/// By a plain build of the visible tests.
std::string left_unchecked(const Assignment& assignment, const TidySettings& tidy) {
    const auto asks_tidy = [](const Question* question) {
        return std::ranges::any_of(question->criteria,
                                   [](const Criterion& each) { return !each.checks.empty(); });
    };
    std::vector<std::string> unchecked;
    if (!tidy.checks.empty())
        unchecked.emplace_back("the style rules, which can cost a question all its marks");
    if (std::ranges::any_of(assignment.questions(), asks_tidy))
        unchecked.emplace_back("the marks for tidy code");
    unchecked.insert(unchecked.end(), {"the limits on time and memory", "any test that it skipped"});
    return listed(unchecked, "or");
}

/// "`a.h` and `b.h`", or "`a.cpp` or `a.pl`".
std::string files_to_edit(const Assignment& assignment) {
    std::vector<std::string> choices;
    for (const Question* question : assignment.questions()) {
        std::vector<std::string> files = question->files;
        if (question->takes_one_file) files = {joined(files, "` or `")};
        for (const std::string& file : files) {
            if (!contains(choices, "`" + file + "`")) choices.push_back("`" + file + "`");
        }
    }
    return listed(choices);
}

}  // namespace

std::string benchmark_of(const Assignment& assignment) {
    return "tests/bench/" + assignment.id + "_bench.cpp";
}

KitTemplates::KitTemplates(const Assignment& assignment, const KitOptions& options, const KitNeeds& needs) {
    const TidySettings tidy = tidy_settings(assignment);
    const bool has_benchmark = fs::exists(assignment.course.root / benchmark_of(assignment));
    FactTable facts{{"id", assignment.id},
                    {"title", assignment.title},
                    {"files_to_edit", files_to_edit(assignment)},
                    {"url", options.bundle.url},
                    {"digest", options.bundle.digest},
                    {"contents", options.bundle.contents},
                    {"digest_of_files", trimmed(read_file(share_folder() / "kit/digest-of-files"))},
                    {"general_guide", read_file(share_folder() / "kit/students.md")},
                    {"rules", rules_for_guide(assignment)},
                    {"unchecked", left_unchecked(assignment, tidy)},
                    {"all_part_ids", part_ids_of(assignment)},
                    {"editor_flags", editor_flags_of(assignment)},
                    {"parts", parts_of(assignment)},
                    {"language", assignment.is_in_c() ? "c" : "c++"},
                    {"standard", assignment.is_in_c() ? assignment.c_standard : assignment.standard},
                    {"library_names", FactList(assignment.libraries.begin(), assignment.libraries.end())},
                    {"has_libraries", !assignment.libraries.empty()},
                    {"has_benchmark", has_benchmark},
                    {"benchmark", benchmark_of(assignment)},
                    {"has_rules", !tidy.checks.empty()},
                    {"tidy_checks", tidy.checks},
                    {"tidy_options", tidy.options}};
    std::ranges::copy(facts_of_own_build(assignment, needs), std::back_inserter(facts));
    facts_ = facts;
}

std::string KitTemplates::filled(const std::string& name) const {
    const auto as_it_is = [](std::string_view text) { return std::string(text); };
    return rendered_template(read_file(share_folder() / "kit" / (name + ".mustache")), facts_,
                             {"<%", "%>", as_it_is}, name);
}

PackedFile KitTemplates::script(const std::string& name, const std::string& path) const {
    return {.path = path, .bytes = filled(name), .executable = true};
}

}  // namespace grader
