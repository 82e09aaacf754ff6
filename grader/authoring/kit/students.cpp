#include <algorithm>
#include <array>
#include <utility>

#include "authoring/kit/gather.h"
#include "authoring/kit/secrets.h"
#include "authoring/kit/visible_course.h"
#include "support/encoding/encoding.h"

namespace grader {
namespace {

/// Each template, and where it goes.
constexpr auto students_templates = std::to_array<std::pair<const char*, const char*>>({
    {"students/README.md", "README.md"},
    {"students/CMakeLists.txt", "CMakeLists.txt"},
    {"students/build.cmake", ".kit/build.cmake"},
    {"students/targets.cmake", ".kit/tests/targets.cmake"},
    {"students/sources.cmake", ".kit/tests/sources.cmake"},
    {"students/compile_flags.txt", ".kit/compile_flags.txt"},
    {"install-grader", ".kit/install-grader"},
    {"students/check", ".kit/check"},
    {"students/plain-build", ".kit/plain-build"},
    {"students/set-up-machine", ".kit/set-up-machine"},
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

/// The starter goes in twice: once to work in, and once for the grader to tell what is given and what is
/// still untouched.
Kit laid_out_for_students(Kit course, const Assignment& assignment) {
    const std::string starter = "starter/" + assignment.id + "/";
    Kit kit;
    for (PackedFile& file : course) {
        if (file.path.starts_with(starter)) {
            add_file(kit, file);
            kit.back().path.erase(0, starter.size());
        }
        file.path = fs::path(kits_own_folder) / file.path;
        add_file(kit, std::move(file));
    }
    return kit;
}

}  // namespace

StudentsKit students_kit(const Assignment& assignment, const KitOptions& options) {
    auto [made, needs, templates] = visible_course(assignment, options);
    Kit& kit = made.files = laid_out_for_students(std::move(made.files), assignment);
    for (const auto& [name, path] : students_templates) add_file(kit, {path, templates.filled(name)});
    made.taken.emplace_back("handouts/" + assignment.id + ".md");
    add_file(kit, {made.taken.back(), dated_handout(assignment, options.dates)});
    refuse_secrets(kit, needs, assignment);

    const auto has = [&](const std::string& path) {
        return std::ranges::any_of(
            kit, [&](const PackedFile& each) { return (each.path + "/").starts_with(path + "/"); });
    };
    add_file(kit, {"handouts/guide/students.md", templates.filled("students/guide.md")});
    // These give way to a starter's own files.
    if (!has("check")) add_file(kit, templates.script("students/short-check", "check"));
    if (!has(".clangd")) add_file(kit, {".clangd", templates.filled("students/clangd")});
    return made;
}

}  // namespace grader
