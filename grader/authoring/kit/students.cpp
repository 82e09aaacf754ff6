#include <algorithm>
#include <array>
#include <utility>

#include "authoring/kit/course_files.h"
#include "authoring/kit/gather.h"
#include "authoring/kit/kit.h"
#include "authoring/kit/needs.h"
#include "authoring/kit/scheme.h"
#include "authoring/kit/secrets.h"
#include "authoring/kit/templates.h"
#include "pipeline/planning.h"
#include "support/encoding/encoding.h"
#include "support/errors.h"
#include "support/installation.h"
#include "support/text.h"

namespace grader {
namespace {

/// Each template, and where it goes.
constexpr auto students_templates = std::to_array<std::pair<const char*, const char*>>({
    {"students/README.md", "README.md"},
    {"students/CMakeLists.txt", "CMakeLists.txt"},
    {"students/targets.cmake", "tests/targets.cmake"},
    {"students/sources.cmake", "tests/sources.cmake"},

    {"students/clang-tidy", ".clang-tidy"},
    {"students/gitignore", ".gitignore"},
    {"students/gitattributes", ".gitattributes"},
    {"students/github.yml", ".github/workflows/check.yml"},
    {"students/gitlab.yml", ".gitlab-ci.yml"},
    {"students/devcontainer.json", ".devcontainer/devcontainer.json"},
    {"students/Dockerfile", ".devcontainer/Dockerfile"},
});

/// The dates go under the title, or at the top if there is none.
std::string dated_handout(const Assignment& assignment, const std::string& dates) {
    if (dates.empty()) return read_input(assignment.handout());
    std::string handout = decoded(read_input(assignment.handout())).text;
    const bool has_title = handout.starts_with("# ");
    const std::size_t title_end = handout.find('\n');
    if (!has_title || title_end == std::string::npos) return dates + "\n" + handout;
    return handout.insert(title_end + 1, "\n" + dates);
}

}  // namespace

StudentsKit students_kit(const Assignment& whole, const KitOptions& options) {
    check_graders_source(options);
    StudentsKit made;
    Kit& kit = made.files;
    add_starter(made, whole);

    // Only the course's own code runs here, so a machine with no sandbox will do.
    Context context(whole, {.hidden_tests = false, .isolation = sandbox_found().isolation});
    const std::vector<PlannedTest> visible = list_tests(context);
    Assignment assignment = without_hidden_tests(whole, visible);
    std::erase_if(assignment.given, [&](const std::string& name) {
        return !contains(made.taken, path_in_course(whole.starter_folder() / name, whole));
    });
    const KitNeeds needs = needs_of_kit(context, plan_of(visible, assignment));
    made.taken.push_back(path_in_course(whole.scheme_file(), whole));
    add_file(kit, {made.taken.back(), scheme_text(assignment, needs)});
    add_needed_files(made, needs, whole);
    note_what_is_left_out(made, assignment, whole);
    made.remarks = needs.for_author;

    const KitTemplates templates(assignment, options, needs);
    for (const auto& [name, path] : students_templates) add_file(kit, {path, templates.filled(name)});
    add_file(kit,
             {.path = ".ci/install-grader", .bytes = templates.filled("install-grader"), .executable = true});
    made.taken.emplace_back("handouts/" + assignment.id + ".md");
    add_file(kit, {made.taken.back(), dated_handout(assignment, options.dates)});
    add_file(kit, {"tests/course.toml", course_file(assignment.course) + "kit = true\n"});
    refuse_secrets(kit, needs, whole);

    // These are the same for any course, and give way to a starter's own files.
    const auto add_if_free = [&](PackedFile file) {
        if (std::ranges::none_of(
                kit, [&](const PackedFile& each) { return (each.path + "/").starts_with(file.path + "/"); }))
            add_file(kit, std::move(file));
    };
    add_if_free({.path = "check", .bytes = templates.filled("students/check"), .executable = true});
    add_if_free({"compile_flags.txt", templates.filled("students/compile_flags.txt")});
    add_if_free({".clangd", templates.filled("students/clangd")});
    for (const std::string page : {"students.md", "rules.md"})
        add_if_free({"handouts/guide/" + page, read_file(share_folder() / "guide" / page)});
    return made;
}

}  // namespace grader
