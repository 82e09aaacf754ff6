#include "authoring/kit/templates.h"

#include <algorithm>
#include <set>

#include "authoring/kit/own_build.h"
#include "authoring/kit/tidy_settings.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

using FactList = Fact::List;
using FactTable = Fact::Table;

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

void refuse_debian_package(const std::string& url) {
    if (url.substr(0, url.find('?')).ends_with(".deb"))
        throw InputError("--grader-url must be that of the bundle; a kit installs no Debian package");
}

std::string checked_digest(const KitOptions& options) {
    std::string digest = lower_case(options.grader_digest);
    if (digest.empty()) return digest;
    if (digest.size() != 64 || digest.find_first_not_of("0123456789abcdef") != std::string::npos)
        throw InputError("--grader-digest must be the 64 hexadecimal digits of the bundle's .sha256 file");
    if (options.grader_url.empty()) throw InputError("--grader-digest needs a --grader-url");
    return digest;
}

/// One for each line of compile_flags.txt.
FactList editor_flags_of(const Assignment& assignment) {
    FactList flags;
    for (const std::string& define : assignment.defines) flags.emplace_back("-D" + define);
    std::set<std::string> folders(assignment.include.begin(), assignment.include.end());
    for (const auto& files : {assignment.files(), assignment.given}) {
        for (const std::string& file : files) folders.insert(fs::path(file).parent_path());
    }
    folders.erase("");
    for (const std::string& folder : folders) flags.emplace_back("-I" + folder);
    return flags;
}

FactList parts_of(const Assignment& assignment) {
    FactList parts;
    for (const Part& part : assignment.parts) parts.emplace_back(FactTable{{"part", part.id}});
    return parts;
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

void check_graders_source(const KitOptions& options) {
    check_address(options.grader_url);
    refuse_debian_package(options.grader_url);
    checked_digest(options);
}

KitTemplates::KitTemplates(const Assignment& assignment, const KitOptions& options, const KitNeeds& needs) {
    check_graders_source(options);
    const TidySettings tidy = tidy_settings(assignment);
    const bool has_benchmark = fs::exists(assignment.course.root / benchmark_of(assignment));
    FactTable facts{{"id", assignment.id},
                    {"title", assignment.title},
                    {"first_part", assignment.parts.front().id},
                    {"files_to_edit", files_to_edit(assignment)},
                    {"url", options.grader_url},
                    {"digest", checked_digest(options)},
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

}  // namespace grader
